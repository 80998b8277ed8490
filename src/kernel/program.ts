// A program is the walked lattice's placements, for all members of a batch, in the form that the
// sweep reads. Each placement is cut in three:
//
//   prefix  the first queens. They filter the sliced lattice. One for each leaf.
//   head    the next ones. Their attacks are held in registers. One for each run.
//   tail    the last two. Their attacks are one table entry. One for each step.

import { allocate } from "./memory";
import { MAX_PREFIX } from "./placements";
import { DIAGONAL_ENTRIES, EMPTY_ENTRY, MAX_ENTRIES } from "./table";

/** Two 16-bit numbers. A step is (entry, counter row); a union is (entry, entry). */
export const PAIR_BYTES = 4;

export function pair(low: u32, high: u32): u32 {
  return low | (high << 16);
}

export function lowOf(pair: u32): u32 {
  return pair & 0xffff;
}

export function highOf(pair: u32): u32 {
  return pair >> 16;
}

@unmanaged
export class Run {
  head: u32;
  firstStep: usize;
  endStep: usize;
}

@unmanaged
export class Leaf {
  firstUnion: usize;
  endUnion: usize;
  firstRun: i32;
  endRun: i32;
  prefixQueens: i32;

  /** The diagonals of the prefix's first `queens` queens. They follow the fields above. */
  prefix(queens: i32): u64 {
    return load<u64>(changetype<usize>(this) + offsetof<Leaf>() + queens * 8);
  }
}

const LEAF_BYTES = i32(offsetof<Leaf>()) + (MAX_PREFIX + 1) * 8;
/** The most steps or entries that one member adds to a run: a head, and 15 x 15 tails. */
const RUN_ROOM = 320;
const KNOWN_BITS = 12;

export class Program {
  leafCount: i32 = 0;
  runCount: i32 = 0;
  private leaves: usize;
  private runs: usize;
  private steps: usize;
  private unions: usize;
  private nextStep: usize = 0;
  private nextUnion: usize = 0;
  private leafUnions: usize = 0;
  /** A hash table of the open leaf's entries. A stale or lost one only costs a repeat. */
  private known: StaticArray<u16> = new StaticArray<u16>(1 << KNOWN_BITS);

  /** Has room for about `capacity` steps, and for the usual share of everything else. */
  constructor(private capacity: i32) {
    this.steps = allocate((capacity + RUN_ROOM) * PAIR_BYTES);
    this.unions = allocate((capacity / 2 + RUN_ROOM) * PAIR_BYTES);
    this.runs = allocate((capacity / 4 + 1) * offsetof<Run>());
    this.leaves = allocate((capacity / 64 + 1) * LEAF_BYTES);
  }

  leaf(index: i32): Leaf {
    return changetype<Leaf>(this.leaves + index * LEAF_BYTES);
  }

  run(index: i32): Run {
    return changetype<Run>(this.runs + index * offsetof<Run>());
  }

  clear(): void {
    this.leafCount = 0;
    this.runCount = 0;
    this.nextStep = this.steps;
    this.nextUnion = this.unions;
  }

  get isFull(): bool {
    return (
      i32(this.nextStep - this.steps) > this.capacity * PAIR_BYTES ||
      i32(this.nextUnion - this.unions) > (this.capacity / 2) * PAIR_BYTES ||
      this.runCount > this.capacity / 4 ||
      this.leafCount > this.capacity / 64
    );
  }

  get leafIsFull(): bool {
    return i32(this.nextEntry) + RUN_ROOM > MAX_ENTRIES;
  }

  private get nextEntry(): u32 {
    return DIAGONAL_ENTRIES + u32(this.nextUnion - this.leafUnions) / PAIR_BYTES;
  }

  /** `prefixes[q]` is the diagonals of the prefix's first q queens. */
  openLeaf(prefixes: StaticArray<u64>, queens: i32): void {
    const leaf = this.leaf(this.leafCount++);
    this.leafUnions = this.nextUnion;
    leaf.firstUnion = this.nextUnion;
    leaf.firstRun = this.runCount;
    leaf.prefixQueens = queens;
    const copy = changetype<usize>(leaf) + offsetof<Leaf>();
    memory.copy(copy, changetype<usize>(prefixes), (queens + 1) * 8);
  }

  closeLeaf(): void {
    const leaf = this.leaf(this.leafCount - 1);
    leaf.endUnion = this.nextUnion;
    leaf.endRun = this.runCount;
    if (leaf.firstRun === leaf.endRun) this.leafCount--;
  }

  /** The head is the union of two entries. */
  openRun(first: u32, second: u32): void {
    const run = this.run(this.runCount++);
    run.head = pair(first, second);
    run.firstStep = this.nextStep;
  }

  closeRun(): void {
    const run = this.run(this.runCount - 1);
    run.endStep = this.nextStep;
    if (run.firstStep === run.endStep) this.runCount--;
  }

  addStep(tail: u32, counterRow: u32): void {
    store<u32>(this.nextStep, pair(tail, counterRow));
    this.nextStep += PAIR_BYTES;
  }

  /** The open leaf's entry for the union of two entries. */
  union(first: u32, second: u32): u32 {
    if (first === EMPTY_ENTRY) return second;
    const union = pair(first, second);
    const slot = (union * 0x9e3779b1) >> (32 - KNOWN_BITS);
    const known = u32(this.known[slot]);
    const at = this.leafUnions + known * PAIR_BYTES;
    if (at < this.nextUnion && load<u32>(at) === union) return DIAGONAL_ENTRIES + known;
    const entry = this.nextEntry;
    this.known[slot] = u16(entry - DIAGONAL_ENTRIES);
    store<u32>(this.nextUnion, union);
    this.nextUnion += PAIR_BYTES;
    return entry;
  }
}
