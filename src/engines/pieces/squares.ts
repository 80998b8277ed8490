// The pieces of `squares`. A chunk is a square, numbered row by row among the open lines, and its pieces
// are some fixed parts of the solutions that use it. Saved work depends on this definition, which
// docs/checkpoint-format.md gives, so none of its numbers may be tuned.

import { MAX_BOARD_SIZE } from "../../board/board.ts";
import { indicesOf, type Puzzle } from "../../board/puzzle.ts";
import type { Numbering } from "../../work/work.ts";
import { evenPieces, oncePer } from "../planning.ts";
import { cutOf } from "../search/pieces/cut.ts";
import { MAX_SPLIT_N } from "../split/pieces/row-sets.ts";

const MOST_PARTS = 512;
/** Each open row beyond so many doubles the parts of a split. */
const MOST_ROWS_IN_ONE_PART = 19;

export const squareCount = ({ rows }: Puzzle): number => rows.length ** 2;

export const searchSquarePieces: Numbering = {
  name: "squares-search",
  maxN: MAX_BOARD_SIZE,
  pieces: (puzzle) => evenPieces(squareCount(puzzle), searchParts(puzzle)),
};

/** A part of a search fixes the first few rows of its cut. Any other run of pieces takes longer. */
export function searchParts(puzzle: Puzzle): number {
  const { digits, pieces } = cutOf(puzzle);
  return (
    pieces / (digits.findLast(({ stride }) => pieces / stride <= MOST_PARTS)?.stride ?? pieces)
  );
}

/** The first piece of the cut that is in a part. */
export function startOfPart(puzzle: Puzzle, part: number): number {
  return part * (cutOf(puzzle).pieces / searchParts(puzzle));
}

export const splitSquarePieces: Numbering = {
  name: "squares-split",
  maxN: MAX_SPLIT_N,
  pieces(puzzle) {
    const all = evenPieces(squareCount(puzzle), splitParts(puzzle));
    const hasPieces = (square: number): boolean => squaresToCount(puzzle).includes(square);
    return {
      ...all,
      hasPieces,
      isPiece: (piece) => all.isPiece(piece) && hasPieces(all.chunkOf(piece)),
      piecesOf: (square) => (hasPieces(square) ? all.piecesOf(square) : []),
    };
  },
};

export const splitParts = ({ rows }: Puzzle): number =>
  Math.min(MOST_PARTS, 2 ** Math.max(0, rows.length - MOST_ROWS_IN_ONE_PART));

/** A row set's part is its bits in a few central rows. */
export function partOfRowSet(n: number, parts: number, rows: number): number {
  return (rows >> ((n - Math.log2(parts)) >> 1)) % parts;
}

/** The square that the split counts in this one's place, because an empty board is symmetric. */
export function standIn({ n, isEmpty }: Puzzle, square: number): number {
  if (!isEmpty) return square;
  const [near, far] = [Math.floor(square / n), square % n]
    .map((line) => Math.min(line, n - 1 - line))
    .sort((a, b) => a - b);
  return near * n + far;
}

export const squaresToCount = oncePer((puzzle: Puzzle): number[] =>
  puzzle.open
    .flatMap((open, i) => indicesOf(open).map((j) => i * puzzle.rows.length + j))
    .filter((square) => square === standIn(puzzle, square)),
);
