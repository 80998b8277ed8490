// A side is the column sets of one parity, in the order in which they index a color's matrix.

import { columnCount, openColumns } from "./lattice";

const NO_INDEX: u16 = 0xffff;

export class Side {
  /** The even color's columns; the odd color gets the rest. */
  columns: StaticArray<u32>;
  /** A cell's invariant I is the smaller of its two sides' summed ranks and summed other ranks. */
  rank: StaticArray<i32>;
  otherRank: StaticArray<i32>;
  /** 2 for a set that stands for its mirror image too, else 1. It never rises along a side. */
  copies: StaticArray<i32>;

  constructor(
    public parity: i32,
    public size: i32,
  ) {
    this.columns = new StaticArray<u32>(size);
    this.rank = new StaticArray<i32>(size);
    this.otherRank = new StaticArray<i32>(size);
    this.copies = new StaticArray<i32>(size);
  }
}

/** A side as one color sees it. */
export class ColumnSets {
  parity: i32;
  sets: StaticArray<u32>;

  constructor(side: Side, complement: bool) {
    this.parity = side.parity;
    this.sets = new StaticArray<u32>(side.size);
    const flip = complement ? openColumns(side.parity) : 0;
    for (let i = 0; i < side.size; i++) this.sets[i] = side.columns[i] ^ flip;
  }

  get queens(): i32 {
    return popcnt(this.sets[0]);
  }

  /** For any columns, the index of the first set that holds them all, or one past any side. */
  firstSupersets(): StaticArray<u16> {
    const count = 1 << columnCount(this.parity);
    const first = new StaticArray<u16>(count);
    first.fill(NO_INDEX);
    for (let i = 0; i < this.sets.length; i++) first[this.sets[i]] = u16(i);
    for (let column = 1; column < count; column <<= 1) {
      for (let columns = 0; columns < count; columns++) {
        first[columns] = min(first[columns], first[columns | column]);
      }
    }
    return first;
  }
}
