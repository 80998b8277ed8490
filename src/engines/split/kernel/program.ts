// A program is the walked lattice's placements, for all members of a batch, in the form that the
// sweep reads. Each placement is cut in three:
//
//   prefix  the first queens. They filter the sliced lattice.
//   head    the next ones. Their attacks are held in registers.
//   tail    the last one or two. Their attacks are one table entry.
//
// Each placement is a step: its tail's entry, and the counters that it adds to. In memory a prefix's
// heads, each with its steps, are followed by the unions that fill the table for them. The prefixes
// themselves lie apart, since they are often searched.

import { allocate } from "../../kernel/memory";
import { MAX_MOVES } from "./moves";
import { MAX_ENTRIES } from "./table";

export const MAX_PREFIX = 8;
export const STEP_BYTES = 4;
/** A pair of earlier entries, then the entry that is their union. */
export const UNION_BYTES = 8;
/** More than the steps, or the entries, of one head and one member's 17 × 16 tails. */
export const MEMBER_ROOM = 320;

/** `counters` numbers the set of the window and the member. */
export function stepOf(tail: u32, counters: u32): u32 {
  return counters * MAX_ENTRIES + tail;
}

export function tailOf(step: u32): u32 {
  return step % MAX_ENTRIES;
}

export function countersOf(step: u32): u32 {
  return step / MAX_ENTRIES;
}

/** For each reach, where the steps or the unions end that its lanes need. */
@unmanaged
export class Ends {
  endFor(reach: i32): usize {
    return load<usize>(changetype<usize>(this) + (reach - 1) * sizeof<usize>());
  }

  setEnd(reach: i32, end: usize): void {
    store<usize>(changetype<usize>(this) + (reach - 1) * sizeof<usize>(), end);
  }

  get end(): usize {
    return this.endFor(MAX_MOVES);
  }
}

const ENDS_BYTES = MAX_MOVES * sizeof<usize>();

/** Its steps follow it, and then the next head. */
@unmanaged
export class Head {
  /** A pair of entries, whose union is its attacks. */
  entries: u32 = 0;

  get steps(): Ends {
    return changetype<Ends>(changetype<usize>(this) + offsetof<Head>());
  }
}

@unmanaged
export class Prefix {
  /** Where its first head and its first union are. */
  start: usize = 0;
  firstUnion: usize = 0;
  queens: i32 = 0;
  /** Lanes with a shorter reach need none of its steps. */
  leastReach: i32 = 0;

  /** Those of its first `queens` queens. They follow the fields above. */
  diagonals(queens: i32): u64 {
    return load<u64>(changetype<usize>(this) + queens * sizeof<u64>(), offsetof<Prefix>());
  }

  get unions(): Ends {
    return changetype<Ends>(changetype<usize>(this) + offsetof<Prefix>() + DIAGONALS_BYTES);
  }

  get next(): Prefix {
    return changetype<Prefix>(changetype<usize>(this) + PREFIX_BYTES);
  }

  /** The first of its heads that starts at `address` or later, or else where they end. */
  headFrom(address: usize): usize {
    if (address >= this.firstUnion) return this.firstUnion;
    let head = this.start;
    while (head < address) head = changetype<Head>(head).steps.end;
    return head;
  }
}

export const HEAD_BYTES = i32(offsetof<Head>() + ENDS_BYTES);
const DIAGONALS_BYTES: usize = (MAX_PREFIX + 1) * sizeof<u64>();
const PREFIX_BYTES = offsetof<Prefix>() + DIAGONALS_BYTES + ENDS_BYTES;
/** For a head, one member's tails and a table's unions. */
const ROOM_WHEN_FULL = HEAD_BYTES + MEMBER_ROOM * STEP_BYTES + MAX_ENTRIES * UNION_BYTES;
/** The prefixes get so much less room than the rest. */
const BYTES_PER_PREFIX_BYTE = 16;

export class Program {
  start: usize;
  /** Where the next head, step or union goes. */
  end: usize = 0;
  firstPrefix: Prefix;
  /** What follows the last prefix. */
  endPrefix: Prefix = changetype<Prefix>(0);

  constructor(private capacity: usize) {
    this.start = allocate(capacity + ROOM_WHEN_FULL);
    const room = capacity / BYTES_PER_PREFIX_BYTE + 2 * PREFIX_BYTES;
    this.firstPrefix = changetype<Prefix>(allocate(room));
  }

  get bytes(): usize {
    return this.end - this.start;
  }

  get isFull(): bool {
    const prefixBytes = changetype<usize>(this.endPrefix) - changetype<usize>(this.firstPrefix);
    return max(this.bytes, prefixBytes * BYTES_PER_PREFIX_BYTE) > this.capacity;
  }

  clear(): void {
    this.end = this.start;
    this.endPrefix = this.firstPrefix;
  }

  /** Item q of `diagonals` is those of the first q queens. */
  openPrefix(diagonals: StaticArray<u64>, queens: i32): void {
    const to = changetype<usize>(this.endPrefix) + offsetof<Prefix>();
    memory.copy(to, changetype<usize>(diagonals), DIAGONALS_BYTES);
    this.endPrefix.queens = queens;
    this.endPrefix.leastReach = MAX_MOVES;
    this.endPrefix.start = this.end;
  }

  /** Takes a prefix whose unions are in place. One without a head is dropped. */
  closePrefix(): void {
    const prefix = this.endPrefix;
    if (this.end === prefix.start) return;
    prefix.firstUnion = this.end;
    this.end = prefix.unions.end;
    this.endPrefix = prefix.next;
  }

  openHead(entries: u32): Head {
    const head = changetype<Head>(this.end);
    this.end += HEAD_BYTES;
    head.entries = entries;
    return head;
  }

  /** `leastReach` is that of its first step. A head without one is dropped. */
  closeHead(head: Head, leastReach: i32): void {
    this.endPrefix.leastReach = min(this.endPrefix.leastReach, leastReach);
    this.end = leastReach > MAX_MOVES ? changetype<usize>(head) : head.steps.end;
  }
}
