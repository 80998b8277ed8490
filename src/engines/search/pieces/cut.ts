// Cuts a search into pieces: the ways to pick an open square in each of a few fixed rows. Saved
// work depends on this definition, which docs/search.md gives, so it never changes.

import { MAX_BOARD_SIZE } from "../../../board/board.ts";
import { indicesOf, openColumns, type Puzzle } from "../../../board/puzzle.ts";
import type { Numbering } from "../../../work/work.ts";
import { evenPieces, oncePer } from "../../planning.ts";

/** A cut has up to 2 pieces to the power of the open rows, or of this. */
const MOST_PIECE_BITS = 20;
const MOST_CHUNKS = 4096;

/** A row of the cut is a digit of a piece's number. */
export interface Digit {
  /** Indices among the open rows, and among the open columns. */
  readonly row: number;
  readonly columns: readonly number[];
  /** What a step of this digit adds to the number. */
  readonly stride: number;
}

export interface Cut {
  /** The most significant first. */
  readonly digits: readonly Digit[];
  readonly pieces: number;
  readonly piecesPerChunk: number;
}

export const cutOf = oncePer(({ open }: Puzzle): Cut => {
  const fewestFirst = open
    .map((squares, row) => ({ row, columns: indicesOf(squares) }))
    .filter(({ columns }) => columns.length > 1)
    .sort((a, b) => a.columns.length - b.columns.length || a.row - b.row);
  const mostPieces = 2 ** Math.min(open.length, MOST_PIECE_BITS);
  const taken = [];
  let [pieces, chunks] = [1, 1];
  for (const row of fewestFirst) {
    if (pieces * row.columns.length > mostPieces) break;
    pieces *= row.columns.length;
    if (pieces <= MOST_CHUNKS) chunks = pieces;
    taken.push({ ...row, ways: pieces });
  }
  const digits = taken.map(({ row, columns, ways }) => ({ row, columns, stride: pieces / ways }));
  return { digits, pieces, piecesPerChunk: pieces / chunks };
});

export const cutPieces: Numbering = {
  name: "search",
  maxN: MAX_BOARD_SIZE,
  pieces(puzzle) {
    const { pieces, piecesPerChunk } = cutOf(puzzle);
    return evenPieces(pieces / piecesPerChunk, piecesPerChunk);
  },
  async recount(puzzle, piece) {
    const open = puzzle.rows.map((row, i) => ({ row, columns: openColumns(puzzle, i) }));
    return (await import("./recount.ts")).recountCutPiece(open, piece);
  },
};
