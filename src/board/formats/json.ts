// JSON: objects (PyCSP3's, or this package's own), LeetCode 51's rows and column lists. Each may
// stand alone or in a list.

import { BOARD_FIELDS, type Diagonal } from "../board.ts";
import { type ColumnList, readColumnLists } from "./columns.ts";
import { checkSize, type Entry, entryOf, failAt, quote, type Request } from "./entry.ts";
import {
  DIAGONAL_KEYS,
  readDiagonals,
  readObject,
  readSize,
  readSquares,
  required,
} from "./fields.ts";
import { addRow, entryOfRows, type Row, withoutSpaces } from "./rows.ts";
import type { Scanner } from "./scanner.ts";
import { LABEL } from "./titles.ts";

const PYCSP3_KEYS = ["n", "blocks"];
const NUMBERING = { base: 0, firstRow: "top" } as const;

export function readJson(start: Scanner, request: Request): Iterable<Entry> {
  // What follows the opening brackets tells the formats apart.
  const probe = start.fork();
  probe.token(LABEL);
  let depth = 0;
  while (depth < 2 && probe.take("[")) depth++;
  if (probe.peek() === "{") return each(start, depth > 0, readBoardObject);
  const isList = depth > 1 || probe.peek() === "]";
  if (probe.isAtString()) return each(start, isList, (scanner) => readRows(scanner, request));
  return readColumnLists(() => each(start, isList, readColumns), request);
}

/** Reads the boards of each value in the file, which has several if it is JSON Lines. */
function* each<T>(
  start: Scanner,
  isList: boolean,
  read: (scanner: Scanner) => T,
): Generator<T, void> {
  const scanner = start.fork();
  while (scanner.peek()) {
    scanner.token(LABEL);
    if (!isList) yield read(scanner);
    else for (let more = scanner.open(); more; more = scanner.next()) yield read(scanner);
  }
}

function readColumns(scanner: Scanner): ColumnList {
  scanner.peek();
  const { line } = scanner;
  const columns: number[] = [];
  for (let more = scanner.open(); more; more = scanner.next()) {
    checkSize(line, columns.push(scanner.wholeNumber()));
  }
  return { line, columns };
}

function readRows(scanner: Scanner, request: Request): Entry {
  scanner.peek();
  const { line } = scanner;
  const rows: Row[] = [];
  for (let more = scanner.open(); more; more = scanner.next()) {
    const cells = withoutSpaces(scanner.string());
    addRow(rows, scanner.line, cells);
  }
  return entryOfRows(line, rows, request);
}

function readBoardObject(scanner: Scanner): Entry {
  scanner.peek();
  const { line } = scanner;
  const fields = readObject(scanner, [...PYCSP3_KEYS, ...BOARD_FIELDS]);
  const keys = fields.has("n") ? PYCSP3_KEYS : BOARD_FIELDS;
  const size = readSize(required(fields, fields.has("blocks") ? "n" : keys[0], line));
  for (const [key, value] of fields) {
    if (!keys.includes(key)) {
      const kinds = `${PYCSP3_KEYS.join(" and ")}, or ${BOARD_FIELDS.join(", ")}`;
      failAt(value.line, `${key} does not go with ${keys[0]}: the keys are ${kinds}`);
    }
  }
  return entryOf(line, size, {
    queens: readSquares(fields.get("queens"), size, NUMBERING),
    blocked: readSquares(fields.get("blocked") ?? fields.get("blocks"), size, NUMBERING),
    diagonals: readDiagonals(fields.get("diagonals"), size, readDiagonal),
  });
}

function readDiagonal(scanner: Scanner): Diagonal {
  const fields = readObject(scanner, DIAGONAL_KEYS);
  const { line } = scanner;
  const direction = required(fields, "direction", line).string().toLowerCase();
  if (direction !== "rising" && direction !== "falling") {
    failAt(line, `a diagonal's direction must be rising or falling, got ${quote(direction)}`);
  }
  return { direction, index: required(fields, "index", line).wholeNumber() };
}
