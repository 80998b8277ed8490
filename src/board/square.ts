// Squares, and their names as in chess: a1 is the bottom left corner. After z come aa, ab and so on.

import { InvalidInputError } from "../errors.ts";

/** Both count from 0, at the top left corner. */
export type Square = readonly [row: number, column: number];

const LETTERS = 26;
const CODE_OF_A = "a".charCodeAt(0);

export function columnName(column: number): string {
  const letter = String.fromCharCode(CODE_OF_A + (column % LETTERS));
  return column < LETTERS ? letter : columnName(Math.floor(column / LETTERS) - 1) + letter;
}

export function squareName([row, column]: Square, size: number): string {
  return `${columnName(column)}${size - row}`;
}

/** Reads a name such as b4 or AB27. Throws unless the square is on a board of this size. */
export function parseSquare(name: string, size: number): Square {
  const [, letters, digits] = /^([a-z]{1,8})(\d{1,8})$/.exec(name.trim().toLowerCase()) ?? [];
  if (letters === undefined) {
    const quoted = JSON.stringify(name.slice(0, 40));
    throw new InvalidInputError(
      `a square must be a column's letter and a rank, such as b4, got ${quoted}`,
    );
  }
  const file = [...letters].reduce(
    (sum, letter) => LETTERS * sum + letter.charCodeAt(0) - CODE_OF_A + 1,
    0,
  );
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
