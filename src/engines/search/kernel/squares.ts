// The open squares: where each lies in a state, and what a queen on it leaves free.

import { allocate, highOf, lowOf, pair } from "../../kernel/memory";
import { Lines, MAX_ROWS } from "./lines";

@unmanaged
export class Square {
  /** A state with every open square but those that a queen here attacks, her own included. */
  safe: usize = 0;
  row: u16 = 0;
  column: u16 = 0;
}

export class Squares {
  /** The state in which every open square is free. */
  all: usize;
  private byLane: usize;
  /** For each row and column, a pair: the square's two bits in a state. */
  private bits: StaticArray<u32> = new StaticArray<u32>(MAX_ROWS * MAX_ROWS);
  /** For each column of the board, its bit among the open columns, if any. */
  private columnBits: StaticArray<u64>;

  constructor(
    private lines: Lines,
    boardSize: i32,
  ) {
    this.all = allocate(lines.stateBytes);
    this.byLane = allocate(usize(lines.count * MAX_ROWS) * offsetof<Square>());
    this.columnBits = new StaticArray<u64>(boardSize);
  }

  fill(): void {
    const lines = this.lines;
    memory.fill(this.all, 0, lines.stateBytes);
    for (let row = 0; row < lines.rows; row++) {
      this.columnBits[lines.positions[lines.rows + row]] = u64(1) << row;
      for (let rest = lines.open[row]; rest; rest &= rest - 1) {
        const column = i32(ctz(rest));
        const bits = pair(lines.bitOf(row, column), lines.bitOf(lines.rows + column, row));
        this.bits[row * MAX_ROWS + column] = bits;
      }
      this.flip(this.all, row, lines.open[row]);
    }
    for (let row = 0; row < lines.rows; row++) {
      for (let rest = lines.open[row]; rest; rest &= rest - 1) this.describe(row, i32(ctz(rest)));
    }
  }

  at(lane: u32, rank: u32): Square {
    return changetype<Square>(this.byLane + usize(lane * MAX_ROWS + rank) * offsetof<Square>());
  }

  /** Turns some of a row's open squares from free to taken, or back. */
  flip(state: usize, row: i32, columns: u64): void {
    for (let rest = columns & this.lines.open[row]; rest; rest &= rest - 1) {
      const bits = this.bits[row * MAX_ROWS + i32(ctz(rest))];
      flipBit(state, lowOf(bits));
      flipBit(state, highOf(bits));
    }
  }

  private describe(row: i32, column: i32): void {
    const lines = this.lines;
    const safe = allocate(lines.stateBytes);
    memory.copy(safe, this.all, lines.stateBytes);
    const position = lines.positions[lines.rows + column];
    for (let other = 0; other < lines.rows; other++) {
      const distance = lines.positions[other] - lines.positions[row];
      const diagonals = this.columnBit(position - distance) | this.columnBit(position + distance);
      this.flip(safe, other, other === row ? u64.MAX_VALUE : diagonals | (u64(1) << column));
    }
    for (let side = 0; side < 2; side++) {
      const line = side ? lines.rows + column : row;
      const square = this.at(lines.lanes[line], lines.rank(line, side ? row : column));
      square.safe = safe;
      square.row = u16(row);
      square.column = u16(column);
    }
  }

  private columnBit(position: i32): u64 {
    return u32(position) < u32(this.columnBits.length) ? this.columnBits[position] : 0;
  }
}

function flipBit(state: usize, bit: u32): void {
  const byte = state + (bit >> 3);
  store<u8>(byte, load<u8>(byte) ^ (u8(1) << u8(bit & 7)));
}
