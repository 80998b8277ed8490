// Counts each color of the board on its own, and multiplies. docs/methods.md explains the idea and
// docs/split.md the design.

import type { SyncCounter } from "../../work/work.ts";
import { layoutOf } from "./pieces/layout.ts";
import { rowSetPieces } from "./pieces/row-sets.ts";
import { planSplit, type SplitJob } from "./plan.ts";
import { sumBatches, sumRowSets } from "./sum.ts";

export const split = {
  name: "split",
  numbering: rowSetPieces,
  plan: (puzzle, chunks?) => planSplit(layoutOf(puzzle), chunks),
  count: (puzzle, { pieces, batch }: SplitJob) =>
    batch ? sumBatches(layoutOf(puzzle), [batch], pieces) : sumRowSets(layoutOf(puzzle), pieces),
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
} satisfies SyncCounter;
