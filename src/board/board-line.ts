// A board as a line of JSON Lines.

import { InvalidInputError } from "../errors.ts";
import { type Board, type FullBoard, fullBoard, isId } from "./board.ts";

/** JSON.parse would keep only the last. */
const REPEATED_FIELD = /"(size|queens|blocked|diagonals|id)"\s*:.*"\1"\s*:/s;

/** What it returns is not checked yet. */
export function parseBoardLine(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch (error) {
    throw new InvalidInputError(`a line must be one whole JSON value: ${(error as Error).message}`);
  }
}

/** Checks what `parseBoardLine` made of the line. */
export function boardOfLine(given: unknown, line: string): FullBoard {
  const board = fullBoard(given);
  const repeated = REPEATED_FIELD.exec(line);
  if (repeated) throw new InvalidInputError(`${repeated[1]} is given twice`);
  return board;
}

/** To spread into an answer. Even a faulty board may have one. */
export function idOf(board: unknown): Pick<Board, "id"> {
  const id = (board as Board | null | undefined)?.id;
  return isId(id) ? { id } : {};
}
