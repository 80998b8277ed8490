// Counts each color of the board on its own, and multiplies. docs/methods.md explains the idea and
// docs/split.md the design. A piece is a row set: the rows of the queens on even squares.

import type { Method } from "../method.ts";
import { chunkCount, chunkOf, isRowSet } from "./chunks.ts";
import { rowSetCost } from "./cost.ts";
import { layoutOf } from "./layout.ts";
import { allLines } from "./lines.ts";
import { planSplit } from "./plan.ts";
import { hasRowSets, rowSetsOfChunk } from "./selection.ts";
import { sumRowSets } from "./sum.ts";

export const split: Method = {
  /** Sets of lines are 32-bit integers, and a color's diagonals must leave 4 of 64 bits free. */
  maxN: 30,
  plan: (puzzle, options) => planSplit(layoutOf(puzzle), options),
  pieces(puzzle) {
    const layout = layoutOf(puzzle);
    const { n } = layout;
    return {
      chunkCount: chunkCount(n),
      isPiece: (rows) => rows <= allLines(n) && isRowSet(layout, rows),
      chunkOf: (rows) => chunkOf(n, rows),
      piecesOf: (chunk) => rowSetsOfChunk(layout, chunk),
      hasPieces: (chunk) => hasRowSets(layout, chunk),
      costOf: (rows) => rowSetCost(layout, rows),
    };
  },
  countPieces: (puzzle, rowSets) => sumRowSets(layoutOf(puzzle), rowSets),
  async sampler(puzzle) {
    const [{ randomJobs }, { timeJob }] = await Promise.all([
      import("./random-jobs.ts"),
      import("./time-job.ts"),
    ]);
    return {
      randomJobs: (chunks) => randomJobs(layoutOf(puzzle), chunks),
      timeJob: (job) => timeJob(layoutOf(puzzle), job),
    };
  },
};
