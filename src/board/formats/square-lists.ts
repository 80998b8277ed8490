// Lists of squares that stay small, however large the file.

import type { Square } from "../square.ts";

const SHARED_SIZE = 64;
const shared = new Array<Square | undefined>(SHARED_SIZE * SHARED_SIZE);

/** No board has a use for this many queens. */
export const CROWD = 100_000;

/** Small boards share their squares: the solutions of n = 14 would otherwise hold five million. */
export function squareAt(row: number, column: number): Square {
  if (row >= SHARED_SIZE || column >= SHARED_SIZE) return [row, column];
  const index = row * SHARED_SIZE + column;
  shared[index] ??= Object.freeze([row, column] as const);
  return shared[index];
}

/** Adds a queen, in reading order. In a crowd, two of a row are enough to show its clash. */
export function addQueen(queens: Square[], row: number, column: number): void {
  if (queens.length < CROWD || queens[queens.length - 2][0] !== row) {
    queens.push(squareAt(row, column));
  }
}

/** Collects squares of a board, each once. */
export class SquareSet {
  readonly squares: Square[] = [];
  private readonly size: number;
  // A table for each row that is used, since a Set is too slow for millions of squares.
  private readonly rows: (Uint8Array | undefined)[];

  constructor(size: number) {
    this.size = size;
    this.rows = new Array(size);
  }

  add(row: number, column: number): void {
    this.rows[row] ??= new Uint8Array(this.size);
    if (this.rows[row][column]) return;
    this.rows[row][column] = 1;
    this.squares.push(squareAt(row, column));
  }
}
