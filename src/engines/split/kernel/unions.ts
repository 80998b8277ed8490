// Writes the part of a prefix that fills the table: for each entry after the diagonals, the two
// earlier entries that it is the union of.

import { pair } from "../../kernel/memory";
import { columnCount, fallingDiagonal, risingDiagonal } from "./lattice";
import { MEMBER_ROOM, Program, UNION_BYTES } from "./program";
import { forgetEntries, sortUnions } from "./reach";
import { EMPTY_ENTRY, FIRST_UNION_ENTRY, MAX_ENTRIES } from "./table";
import { Window } from "./window";

const OF_PREFIX = memory.data(MAX_ENTRIES * UNION_BYTES, 8);

export class Unions {
  /** Unions are numbered through all prefixes, so one below this is out of date. */
  private firstOfPrefix: u32 = 0;
  private nextNumber: u32 = 1;
  private squareCount: i32;
  /** The number of the union for each square, and for each pair of squares. */
  private squares: StaticArray<u32>;
  private pairs: StaticArray<u32>;

  constructor(private window: Window) {
    const squareCount = columnCount(0) * window.width;
    this.squareCount = squareCount;
    this.squares = new StaticArray<u32>(squareCount);
    this.pairs = new StaticArray<u32>(squareCount * squareCount);
  }

  begin(): void {
    if (this.nextNumber > u32(i32.MAX_VALUE)) {
      this.squares.fill(0);
      this.pairs.fill(0);
      this.nextNumber = 1;
    }
    this.firstOfPrefix = this.nextNumber;
    forgetEntries();
  }

  /** Until then there is room for a head and one member's tails. */
  get isFull(): bool {
    return i32(this.entryOf(this.nextNumber)) + MEMBER_ROOM > MAX_ENTRIES;
  }

  closePrefix(program: Program): void {
    sortUnions(OF_PREFIX, this.end, program.end, program.endPrefix.unions, this.window.moves);
    program.closePrefix();
  }

  /** Numbers the squares of a walked lattice, whose rows are even. Those of a row are consecutive. */
  squareAt(row: i32, column: i32): i32 {
    return (row >> 1) * this.window.width + column;
  }

  ofSquare(square: i32): u32 {
    if (this.squares[square] < this.firstOfPrefix) this.addSquare(square);
    return this.entryOf(this.squares[square]);
  }

  ofSquares(first: i32, second: i32): u32 {
    const index = first * this.squareCount + second;
    let number = this.pairs[index];
    if (number < this.firstOfPrefix) {
      number = this.add(this.ofSquare(first), this.ofSquare(second));
      this.pairs[index] = number;
    }
    return this.entryOf(number);
  }

  ofEntries(first: u32, second: u32): u32 {
    return first === EMPTY_ENTRY ? second : this.entryOf(this.add(first, second));
  }

  private addSquare(square: i32): void {
    const row = 2 * (square / this.window.width);
    const column = square % this.window.width;
    const parity = this.window.parity;
    this.squares[square] = this.add(
      risingDiagonal(row, column, parity),
      fallingDiagonal(row, column, parity),
    );
  }

  private add(first: u32, second: u32): u32 {
    store<u32>(this.end, pair(first, second));
    store<u32>(this.end, this.entryOf(this.nextNumber), 4);
    return this.nextNumber++;
  }

  private get end(): usize {
    return OF_PREFIX + (this.nextNumber - this.firstOfPrefix) * UNION_BYTES;
  }

  private entryOf(number: u32): u32 {
    return FIRST_UNION_ENTRY + number - this.firstOfPrefix;
  }
}
