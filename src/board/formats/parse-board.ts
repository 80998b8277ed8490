import { checkKeys, checkWholeNumber } from "../../checks.ts";
import { InvalidInputError } from "../../errors.ts";
import type { FullBoard } from "../board.ts";
import { checkBoardSize } from "../square.ts";
import { type Entry, failAt } from "./entry.ts";
import { readEntries } from "./read.ts";

export { MAX_FILE_BYTES } from "./read.ts";

export interface ParseBoardOptions {
  /** Keeps only the first so many of the file's excluded diagonals. */
  readonly diagonals?: number;
  /** Needed for squares' names that are not a whole solution. Other formats must agree with it. */
  readonly size?: number;
  /** Used only if neither `size` nor the text gives the size. It need not agree with either. */
  readonly defaultSize?: number;
}

const OPTIONS = ["diagonals", "size", "defaultSize"];

/** Reads a board in any format of docs/formats.md, or throws `InvalidInputError` with the line. */
export function parseBoard(text: string, options: ParseBoardOptions = {}): FullBoard {
  checkOptions(options);
  const { defaultSize } = options;
  const entries = readEntries(text, { wanted: "board", size: options.size, defaultSize });
  const { line, size, queens, blocked, diagonals } = onlyOne(entries);
  if (options.size !== undefined && options.size !== size) {
    failAt(line, `the board is ${size} x ${size}, but the size given is ${options.size}`);
  }
  const { diagonals: kept = diagonals.length } = options;
  const advice = ` (the file has ${diagonals.length})`;
  checkWholeNumber("the number of diagonals to keep", kept, 0, diagonals.length, advice);
  return { size, queens, blocked, diagonals: diagonals.slice(0, kept) };
}

function checkOptions(options: unknown): void {
  checkKeys("options", "an option", options, OPTIONS);
  for (const name of ["size", "defaultSize"]) {
    if (options[name] !== undefined) checkBoardSize(options[name], name);
  }
}

function onlyOne([first, second]: Iterable<Entry>): Entry {
  if (!first) throw new InvalidInputError("the file is an empty list, with no board in it");
  if (second) failAt(second.line, "a second board starts here, but only one can be read");
  return first;
}
