// A board as a line of JSON Lines.

import { InvalidInputError } from "../errors.ts";
import { type Board, isId } from "./board.ts";

/** JSON.parse would keep only the last. */
const REPEATED_FIELD = /"(size|queens|blocked|diagonals)"\s*:.*"\1"\s*:/;

/** What it returns is not checked yet. */
export function parseBoardLine(line: string): unknown {
  const repeated = REPEATED_FIELD.exec(line);
  if (repeated) throw new InvalidInputError(`${repeated[1]} is given twice`);
  try {
    return JSON.parse(line);
  } catch (error) {
    throw new InvalidInputError(`a line must be one whole JSON value: ${(error as Error).message}`);
  }
}

/** To spread into an answer. Even a faulty board may have one. */
export function idOf(board: unknown): Pick<Board, "id"> {
  const id = (board as Board | null | undefined)?.id;
  return isId(id) ? { id } : {};
}
