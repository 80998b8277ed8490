// Backtracking that always fills the row or column with the fewest free squares. It suits tight
// boards, where that line mostly has one square or none. docs/search.md explains the design.

import type { Puzzle } from "../../board/puzzle.ts";
import type { SyncEngine } from "../../work/work.ts";
import { roughCostOf } from "./cost.ts";
import { cutOf, cutPieces } from "./pieces/cut.ts";
import { planSearch } from "./plan.ts";
import { runsOf, type SearchJob, visitRuns } from "./runs.ts";

/** The plain recount takes a hundred times as long as the kernel, or more. */
const MOST_COST_FOR_PLAIN = 0.02;

export const search = {
  name: "search",
  numbering: cutPieces,
  plan: planSearch,
  count: sumPieces,
  async recountIfLong(puzzle, piece) {
    const cost = puzzle.rows.length && roughCostOf(puzzle, [[piece, piece + 1]]);
    if (cost <= MOST_COST_FOR_PLAIN) return undefined;
    return (await import("./flipped.ts")).recountFlipped(puzzle, piece);
  },
  sampler: async (puzzle) => (await import("./sampler.ts")).searchSampler(puzzle),
} satisfies SyncEngine;

/** Solutions are counted one at a time, so no sum comes near 2⁵³. */
function sumPieces(puzzle: Puzzle, job: SearchJob): bigint[] {
  // With no open row, the given queens are the one solution.
  if (puzzle.rows.length === 0) return job.pieces.map(() => 1n);
  const digits = job.merged ? [] : cutOf(puzzle).digits;
  const rows = digits.map(({ row }) => row);
  const worthOfColumn = digits.map(({ columns, stride }) =>
    Int32Array.from(puzzle.columns.keys(), (column) => stride * columns.indexOf(column)),
  );
  // Only the pages that are touched take time or memory.
  const sums = new Float64Array(digits.length ? cutOf(puzzle).pieces : 1);
  visitRuns(puzzle, runsOf(job), (bytes, first) => {
    let piece = 0;
    for (let digit = 0; digit < rows.length; digit++) {
      piece += worthOfColumn[digit][bytes[first + rows[digit]]];
    }
    sums[piece]++;
  });
  return job.pieces.map((piece) => BigInt(sums[job.merged ? 0 : piece]));
}
