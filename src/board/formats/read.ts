// Tells a text's format by its first line of data, and hands it to that format's reader.

import { checkWholeNumber, refuse } from "../../checks.ts";
import { InvalidInputError } from "../../errors.ts";
import { MAX_BOARD_SIZE } from "../board.ts";
import { readAlgebraic } from "./algebraic.ts";
import { columnListsOf, readColumnLists } from "./columns.ts";
import { type Entry, entryOf, failAt, NO_SQUARES, quote, type Request } from "./entry.ts";
import { readFens } from "./fen.ts";
import { readGrids } from "./grid.ts";
import { readJson } from "./json.ts";
import { isFileLetters, isMostlySquares, isTitle, type Line, linesOf, sampleOf } from "./lines.ts";
import { readParams } from "./params.ts";
import { Scanner } from "./scanner.ts";

const MEGABYTE = 2 ** 20;
export const MAX_FILE_BYTES = 64 * MEGABYTE;

const PARAMS = /^(?:letting\b|language\s+essence|[a-z]\w*\s*=|(?:n|blocks|init|\w*diags)\s+be\b)/i;
const SIZE = /^(?:n|size)\s*=[^[]*$/i;
/** One bracketed list a line is read as text, which lets spaces stand for the commas. */
const COLUMNS = /^\d|^\(\s*\d|^\[\s*\d[^\]]*\]/;
const FEN = /^\w*\/|^[q1]\s+[wb]\b/i;
const ALGEBRAIC = /^[a-z]{1,3}\d/i;

/** The boards of a text, read lazily: a fault further down throws when it is reached. */
export function readEntries(text: string, request: Request): Iterable<Entry> {
  if (typeof text !== "string") refuse("the text", "a string", text);
  if (request.size !== undefined) checkWholeNumber("size", request.size, 0, MAX_BOARD_SIZE);
  // A character takes at least a byte. Whoever holds the bytes can check them exactly.
  if (text.length > MAX_FILE_BYTES) {
    throw new InvalidInputError(`the file is over the limit of ${MAX_FILE_BYTES / MEGABYTE} MB`);
  }
  const top = new Scanner(text);
  const first = firstDataLine(top);
  const start = scannerAt(top, first.number);
  const lines = () => linesOf(start, first.isUnderText);
  const sample = sampleOf(first.text);
  if (sample === NO_SQUARES) return readEmptyBoards(lines());
  if (PARAMS.test(sample)) return [readParams(start)];
  if (FEN.test(sample)) return readFens(lines());
  if (ALGEBRAIC.test(sample)) return readAlgebraic(lines, first.number, request);
  if (COLUMNS.test(first.text) && !isMostlySquares(sample)) {
    return readColumnLists(() => columnListsOf(lines()), request);
  }
  if (/^[[{]/.test(sample)) return readJson(start, request);
  if (/[._q♕♛*#x]/i.test(sample)) return readGrids(lines(), request);
  failAt(first.number, `${quote(first.text)} is not the start of a board in any known format`);
}

function firstDataLine(top: Scanner): Line {
  let title: Line | undefined;
  // Two kinds of line depend on whether a grid follows: "n = 8" is a title only if one does, and
  // "####" is a comment only if none does.
  let size: Line | undefined;
  let hashes: Line | undefined;
  for (const line of linesOf(top)) {
    const sample = sampleOf(line.text);
    if (!size && SIZE.test(sample)) size = line;
    else if (PARAMS.test(sample)) return size ?? line;
    else if (!/[^#]/.test(line.text)) hashes ??= line;
    else if (isTitle(sample) || isFileLetters(line.text)) title ??= line;
    else return (isMostlySquares(sample) ? hashes : size) ?? line;
  }
  const only = size ?? hashes;
  if (only) return only;
  if (title) failAt(title.number, `found no board, only text such as ${quote(title.text)}`);
  throw new InvalidInputError("the file is empty, or has only comments");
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
