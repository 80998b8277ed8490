// A board drawn as rows of characters, top row first, as text grids and LeetCode's JSON have it.

import { MAX_BOARD_SIZE, MAX_OPEN_ROWS } from "../board.ts";
import type { Square } from "../square.ts";
import { BLOCKED, LEGEND, QUEENS, SQUARES } from "./alphabet.ts";
import { checkSize, type Entry, entryOf, failAt, quote, type Request } from "./entry.ts";
import { addQueen, squareAt } from "./square-lists.ts";

export interface Row {
  readonly line: number;
  /** One character a square. */
  readonly cells: string;
}

const QUEEN_CODES = new Set([...QUEENS].map((queen) => queen.charCodeAt(0)));
const FIRST_QUEEN = new RegExp(`[${QUEENS}]`);
const UNKNOWN = new RegExp(`[^${SQUARES}]`, "u");

/** Stops just past the widest row that is allowed, so a huge line is refused at little cost. */
export function withoutSpaces(text: string): string {
  return text.split(/\s+/, MAX_BOARD_SIZE + 2).join("");
}

/** Adds a row to those above it, unless it has a stray character or another width. */
export function addRow(rows: Row[], line: number, cells: string): void {
  const [unknown] = UNKNOWN.exec(cells) ?? [];
  if (unknown !== undefined) {
    failAt(line, `unknown character ${quote(unknown)} in ${quote(cells)}; a grid has ${LEGEND}`);
  }
  checkSize(line, Math.max(cells.length, rows.length + 1));
  const [top] = rows;
  if (top && cells.length !== top.cells.length) {
    const other = `the first, on line ${top.line}, has ${top.cells.length}`;
    failAt(line, `this row has ${cells.length} squares, but ${other}`);
  }
  rows.push({ line, cells });
}

export function failNotSquare(rows: readonly Row[], advice = ""): never {
  const [{ line, cells }] = rows;
  const shape = `is ${cells.length} wide and ${rows.length} high`;
  failAt(line, `the grid that starts here ${shape}, but a board is square${advice}`);
}

export function entryOfRows(line: number, rows: readonly Row[], { wanted }: Request): Entry {
  const size = rows.length;
  if (size > 0 && rows[0].cells.length !== size) failNotSquare(rows);
  const queens: Square[] = [];
  rows.forEach(({ cells }, row) => {
    const first = cells.search(FIRST_QUEEN);
    for (let column = first; first >= 0 && column < size; column++) {
      if (QUEEN_CODES.has(cells.charCodeAt(column))) addQueen(queens, row, column);
    }
  });
  // No queen of a drawn solution can be on a square that is drawn as blocked.
  const blocked = wanted === "board" ? blockedOf(line, rows, queens) : [];
  return entryOf(line, size, { queens, blocked });
}

/** On a large board, leaves out the millions of squares that a queen's row or column rules out. */
function blockedOf(line: number, rows: readonly Row[], queens: readonly Square[]): Square[] {
  const linesLeft = (axis: 0 | 1) => {
    const taken = new Set(rows.length > MAX_OPEN_ROWS ? queens.map((queen) => queen[axis]) : []);
    return [...rows.keys()].filter((index) => !taken.has(index));
  };
  const [openRows, openColumns] = [linesLeft(0), linesLeft(1)];
  if (openRows.length > MAX_OPEN_ROWS) {
    const limit = `the limit is ${MAX_OPEN_ROWS}`;
    failAt(line, `the grid has ${openRows.length} rows without a queen, and ${limit}`);
  }
  return openRows.flatMap((row) =>
    openColumns
      .filter((column) => BLOCKED.includes(rows[row].cells[column]))
      .map((column) => squareAt(row, column)),
  );
}
