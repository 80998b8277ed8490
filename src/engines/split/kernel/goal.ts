// The sets of walked columns whose entries one color needs, and the buckets that lead to them.

import { allocate } from "../../kernel/memory";
import { boardSize, withoutLowest } from "./lattice";

/** Two more columns for a last bucket, and the set that they make of it. */
@unmanaged
export class Pair {
  index!: u16;
  low!: u8;
  high!: u8;
}

export const PAIR_BYTES = i32(offsetof<Pair>());

/** One more than the board has, for a reflection. */
export function setCount(): i32 {
  return 2 << (boardSize >> 1);
}

export class Goal {
  /** The sets that are wanted. */
  size: i32 = 0;
  /** All that any of them has. */
  columns: u32 = 0;
  /** For each set of columns, its index plus one if it is wanted, and else whether it leads to one. */
  private marks: StaticArray<u16> = new StaticArray<u16>(setCount());
  /** The sets that lead to a wanted one, smallest first, and where those of each size start. */
  sets: StaticArray<u16> = new StaticArray<u16>(setCount());
  firstOfSize: StaticArray<i32>;
  /** For each set of two columns fewer than `queens`, where its pairs start. */
  firstPair!: StaticArray<usize>;

  constructor(public queens: i32) {
    this.firstOfSize = new StaticArray<i32>(queens + 2);
  }

  /** Returns the set's index. */
  want(columns: u32): i32 {
    this.columns |= columns;
    if (!this.marks[columns]) this.marks[columns] = u16(++this.size);
    return this.indexOf(columns);
  }

  indexOf(columns: u32): i32 {
    return i32(this.marks[columns]) - 1;
  }

  /** Call once, when all sets are wanted. */
  prepare(): void {
    const marks = this.marks;
    const first = this.firstOfSize;
    for (let set = setCount() - 1; set >= 0; set--) {
      if (!marks[set]) continue;
      first[popcnt(set)]++;
      for (let rest: u32 = set; rest; rest = withoutLowest(rest)) marks[set ^ (rest & -rest)] = 1;
    }
    for (let size = 1; size < first.length; size++) first[size] += first[size - 1];
    for (let set = setCount() - 1; set >= 0; set--) {
      if (marks[set]) this.sets[--first[popcnt(set)]] = u16(set);
    }
    if (this.queens >= 2) this.listPairs();
  }

  private listPairs(): void {
    const first = this.firstOfSize[this.queens - 2];
    const buckets = this.firstOfSize[this.queens - 1] - first;
    this.firstPair = new StaticArray<usize>(buckets + 1);
    let next = allocate(((this.size * this.queens * (this.queens - 1)) >> 1) * PAIR_BYTES);
    this.firstPair[0] = next;
    for (let bucket = 0; bucket < buckets; bucket++) {
      const set: u32 = this.sets[first + bucket];
      for (let lows = (setCount() - 1) ^ set; lows; lows = withoutLowest(lows)) {
        for (let highs = withoutLowest(lows); highs; highs = withoutLowest(highs)) {
          const index = this.indexOf(set | (lows & -lows) | (highs & -highs));
          if (index < 0) continue;
          const pair = changetype<Pair>(next);
          pair.index = u16(index);
          pair.low = u8(ctz(lows));
          pair.high = u8(ctz(highs));
          next += PAIR_BYTES;
        }
      }
      this.firstPair[bucket + 1] = next;
    }
  }
}
