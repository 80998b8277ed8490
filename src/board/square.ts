// Squares, and their names as in chess: a1 is the bottom left corner. After z come aa, ab and so on.

import { checkWholeNumber, refuse } from "../checks.ts";
import { InvalidInputError } from "../errors.ts";

/** Both count from 0, at the top left corner. */
export type Square = readonly [row: number, column: number];

export const MAX_BOARD_SIZE = 5_000_000;

const LETTERS = 26;
const CODE_OF_A = "a".charCodeAt(0);

export function checkBoardSize(size: unknown, name = "size"): asserts size is number {
  checkWholeNumber(name, size, 0, MAX_BOARD_SIZE);
}

export function checkSquare(
  name: string,
  square: unknown,
  size: number,
  forms = "[row, column]",
): asserts square is Square {
  if (!Array.isArray(square) || square.length !== 2) refuse(name, forms, square);
  // A good square is the common case, and should not pay for building the names below.
  if (isIndex(square[0], size) && isIndex(square[1], size)) return;
  checkWholeNumber(`the row of ${name}`, square[0], 0, size - 1);
  checkWholeNumber(`the column of ${name}`, square[1], 0, size - 1);
}

function isIndex(value: number, size: number): boolean {
  return Number.isInteger(value) && value >= 0 && value < size;
}

export function columnName(column: number): string {
  checkWholeNumber("a column", column, 0, MAX_BOARD_SIZE - 1);
  const letter = String.fromCharCode(CODE_OF_A + (column % LETTERS));
  return column < LETTERS ? letter : columnName(Math.floor(column / LETTERS) - 1) + letter;
}

/** The inverse of `columnName`, for letters in either case. */
export function columnOf(letters: string): number {
  return (
    [...letters.toLowerCase()].reduce(
      (sum, letter) => LETTERS * sum + letter.charCodeAt(0) - CODE_OF_A + 1,
      0,
    ) - 1
  );
}

export function squareName(square: Square, size: number): string {
  checkBoardSize(size);
  checkSquare("a square", square, size);
  const [row, column] = square;
  return `${columnName(column)}${size - row}`;
}

/** Reads a name such as b4 or AB27. Throws unless the square is on a board of this size. */
export function parseSquare(name: string, size: number): Square {
  if (typeof name !== "string") refuse("a square's name", 'a string such as "b4"', name);
  checkBoardSize(size);
  const [, letters, digits] = /^([a-z]{1,8})(\d{1,8})$/.exec(name.trim().toLowerCase()) ?? [];
  if (letters === undefined) {
    const quoted = JSON.stringify(name.slice(0, 40));
    throw new InvalidInputError(
      `a square must be a column's letter and a rank, such as b4, got ${quoted}`,
    );
  }
  const file = columnOf(letters) + 1;
  const rank = Number(digits);
  if (file > size || rank < 1 || rank > size) {
    const squares =
      size === 0 ? "which has no squares" : `a1 to ${squareName([0, size - 1], size)}`;
    throw new InvalidInputError(`${name.trim()} is off the ${size} x ${size} board, ${squares}`);
  }
  return [size - rank, file - 1];
}

/** The index of the square's diagonal that rises to the right (/), from 0 at the top left. */
export function risingOf([row, column]: Square): number {
  return row + column;
}

/** The index of the square's diagonal that falls to the right (\), from 0 at the top right. */
export function fallingOf([row, column]: Square, size: number): number {
  return row - column + size - 1;
}

export function withoutRepeats(squares: readonly Square[], size: number): Square[] {
  // Only a square in a row that has had one can be a repeat.
  const firstInRow = new Int32Array(size).fill(-1);
  const later = new Set<number>();
  return squares.filter(([row, column]) => {
    if (firstInRow[row] < 0) firstInRow[row] = column;
    else return firstInRow[row] !== column && later.size < later.add(row * size + column).size;
    return true;
  });
}
