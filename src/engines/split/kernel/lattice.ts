// A lattice is the squares in rows of one parity and columns of one parity.
//
// Rows keep their board numbers. Columns are packed: bit j of a column set is board column
// 2j + parity. An element is a u64: n bits for the rising diagonals of its color, n for the falling
// ones, and its lane in the top four.

/** The walked lattice has the even columns, and the listed one the odd columns. */
export const WALKED = 0;
export const LISTED = 1;
/** With the one beyond the board's edge that a reflection reaches. */
export const MAX_COLUMNS = 16;
export const MAX_LANES = 16;
export const LANE_SHIFT = 60;
export const ELEMENT_BYTES = 8;

export let boardSize: i32 = 0;
/** By row and column parity. */
const OPEN_SQUARES = memory.data(2 * 30 * sizeof<u16>(), 2);

export function setSize(n: i32): void {
  boardSize = n;
}

/** The columns of a row's open squares. */
export function setSquares(row: i32, parity: i32, columns: u32): void {
  store<u16>((2 * row + parity) * sizeof<u16>(), columns, OPEN_SQUARES);
}

export function openSquares(row: i32, parity: i32): u32 {
  return load<u16>((2 * row + parity) * sizeof<u16>(), OPEN_SQUARES);
}

export function risingDiagonal(row: i32, column: i32, parity: i32): i32 {
  return column + ((parity + row) >> 1);
}

export function fallingDiagonal(row: i32, column: i32, parity: i32): i32 {
  return column + boardSize + ((parity - row + boardSize - 1) >> 1);
}

/** Those of a queen in column 0. Shifted left by j, they are those of one in column j. */
export function firstDiagonals(row: i32, parity: i32): u64 {
  const one: u64 = 1;
  return (one << risingDiagonal(row, 0, parity)) | (one << fallingDiagonal(row, 0, parity));
}

export function withoutLowest(lines: u32): u32 {
  return lines & (lines - 1);
}
