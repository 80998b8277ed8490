// A program is the walked lattice's placements, for all members of a batch, in the form that the
// sweep reads. Each placement is cut in three:
//
//   prefix  the first queens. They filter the sliced lattice. One for each leaf.
//   head    the next ones. Their attacks are held in registers. One for each run.
//   tail    the last two. Their attacks are one table entry. One for each step.
//
// A step is a pair: the tail's entry, and the row of counters that the placement adds to.

import { allocate, highOf, PAIR_BYTES } from "../../kernel/memory";
import { MAX_ENTRIES } from "./table";
import { Unions } from "./unions";

export const MAX_PREFIX = 8;

@unmanaged
export class Run {
  /** A pair of entries, whose union is the head's attacks. */
  head: u32 = 0;
  firstStep: usize = 0;
  endStep: usize = 0;
}

@unmanaged
export class Leaf {
  firstUnion: usize = 0;
  endUnion: usize = 0;
  firstRun: i32 = 0;
  endRun: i32 = 0;
  prefixQueens: i32 = 0;

  /** The diagonals of the prefix's first `queens` queens. */
  prefix(queens: i32): u64 {
    return load<u64>(this.prefixes + queens * sizeof<u64>());
  }

  /** They follow the fields above. */
  get prefixes(): usize {
    return changetype<usize>(this) + offsetof<Leaf>();
  }
}

const PREFIXES_BYTES: usize = (MAX_PREFIX + 1) * sizeof<u64>();
const LEAF_BYTES = offsetof<Leaf>() + PREFIXES_BYTES;
/** More than the steps, or the entries, of one head and one member's 15 × 15 tails. */
const MEMBER_ROOM = 320;
// A program is full when any of its parts is. These are their sizes, next to the steps.
const STEPS_PER_UNION = 2;
const STEPS_PER_RUN = 4;
const STEPS_PER_LEAF = 64;

export class Program {
  leafCount: i32 = 0;
  runCount: i32 = 0;
  /** Where the next step goes. */
  nextStep: usize = 0;
  private steps: usize;
  private runs: usize;
  private leaves: usize;

  constructor(
    private capacity: i32,
    public unions: Unions,
  ) {
    this.steps = allocate((capacity + MEMBER_ROOM) * PAIR_BYTES);
    this.runs = allocate(usize(capacity / STEPS_PER_RUN + 2) * offsetof<Run>());
    this.leaves = allocate(usize(capacity / STEPS_PER_LEAF + 2) * LEAF_BYTES);
  }

  static unionsFor(capacity: i32): i32 {
    return capacity / STEPS_PER_UNION + MEMBER_ROOM;
  }

  leaf(index: i32): Leaf {
    return changetype<Leaf>(this.leaves + usize(index) * LEAF_BYTES);
  }

  run(index: i32): Run {
    return changetype<Run>(this.runs + usize(index) * offsetof<Run>());
  }

  stepsOfRuns(from: i32, to: i32): i32 {
    return i32(this.run(to - 1).endStep - this.run(from).firstStep) / PAIR_BYTES;
  }

  clear(): void {
    this.rewind();
    this.unions.clear();
  }

  /** Until then there is room for a leaf, a run and one member's tails. */
  get isFull(): bool {
    return (
      i32(this.nextStep - this.steps) / PAIR_BYTES > this.capacity ||
      this.unions.count * STEPS_PER_UNION > this.capacity ||
      (this.runCount - 1) * STEPS_PER_RUN > this.capacity ||
      (this.leafCount - 1) * STEPS_PER_LEAF > this.capacity
    );
  }

  get leafIsFull(): bool {
    return this.unions.nextEntry + MEMBER_ROOM > MAX_ENTRIES || this.isFull;
  }

  /** `prefixes[q]` is the diagonals of the prefix's first q queens. */
  openLeaf(prefixes: StaticArray<u64>, queens: i32): void {
    const leaf = this.leaf(this.leafCount++);
    this.unions.leafStart = this.unions.end;
    leaf.firstUnion = this.unions.end;
    leaf.firstRun = this.runCount;
    leaf.prefixQueens = queens;
    memory.copy(leaf.prefixes, changetype<usize>(prefixes), PREFIXES_BYTES);
  }

  closeLeaf(): void {
    this.leaf(this.leafCount - 1).endUnion = this.unions.end;
    this.endLeafRuns();
  }

  openRun(head: u32): void {
    const run = this.run(this.runCount++);
    run.head = head;
    run.firstStep = this.nextStep;
  }

  /** The sweep relies on there being no empty run, nor empty leaf. */
  closeRun(): void {
    const run = this.run(this.runCount - 1);
    run.endStep = this.nextStep;
    if (run.firstStep === run.endStep) this.runCount--;
  }

  /** Copies the steps whose row of counters has a 1 in `wanted`. `source` may be this program. */
  copyRows(source: Program, wanted: StaticArray<u8>): void {
    const leafCount = source.leafCount;
    this.rewind();
    for (let index = 0; index < leafCount; index++) {
      const leaf = this.leaf(this.leafCount++);
      memory.copy(changetype<usize>(leaf), changetype<usize>(source.leaf(index)), LEAF_BYTES);
      const oldFirstRun = leaf.firstRun;
      leaf.firstRun = this.runCount;
      for (let run = oldFirstRun; run < leaf.endRun; run++) this.copyRun(source.run(run), wanted);
      this.endLeafRuns();
    }
  }

  private copyRun(run: Run, wanted: StaticArray<u8>): void {
    const end = run.endStep;
    let from = run.firstStep;
    let to = this.nextStep;
    this.openRun(run.head);
    do {
      const step = load<u32>(from);
      store<u32>(to, step);
      to += usize(wanted[highOf(step)]) * PAIR_BYTES;
      from += PAIR_BYTES;
    } while (from < end);
    this.nextStep = to;
    this.closeRun();
  }

  private endLeafRuns(): void {
    const leaf = this.leaf(this.leafCount - 1);
    leaf.endRun = this.runCount;
    if (leaf.firstRun === leaf.endRun) this.leafCount--;
  }

  private rewind(): void {
    this.leafCount = 0;
    this.runCount = 0;
    this.nextStep = this.steps;
  }
}
