// Cuts a search into pieces: the ways to pick an open square in each of a few fixed rows. Saved
// work depends on this definition, which docs/search.md gives, so it never changes.

import { indicesOf, type Puzzle } from "../../board/puzzle.ts";
import { oncePer } from "../once-per.ts";
import type { Closed } from "./searcher.ts";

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

/** One number for all pieces from `first` up to `end`. It is negative, and never saved. */
export function mergedPieces(first: number, end: number): number {
  return -(end * 2 ** MOST_PIECE_BITS + first);
}

export function isMerged(pieces: readonly number[]): boolean {
  return pieces[0] < 0;
}

/**
 * Covers a job's pieces with few searches. Each is told only which squares to keep off, so it
 * still fills the cut's rows whenever that suits it.
 */
export function* searchesFor(cut: Cut, pieces: readonly number[]): Generator<Closed> {
  if (isMerged(pieces)) {
    const [end, first] = [
      Math.floor(-pieces[0] / 2 ** MOST_PIECE_BITS),
      -pieces[0] % 2 ** MOST_PIECE_BITS,
    ];
    yield* searchesInRange(cut, first, end);
    return;
  }
  const ascending = Int32Array.from(pieces).sort();
  for (let at = 0; at < ascending.length; ) {
    const first = ascending[at];
    while (ascending[++at] <= ascending[at - 1] + 1);
    yield* searchesInRange(cut, first, ascending[at - 1] + 1);
  }
}

function* searchesInRange({ digits }: Cut, start: number, end: number): Generator<Closed> {
  if (digits.length === 0) yield [];
  for (let first = start; first < end && digits.length > 0; ) {
    // The coarsest digit that can step from here. The ones before it are fixed, those after free.
    const level = digits.findIndex(({ stride }) => first % stride === 0 && first + stride <= end);
    const { columns, stride } = digits[level];
    const steps = Math.min(
      Math.floor((end - first) / stride),
      columns.length - digitOf(first, digits[level]),
    );
    yield digits.slice(0, level + 1).flatMap((digit, index) => {
      const lowest = digitOf(first, digit);
      const closed = digit.columns.toSpliced(lowest, index === level ? steps : 1);
      return closed.map((column) => [digit.row, column] as const);
    });
    first += steps * stride;
  }
}

function digitOf(piece: number, { columns, stride }: Digit): number {
  return Math.floor(piece / stride) % columns.length;
}
