import { type Square, squareName } from "nqueens";

/** Row by row from the top. */
export function allSquares(n: number): Square[] {
  return Array.from({ length: n * n }, (_, at) => [Math.floor(at / n), at % n]);
}

export function includesSquare(squares: readonly Square[], [row, column]: Square): boolean {
  return squares.some((square) => square[0] === row && square[1] === column);
}

/** Each once, row by row from the top. */
export function inReadingOrder(squares: readonly Square[], n: number): Square[] {
  return allSquares(n).filter((square) => includesSquare(squares, square));
}

/** Of the queens in these columns, one in each row from the top. */
export function squaresOf(columns: readonly number[]): Square[] {
  return columns.map((column, row) => [row, column]);
}

export function namesOf(squares: readonly Square[], n: number, separator = " "): string {
  return squares.map((square) => squareName(square, n)).join(separator);
}
