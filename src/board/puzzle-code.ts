// A puzzle as one word, for checkpoints, the queue and worker threads. docs/checkpoint-format.md
// specifies it, and it never changes.

import { MAX_BOARD_SIZE, MAX_OPEN_ROWS } from "./board.ts";
import { emptyPuzzle, firstBits, newPuzzle, OPEN, type Puzzle } from "./puzzle.ts";

export const EMPTY_CODE = "empty";
/** Each row takes a given queen's "qfff." or, for up to 64 of them, 16 digits and a dot. */
export const LONGEST_CODE = 5 * MAX_BOARD_SIZE + 17 * MAX_OPEN_ROWS;

/** A worker gets the same code with each job, and so keeps all that is cached for its puzzle. */
let last: { code: string; puzzle: Puzzle } | undefined;

export function encodePuzzle(puzzle: Puzzle): string {
  const { given, open, isEmpty } = puzzle;
  if (isEmpty) return EMPTY_CODE;
  let openRow = 0;
  return given
    .map((column) => (column === OPEN ? open[openRow++].toString(16) : `q${column.toString(16)}`))
    .join(".");
}

/** Undefined for what `encodePuzzle` would not write. */
export function decodePuzzle(n: number, code: string): Puzzle | undefined {
  if (code === EMPTY_CODE) return n <= MAX_OPEN_ROWS ? emptyPuzzle(n) : undefined;
  if (last?.code === code && last.puzzle.n === n) return last.puzzle;
  const items = code.length <= LONGEST_CODE ? code.split(".") : [];
  const isItem = (item: string): boolean => /^(q[\da-f]{1,3}|[\da-f]{1,16})$/.test(item);
  if (n === 0 || n > MAX_BOARD_SIZE || items.length !== n || !items.every(isItem)) return undefined;

  const given = items.map((item) => (item[0] === "q" ? Number.parseInt(item.slice(1), 16) : OPEN));
  const open = items.filter((item) => item[0] !== "q").map((item) => BigInt(`0x${item}`));
  const puzzle = newPuzzle(given, open);
  const isSound =
    open.length <= MAX_OPEN_ROWS &&
    puzzle.columns.length === open.length &&
    open.every((squares) => squares <= firstBits(open.length)) &&
    encodePuzzle(puzzle) === code;
  last = isSound ? { code, puzzle } : undefined;
  return last?.puzzle;
}
