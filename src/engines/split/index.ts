// Counts each color of the board on its own, and multiplies. docs/methods.md explains the idea and
// docs/split.md the design.

import type { SyncEngine } from "../../work/work.ts";
import { batchesOfPieces } from "./batches.ts";
import { layoutOf } from "./pieces/layout.ts";
import { rowSetPieces } from "./pieces/row-sets.ts";
import { planSplit, type SplitJob } from "./plan.ts";
import { sumBatches } from "./sum.ts";

/** The plain recount of a row set takes about five times as long with each, and here some seconds. */
const MOST_ROWS_FOR_PLAIN = 24;

export const split = {
  name: "split",
  numbering: rowSetPieces,
  plan: (puzzle, chunks?) => planSplit(layoutOf(puzzle), chunks),
  count(puzzle, { pieces, batch }: SplitJob, onShare?) {
    const layout = layoutOf(puzzle);
    const batches = batch ? [batch] : batchesOfPieces(layout, pieces);
    return sumBatches(layout, batches, pieces, { onShare });
  },
  async recountIfLong(puzzle, piece, onShare) {
    if (puzzle.rows.length <= MOST_ROWS_FOR_PLAIN) return undefined;
    return (await import("./swapped.ts")).recountSwapped(layoutOf(puzzle), piece, onShare);
  },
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
} satisfies SyncEngine;
