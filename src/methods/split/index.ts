// Counts each color of the board on its own, and multiplies. docs/methods.md explains the idea and
// docs/split.md the design. A piece is a row set: the rows of the queens on even squares.

import type { Method } from "../method.ts";
import { planSplit } from "./plan.ts";
import { sumRowSets } from "./sum.ts";

export { chunkCount } from "./chunks.ts";

export const split: Method = {
  /** Sets of lines are 32-bit integers, and a color's diagonals must leave 4 of 64 bits free. */
  maxN: 30,
  plan: (n, { chunks, threads }) => planSplit(n, chunks, threads),
  countPieces: (n, rowSets) => sumRowSets(n, rowSets),
};
