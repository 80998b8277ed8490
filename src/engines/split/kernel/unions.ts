// The part of a program that fills the table: for each entry after the diagonals, the two earlier
// entries that it is the union of. Each leaf numbers its entries from the start.

import { allocate, PAIR_BYTES, pair } from "../../kernel/memory";
import { columnCount, fallingDiagonal, risingDiagonal } from "./lattice";
import { EMPTY_ENTRY, FIRST_UNION_ENTRY } from "./table";

/** Numbers the squares of a walked lattice, whose rows are even. Those of one row are consecutive. */
export function squareAt(row: i32, column: i32): i32 {
  return (row >> 1) * columnCount(0) + column;
}

export class Unions {
  start: usize;
  end: usize = 0;
  leafStart: usize = 0;
  private squareCount: i32;
  // Where the union for each square, and each pair of squares, was written. One that lies before
  // `leafStart` is out of date.
  private squares: StaticArray<usize>;
  private pairs: StaticArray<usize>;

  constructor(
    capacity: i32,
    private columnParity: i32,
  ) {
    this.start = allocate(capacity * PAIR_BYTES);
    const squareCount = columnCount(0) * columnCount(0);
    this.squareCount = squareCount;
    this.squares = new StaticArray<usize>(squareCount);
    this.pairs = new StaticArray<usize>(squareCount * squareCount);
  }

  clear(): void {
    this.end = this.start;
    this.squares.fill(0);
    this.pairs.fill(0);
  }

  get count(): i32 {
    return i32(this.end - this.start) / PAIR_BYTES;
  }

  get nextEntry(): i32 {
    return this.entryAt(this.end);
  }

  ofSquare(square: i32): u32 {
    if (this.squares[square] < this.leafStart) {
      const row = 2 * (square / columnCount(0));
      const column = square % columnCount(0);
      const rising = risingDiagonal(row, column, this.columnParity);
      this.squares[square] = this.add(rising, fallingDiagonal(row, column, this.columnParity));
    }
    return this.entryAt(this.squares[square]);
  }

  ofSquares(first: i32, second: i32): u32 {
    const index = first * this.squareCount + second;
    let union = this.pairs[index];
    if (union < this.leafStart) {
      union = this.add(this.ofSquare(first), this.ofSquare(second));
      this.pairs[index] = union;
    }
    return this.entryAt(union);
  }

  ofEntries(first: u32, second: u32): u32 {
    return first === EMPTY_ENTRY ? second : this.entryAt(this.add(first, second));
  }

  private add(first: u32, second: u32): usize {
    const union = this.end;
    store<u32>(union, pair(first, second));
    this.end += PAIR_BYTES;
    return union;
  }

  private entryAt(union: usize): u32 {
    return FIRST_UNION_ENTRY + u32(union - this.leafStart) / PAIR_BYTES;
  }
}
