// What every format's reader takes and gives, and how it says that something is wrong.

import { InvalidInputError } from "../../errors.ts";
import { type FullBoard, MAX_BOARD_SIZE } from "../board.ts";

/** One board of a file, and the line on which it starts, from 1. */
export interface Entry extends FullBoard {
  readonly line: number;
}

export interface Request {
  readonly wanted: "board" | "solutions";
  /** For a format that does not state it. */
  readonly size: number | undefined;
  /** The last resort, if the text does not show its size either. */
  readonly defaultSize?: number;
}

/** Stands for the board of size 0 in the text formats, where it would be a blank line. */
export const NO_SQUARES = "-";

const QUOTED_LENGTH = 24;

export function entryOf(line: number, size: number, parts: Partial<FullBoard> = {}): Entry {
  const { queens = [], blocked = [], diagonals = [] } = parts;
  return { line, size, queens, blocked, diagonals };
}

export function failAt(line: number, cause: string): never {
  throw new InvalidInputError(`line ${line}: ${cause}`);
}

/** Adds the line to the message of a check that knows nothing of files. */
export function atLine<T>(line: number, action: () => T): T {
  try {
    return action();
  } catch (error) {
    if (error instanceof InvalidInputError) failAt(line, error.message);
    throw error;
  }
}

export function quote(text: string): string {
  return JSON.stringify(text.length > QUOTED_LENGTH ? `${text.slice(0, QUOTED_LENGTH)}…` : text);
}

export function checkSize(line: number, size: number): void {
  if (size > MAX_BOARD_SIZE) {
    failAt(line, `the board is larger than the limit of ${MAX_BOARD_SIZE} x ${MAX_BOARD_SIZE}`);
  }
}
