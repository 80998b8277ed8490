// The walked column sets as the lanes see them: those of a side, under each move. Each distinct one
// has a number, which finds its counters. They are numbered in the order of the side, so a strip
// needs the first so many.

import { ColumnSets } from "./columns";
import { boardSize, openSquares } from "./input";
import { attackedColumns, columnCount } from "./lattice";
import { besideLane, overhang } from "./moves";

/** No step has this number, so its counters stay 0. It stands for every set that is not needed. */
const UNCOUNTED: u16 = 0;
const NO_NUMBER: u16 = 0xffff;

export class Window {
  width: i32;
  parity: i32;
  queens: i32;
  /** For some columns, the lowest number of a set that has them all. For a whole set, its own. */
  firstSuperset: StaticArray<u16>;
  /** How many of the side's sets are needed. */
  needed: i32 = 0;
  /** For each number, the shortest reach of a lane that needs its counts, or 0 if none does. */
  reachOf: StaticArray<u8>;
  /** For each row, the columns of its open squares. */
  private squares: StaticArray<u32> = new StaticArray<u32>(boardSize);
  private movedNumbers: StaticArray<u16>;
  private ends: StaticArray<u16>;

  constructor(
    walked: ColumnSets,
    public moves: i32,
  ) {
    const parity = walked.parity;
    const sets = walked.sets;
    const width = columnCount(parity) + overhang(moves);
    const numbers = new StaticArray<u16>(1 << width);
    const movedNumbers = new StaticArray<u16>(sets.length * moves);
    const ends = new StaticArray<u16>(sets.length + 1);
    numbers.fill(NO_NUMBER);
    let next: u16 = UNCOUNTED + 1;
    for (let index = 0; index < sets.length; index++) {
      for (let move = 0; move < moves; move++) {
        const set = besideLane(sets[index], move);
        if (numbers[set] === NO_NUMBER) numbers[set] = next++;
        movedNumbers[index * moves + move] = numbers[set];
      }
      ends[index + 1] = next;
    }
    this.width = width;
    this.parity = parity;
    this.queens = walked.queens;
    this.firstSuperset = spreadToSubsets(numbers);
    this.reachOf = new StaticArray<u8>(next);
    this.movedNumbers = movedNumbers;
    this.ends = ends;
    const pastBoard = (1 << width) - (1 << columnCount(parity));
    for (let row = 0; row < boardSize; row++)
      this.squares[row] = openSquares[2 * row + parity] | pastBoard;
  }

  get size(): i32 {
    return this.reachOf.length;
  }

  /** The needed sets all have numbers below this. */
  get end(): i32 {
    return this.ends[this.needed];
  }

  /** That of one of the side's sets, for lanes under this move. */
  numberOf(index: i32, move: i32): i32 {
    return index < this.needed ? this.movedNumbers[index * this.moves + move] : UNCOUNTED;
  }

  /** The columns whose square in `row` is open, not `taken`, and on none of the walked `diagonals`. */
  safeColumns(taken: u32, diagonals: u64, row: i32): u32 {
    return this.squares[row] & ~(taken | attackedColumns(diagonals, row));
  }

  need(sets: i32): void {
    this.needed = sets;
    this.reachOf.fill(0);
    for (let reach = this.moves; reach > 0; reach--) {
      for (let index = 0; index < sets; index++)
        this.reachOf[this.numberOf(index, reach - 1)] = u8(reach);
    }
  }
}

function spreadToSubsets(numbers: StaticArray<u16>): StaticArray<u16> {
  for (let column = 1; column < numbers.length; column <<= 1) {
    for (let set = column; set < numbers.length; set = (set + 1) | column) {
      numbers[set ^ column] = min(numbers[set ^ column], numbers[set]);
    }
  }
  return numbers;
}
