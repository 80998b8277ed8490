// What a caller says about a board, and the checks on it.

import { checkKeys, checkObject, checkOneOf, checkWholeNumber, refuse } from "../checks.ts";
import { checkBoardSize, checkSquare, MAX_BOARD_SIZE, parseSquare, type Square } from "./square.ts";

export { MAX_BOARD_SIZE };

/** The most that can be counted or listed: the search keeps a line's open squares in 64 bits. */
export const MAX_OPEN_ROWS = 64;
/** The most that can be counted approximately. */
export const MAX_SAMPLED_ROWS = 10_000;
/** The largest size for what has an item for each square: a grid, or a table of counts. */
export const MAX_GRID_SIZE = 4096;

/** Ends a refusal of a board with so many open rows, by naming what can answer instead. */
export function adviceOnLarge(openRows: number): string {
  const approx =
    openRows <= MAX_SAMPLED_ROWS
      ? ", and nqueens approx, or approximate(), for about how many there are"
      : "";
  return `. Use nqueens solve, or solve(), for one solution${approx}`;
}

/** Rising diagonals have row + column = index, and falling ones row − column + size − 1 = index. */
export interface Diagonal {
  readonly direction: "rising" | "falling";
  readonly index: number;
}

/** A square is `[row, column]`, from 0 at the top left, or a name such as "b4". */
export interface Board {
  readonly size: number;
  /** Names the board. Only `answerEach` heeds it, and gives it back. */
  readonly id?: string | number;
  /** Every solution has these. */
  readonly queens?: readonly (Square | string)[];
  /** No queen may stand on these. They do not stop an attack. */
  readonly blocked?: readonly (Square | string)[];
  /** No queen may stand on these either. */
  readonly diagonals?: readonly Diagonal[];
}

/** A valid board with nothing left out, and no square given by name. */
export interface FullBoard extends Board {
  readonly queens: readonly Square[];
  readonly blocked: readonly Square[];
  readonly diagonals: readonly Diagonal[];
}

export function hasBans({ blocked, diagonals }: FullBoard): boolean {
  return blocked.length + diagonals.length > 0;
}

export function isEmptyBoard(board: FullBoard): boolean {
  return board.queens.length === 0 && !hasBans(board);
}

/** For each row from the top, the column of its queen, from 0. */
export type Solution = readonly number[];

export function squaresOf(solution: Solution): Square[] {
  return solution.map((column, row) => [row, column]);
}

const BOARD_FIELDS = ["size", "queens", "blocked", "diagonals", "id"];

/** Takes a board, or the size of an empty one. Throws `InvalidInputError` for anything else. */
export function fullBoard(board: unknown): FullBoard {
  if (typeof board !== "object" || board === null) {
    checkBoardSize(board, "n");
    return { size: board, queens: [], blocked: [], diagonals: [] };
  }
  checkKeys("a board", "a field of a board", board, BOARD_FIELDS);
  const { size, id } = board;
  if (id !== undefined && !isId(id)) refuse("an id", "a string, or a number below 2^53", id);
  checkBoardSize(size, "a board's size");
  return {
    size,
    queens: listOf("queens", board.queens, (item) => checkedSquare("a queen", item, size)),
    blocked: listOf("blocked", board.blocked, (item) =>
      checkedSquare("a blocked square", item, size),
    ),
    diagonals: listOf("diagonals", board.diagonals, (item) => checkedDiagonal(item, size)),
  };
}

/** A larger number may have been rounded, and would name another board. */
export function isId(id: unknown): id is string | number {
  return typeof id === "string" || (typeof id === "number" && Math.abs(id) < 2 ** 53);
}

function listOf<T>(name: string, list: unknown, check: (item: unknown) => T): T[] {
  if (list === undefined) return [];
  if (!Array.isArray(list)) refuse(name, "an array", list);
  return Array.from(list, check);
}

function checkedSquare(name: string, square: unknown, size: number): Square {
  if (typeof square === "string") return parseSquare(square, size);
  checkSquare(name, square, size, '[row, column] or a name such as "b4"');
  return square;
}

function checkedDiagonal(diagonal: unknown, size: number): Diagonal {
  checkObject("a diagonal", diagonal);
  const { direction, index } = diagonal;
  checkOneOf("a diagonal's direction", direction, ["rising", "falling"] as const);
  checkWholeNumber("a diagonal's index", index, 0, 2 * size - 2);
  return { direction, index };
}
