// Draws jobs of the real plan at random, each as likely as its share of the cost.

import type { Chunks, Job } from "../../work/work.ts";
import { rowSetCost } from "./cost.ts";
import { orient } from "./orientation.ts";
import { type Layout, layerOf } from "./pieces/layout.ts";
import { jobWith, planningSample } from "./plan.ts";

const GOLDEN_STEP = (Math.sqrt(5) - 1) / 2;

/** Endless. However early it is cut off, the draws are spread evenly over the layers. */
export function randomJobs(layout: Layout, chunks: Chunks): Generator<Job> {
  const candidates = planningSample(layout, chunks)
    .rowSets.map((rows) => ({
      rows,
      layer: layerOf(layout, orient(layout, rows)),
      cost: rowSetCost(layout, rows),
    }))
    .sort((a, b) => a.layer - b.layer || a.cost - b.cost);
  return draw(layout, chunks, candidates);
}

function* draw(
  layout: Layout,
  chunks: Chunks,
  candidates: readonly { rows: number; cost: number }[],
): Generator<Job> {
  const total = candidates.reduce((sum, { cost }) => sum + cost, 0);
  for (let share = Math.random(); ; share = (share + GOLDEN_STEP) % 1) {
    let left = share * total;
    const drawn = candidates.find(({ cost }) => {
      left -= cost;
      return left < 0;
    });
    yield jobWith(layout, chunks, (drawn ?? candidates[0]).rows);
  }
}
