// Reads a pasted board. As a worker, the file formats are downloaded only when they are needed.

import { expose } from "comlink";
import { bansOf, InvalidInputError, parseBoard } from "nqueens";
import { DEFAULTS, type ExploreState, LARGEST_N } from "../address.ts";
import { allSquares, inReadingOrder } from "../board/squares.ts";

/** Far more than any board of 16 takes. */
const MOST_CHARACTERS = 100_000;
const MINIZINC_MODEL = /^ *(?:int *:|include "|constraint |solve |array *\[)/m;

/** Excluded diagonals become blocked squares. `n` is the size for a text that does not show its own. */
function pasted(text: string, n: number, format?: string): ExploreState {
  if (text.trim() === "") throw new InvalidInputError("the box is empty");
  if (text.length > MOST_CHARACTERS)
    throw new InvalidInputError("the text is too long for a board of this page");
  if (MINIZINC_MODEL.test(text))
    throw new InvalidInputError("this is a MiniZinc model. Paste only its data, such as n = 8;");
  const board = parseBoard(text, { defaultSize: n, format });
  const { size, queens } = board;
  if (size < 1 || size > LARGEST_N.explore) {
    throw new InvalidInputError(
      `this board is ${size} × ${size}, and the page takes 1 to ${LARGEST_N.explore}. The nqueens command takes larger ones`,
    );
  }
  const banOn = bansOf(board);
  return {
    ...DEFAULTS.explore,
    n: size,
    queens: inReadingOrder(queens, size),
    blocked: allSquares(size).filter(banOn),
  };
}

export type Pasted = typeof pasted;
expose(pasted);
