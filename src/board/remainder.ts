// What the given queens leave of a board of any size, in linear time and memory.

import { bansOf } from "./bans.ts";
import { type FullBoard, isEmptyBoard } from "./board.ts";
import { clashesAmong, describeClash } from "./clashes.ts";
import { squareName, withoutRepeats } from "./square.ts";

export const OPEN = -1;

export interface OpenLines {
  readonly n: number;
  /** For each row, the column of its given queen, or OPEN. */
  readonly given: readonly number[];
  /** The rows and the columns without a given queen, in ascending order. */
  readonly rows: readonly number[];
  readonly columns: readonly number[];
}

export interface Remainder extends OpenLines {
  /** For the square where open row number i crosses open column number j. */
  isOpen(i: number, j: number): boolean;
  /** How many diagonals are neither excluded nor taken, in the direction that has fewer. */
  openDiagonals(): number;
}

/** Undefined if the given queens rule out every solution. `notify` is told why. */
export function remainderOf(
  board: FullBoard,
  notify?: (message: string) => void,
): Remainder | undefined {
  const { size: n, queens } = board;
  const banOn = bansOf(board);
  const given = new Array<number>(n).fill(OPEN);
  // Columns, then rising diagonals, then falling ones.
  const isTaken = new Uint8Array(5 * n);
  let hasClash = false;
  for (const [row, column] of queens) {
    if (given[row] === column) continue;
    const [rising, falling] = [n + row + column, 4 * n + row - column];
    if (given[row] !== OPEN || isTaken[column] | isTaken[rising] | isTaken[falling])
      hasClash = true;
    given[row] = column;
    isTaken[column] = isTaken[rising] = isTaken[falling] = 1;
  }
  const banned = queens.find(banOn);
  if (hasClash) notify?.(`no solution: the queens on ${firstClash(board)}`);
  else if (banned)
    notify?.(`no solution: the queen on ${squareName(banned, n)} stands on ${banOn(banned)}`);
  if (hasClash || banned) return undefined;

  const starts = { rising: n, falling: 3 * n + 1 };
  for (const { direction, index } of board.diagonals) isTaken[starts[direction] + index] = 1;
  const openFrom = (start: number): number =>
    isTaken.subarray(start, start + 2 * n - 1).reduce((open, taken) => open + 1 - taken, 0);
  const openDiagonals = (): number => Math.min(...Object.values(starts).map(openFrom));

  const lines = { n, given, ...openLines(given), openDiagonals };
  const { rows, columns } = lines;
  const mayBeBanned = board.blocked.length > 0;
  function isOpen(i: number, j: number): boolean {
    const row = rows[i];
    const column = columns[j];
    const isAttacked = isTaken[n + row + column] | isTaken[4 * n + row - column];
    return !isAttacked && !(mayBeBanned && banOn([row, column]));
  }
  return { ...lines, isOpen: isEmptyBoard(board) ? () => true : isOpen };
}

export function openLines(given: readonly number[]): Pick<OpenLines, "rows" | "columns"> {
  const isTaken = new Uint8Array(given.length);
  for (const column of given) if (column !== OPEN) isTaken[column] = 1;
  const [rows, columns]: number[][] = [[], []];
  for (let line = 0; line < given.length; line++) {
    if (given[line] === OPEN) rows.push(line);
    if (!isTaken[line]) columns.push(line);
  }
  return { rows, columns };
}

/** The whole solution in which open row number i has open column number `placed(i)`. */
export function completed(
  { given, rows, columns }: OpenLines,
  placed: (i: number) => number,
): number[] {
  const solution = given.slice();
  for (let i = 0; i < rows.length; i++) solution[rows[i]] = columns[placed(i)];
  return solution;
}

function firstClash({ size, queens }: FullBoard): string {
  // Among so many, two share a row.
  const enough = withoutRepeats(queens, size).slice(0, size + 1);
  return describeClash(clashesAmong(enough, size)[0], size);
}
