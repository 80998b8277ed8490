// A lattice is the squares in rows of one parity and columns of one parity.
//
// Rows keep their board numbers. Columns are packed: bit j of a column set is board column
// 2j + parity. A set of diagonals of one color is a u64: n rising ones, then n falling ones.

import { withoutLowest } from "../../kernel/memory";
import { MAX_LINES, Placements } from "../../kernel/placements";
import { boardSize, openSquares } from "./input";

export function columnCount(parity: i32): i32 {
  return (boardSize + 1 - parity) >> 1;
}

/** For a square past the last column, whose diagonal may miss the board. */
export const NO_DIAGONAL = 64;

export function risingDiagonal(row: i32, column: i32, parity: i32): i32 {
  const diagonal = column + ((parity + row) >> 1);
  return diagonal < boardSize ? diagonal : NO_DIAGONAL;
}

export function fallingDiagonal(row: i32, column: i32, parity: i32): i32 {
  const diagonal = column + ((parity - row + boardSize - 1) >> 1);
  return diagonal < boardSize ? boardSize + diagonal : NO_DIAGONAL;
}

export function diagonalsOf(row: i32, column: i32, parity: i32): u64 {
  return bitOf(risingDiagonal(row, column, parity)) | bitOf(fallingDiagonal(row, column, parity));
}

function bitOf(diagonal: i32): u64 {
  return u64(diagonal !== NO_DIAGONAL) << diagonal;
}

/** Walked queens also attack each other past the board, so they have 32 diagonals each way. */
export function walkedDiagonals(row: i32, column: i32): u64 {
  return ((u64(1) << (row >> 1)) | (u64(1) << firstFalling(row))) << column;
}

/** The columns whose square in `row` is on one of these walked diagonals, and maybe further ones. */
export function attackedColumns(diagonals: u64, row: i32): u32 {
  return u32(diagonals >> (row >> 1)) | u32(diagonals >> firstFalling(row));
}

function firstFalling(row: i32): i32 {
  return 32 + MAX_LINES - 1 - (row >> 1);
}

/** Makes `placements` list these rows' queens, on sets of columns of one parity. */
export function selectLattice(placements: Placements, rows: u32, parity: i32): void {
  placements.clear();
  for (let queen = 0; rows; rows = withoutLowest(rows), queen++) {
    const row = ctz(rows);
    for (let rest = openSquares[2 * row + parity]; rest; rest = withoutLowest(rest))
      placements.open(queen, ctz(rest), diagonalsOf(row, ctz(rest), parity));
  }
}
