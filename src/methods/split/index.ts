// Counts each color of the board on its own, and multiplies. docs/methods.md explains the idea and
// docs/split.md the design. A piece is a row set: the rows of the queens on even squares.

import type { Method } from "../method.ts";
import { chunkCount, chunkOf, isRowSet } from "./chunks.ts";
import { rowSetCost } from "./cost.ts";
import { allLines } from "./lines.ts";
import { planSplit } from "./plan.ts";
import { hasRowSets, rowSetsOfChunk } from "./selection.ts";
import { sumRowSets } from "./sum.ts";

export { chunkCount };

export const split: Method = {
  /** Sets of lines are 32-bit integers, and a color's diagonals must leave 4 of 64 bits free. */
  maxN: 30,
  plan: planSplit,
  pieces: (n) => ({
    chunkCount: chunkCount(n),
    isPiece: (rows) => rows <= allLines(n) && isRowSet(n, rows),
    chunkOf: (rows) => chunkOf(n, rows),
    piecesOf: (chunk) => rowSetsOfChunk(n, chunk),
    hasPieces: (chunk) => hasRowSets(n, chunk),
    costOf: (rows) => rowSetCost(n, rows),
  }),
  countPieces: (n, rowSets) => sumRowSets(n, rowSets),
};
