// A lattice is the squares in rows of one parity and columns of one parity.
//
// Rows keep their board numbers. Columns are packed: bit j of a column set is board column
// 2j + parity. A set of diagonals of one color is a u64: n rising ones, then n falling ones.

/** The most rows or columns that a lattice has. */
export const MAX_LINES = 15;

export let boardSize: i32 = 0;

export function setBoardSize(n: i32): void {
  boardSize = n;
}

export function columnCount(parity: i32): i32 {
  return (boardSize + 1 - parity) >> 1;
}

export function allColumns(parity: i32): u32 {
  return (1 << columnCount(parity)) - 1;
}

export function risingDiagonal(row: i32, column: i32, parity: i32): i32 {
  return column + ((parity + row) >> 1);
}

export function fallingDiagonal(row: i32, column: i32, parity: i32): i32 {
  return column + boardSize + ((parity - row + boardSize - 1) >> 1);
}

export function diagonalsOf(row: i32, column: i32, parity: i32): u64 {
  const one: u64 = 1;
  return (
    (one << risingDiagonal(row, column, parity)) | (one << fallingDiagonal(row, column, parity))
  );
}

/** Those of `columns` whose square in `row` lies on none of `diagonals`. */
export function safeColumns(columns: u32, diagonals: u64, row: i32, parity: i32): u32 {
  const rising = diagonals >> risingDiagonal(row, 0, parity);
  const falling = diagonals >> fallingDiagonal(row, 0, parity);
  return columns & ~u32(rising | falling);
}

export function withoutLowest(lines: u32): u32 {
  return lines & (lines - 1);
}
