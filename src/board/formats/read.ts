// Hands a text to the reader of the format that its first line of data has.

import { refuse } from "../../checks.ts";
import { InvalidInputError } from "../../errors.ts";
import { readAlgebraic } from "./algebraic.ts";
import { columnListsOf, readColumnLists } from "./columns.ts";
import { type Entry, entryOf, failAt, NO_SQUARES, quote, type Request } from "./entry.ts";
import { readFens } from "./fen.ts";
import { readGrids } from "./grid.ts";
import { readJson } from "./json.ts";
import { dataOf, isData, isHeading, type Line, linesOf } from "./lines.ts";
import { readParams } from "./params.ts";
import { Scanner } from "./scanner.ts";
import { StatedSizes } from "./stated-sizes.ts";

const MEGABYTE = 2 ** 20;
export const MAX_FILE_BYTES = 64 * MEGABYTE;
const TITLES_KEPT = 10;

/** The boards of a text, read lazily: a fault further down throws when it is reached. */
export function readEntries(text: string, request: Request): Iterable<Entry> {
  if (typeof text !== "string") refuse("the text", "a string", text);
  // A character takes at least a byte. Whoever holds the bytes can check them exactly.
  if (text.length > MAX_FILE_BYTES) {
    throw new InvalidInputError(`the file is over the limit of ${MAX_FILE_BYTES / MEGABYTE} MB`);
  }
  // Anywhere else, a lone # is an empty comment.
  if (text.trim() === "#") return [entryOf(1, 1, { blocked: [[0, 0]] })];
  const sizes = new StatedSizes();
  return sizes.checking(readFormat(new Scanner(text), sizes, request));
}

function readFormat(top: Scanner, sizes: StatedSizes, request: Request): Iterable<Entry> {
  const first = firstDataLine(linesOf(top));
  const start = scannerAt(top, first.number);
  const lines = () => sizes.noting(linesOf(top));
  const data = () => dataOf(sizes.noting(linesOf(start)), request.wanted);
  const titles = titlesAbove(first, lines());
  switch (first.kind) {
    case "size":
    case "params":
      return [readParams(start)];
    case "json":
      return readJson(start, request);
    case "row":
      return readGrids(lines(), first, request);
    case "fen":
      return readFens(data());
    case "columns":
      return readColumnLists(() => columnListsOf(data()), request);
    case "algebraic":
      return readAlgebraic(data, first.number, titles, {
        ...request,
        size: sizes.first ?? request.size,
      });
    case "no-squares":
      return readEmptyBoards(data());
    default:
      failAt(first.number, `${quote(first.text)} is not the start of a board in any known format`);
  }
}

/** "n = 8" is data unless a board in another format follows it. */
function firstDataLine(lines: Iterable<Line>): Line {
  let size: Line | undefined;
  let other: Line | undefined;
  for (const line of lines) {
    if (line.kind === "params") return size ?? line;
    if (isData(line)) return line;
    if (line.kind === "size") size ??= line;
    else if (line.text[0] !== "#") other ??= line;
  }
  if (size) return size;
  if (other) failAt(other.number, `found no board, only text such as ${quote(other.text)}`);
  throw new InvalidInputError("the file is empty, or has only comments");
}

/** Reads up to the data, so that the stated sizes are known, and keeps the nearest titles. */
function titlesAbove(first: Line, lines: Iterable<Line>): Line[] {
  const titles: Line[] = [];
  for (const line of lines) {
    if (line.number >= first.number) break;
    if (isHeading(line) && titles.push(line) > TITLES_KEPT) titles.shift();
  }
  return titles;
}

function scannerAt(top: Scanner, line: number): Scanner {
  const scanner = top.fork();
  while (scanner.skipSpace() && scanner.line < line) scanner.restOfLine();
  return scanner;
}

function* readEmptyBoards(lines: Iterable<Line>): Generator<Entry> {
  for (const { number, text } of lines) {
    if (text !== NO_SQUARES) {
      failAt(number, `unexpected ${quote(text)} below "${NO_SQUARES}", the board of size 0`);
    }
    yield entryOf(number, 0);
  }
}
