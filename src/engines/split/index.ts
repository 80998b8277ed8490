// Counts each color of the board on its own, and multiplies. docs/methods.md explains the idea and
// docs/split.md the design.

import type { SyncCounter } from "../../work/work.ts";
import { gridsOf, regionsOf } from "./grids.ts";
import { orient } from "./orientation.ts";
import { type Layout, layoutOf } from "./pieces/layout.ts";
import { rowSetPieces } from "./pieces/row-sets.ts";
import { planSplit, type SplitJob } from "./plan.ts";
import { sumGrid } from "./sum.ts";
import { DEFAULT_TUNING } from "./tuning.ts";

export const split = {
  name: "split",
  numbering: rowSetPieces,
  plan: (puzzle, chunks?) => planSplit(layoutOf(puzzle), chunks),
  count: (puzzle, { pieces, grid }: SplitJob) =>
    grid?.length ? sumGrid(layoutOf(puzzle), grid) : sumRowSets(layoutOf(puzzle), pieces),
} satisfies SyncCounter;

/** For row sets that no plan has put in grids, as when they come from a queue. */
export function sumRowSets(
  layout: Layout,
  rowSets: readonly number[],
  tuning = DEFAULT_TUNING,
): bigint[] {
  const sums = new Map<number, bigint>();
  for (const region of regionsOf(layout, rowSets)) {
    for (const grid of gridsOf(layout, region, () => Infinity, tuning)) {
      if (grid.length > 0)
        for (const [at, sum] of sumGrid(layout, grid, tuning).entries()) sums.set(grid[at], sum);
    }
  }
  return rowSets.map((rows) => sums.get(orient(layout, rows)) ?? 0n);
}
