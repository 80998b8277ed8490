// Column lists: for each row from the top, the column of its queen, from 0 or from 1.

import { MAX_BOARD_SIZE } from "../board.ts";
import { checkSize, type Entry, entryOf, failAt, quote, type Request } from "./entry.ts";
import type { Line } from "./lines.ts";
import { squareAt } from "./square-lists.ts";

export interface ColumnList {
  readonly line: number;
  readonly columns: readonly number[];
}

/** Shorter runs are never solutions, and "10" or "12" is more likely meant as a size. */
const RUN_OF_DIGITS = /^\d{4,10}$/;

export function* columnListsOf(lines: Iterable<Line>): Generator<ColumnList> {
  for (const { number: line, text } of lines) yield { line, columns: columnsOf(line, text) };
}

function columnsOf(line: number, text: string): number[] {
  if (RUN_OF_DIGITS.test(text)) return Array.from(text, Number);
  const list = /^\[[^\]]*\][,;]?$|^\([^)]*\)[,;]?$/.test(text)
    ? text.slice(1, /[,;]$/.test(text) ? -2 : -1)
    : text;
  const [unknown] = /[^\d\s,;]/u.exec(list) ?? [];
  if (unknown !== undefined) {
    failAt(line, `unknown character ${quote(unknown)} in the column list ${quote(text)}`);
  }
  if (/(?:^|[,;])\s*[,;]\s*\d/.test(list)) failAt(line, `a column is left out of ${quote(text)}`);
  const columns = list
    .trim()
    .split(/[\s,;]+/, MAX_BOARD_SIZE + 1)
    .filter(Boolean)
    .map(Number);
  checkSize(line, columns.length);
  if (columns.length === 1 && columns[0] > 1) {
    failAt(line, `${quote(text)} is not a column list; write an empty board as "n = 8"`);
  }
  return columns;
}

/** Calls `lists` twice: first to find the index base, which is the same for the whole file. */
export function* readColumnLists(
  lists: () => Iterable<ColumnList>,
  { wanted }: Request,
): Generator<Entry> {
  const { base, shownAt } = findBase(lists());
  for (const { line, columns } of lists()) {
    const size = columns.length;
    const queens = columns.map((column, row) => {
      if (column < base || column >= size + base) {
        const range = `a list of ${size} has columns ${base} to ${size - 1 + base}`;
        const reason = shownAt === line ? "" : `, as line ${shownAt} counts from ${base}`;
        failAt(line, `column ${column} is off the board: ${range}${reason}`);
      }
      return squareAt(row, column - base);
    });
    if (wanted === "board" && columns.indexOf(0) !== columns.lastIndexOf(0)) {
      failAt(line, "the repeated 0 could be the first column or an empty row; use a grid or FEN");
    }
    yield entryOf(line, size, { queens });
  }
}

function findBase(lists: Iterable<ColumnList>): { base: number; shownAt?: number } {
  let unclear: number | undefined;
  for (const { line, columns } of lists) {
    if (columns.includes(0)) return { base: 0, shownAt: line };
    if (columns.some((column) => column >= columns.length)) return { base: 1, shownAt: line };
    if (columns.length > 0) unclear ??= line;
  }
  if (unclear === undefined) return { base: 0 };
  const cause = "a column is repeated, and nothing shows whether columns count from 0 or from 1";
  failAt(unclear, `${cause}; use a grid or FEN`);
}
