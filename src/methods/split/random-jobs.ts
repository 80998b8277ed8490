// Draws jobs of the real plan at random, each as likely as its share of the cost.

import type { Chunks, Job } from "../method.ts";
import { layerOf } from "./chunks.ts";
import { rowSetCost } from "./cost.ts";
import { orient } from "./orientation.ts";
import { jobWith, planningSample } from "./plan.ts";

const GOLDEN_STEP = (Math.sqrt(5) - 1) / 2;

/** Endless. However early it is cut off, the draws are spread evenly over the layers. */
export function randomJobs(n: number, chunks: Chunks): Generator<Job> {
  const candidates = planningSample(n, chunks)
    .rowSets.map((rows) => ({
      rows,
      layer: layerOf(n, orient(n, rows)),
      cost: rowSetCost(n, rows),
    }))
    .sort((a, b) => a.layer - b.layer || a.cost - b.cost);
  return draw(n, chunks, candidates);
}

function* draw(
  n: number,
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
    yield jobWith(n, chunks, (drawn ?? candidates[0]).rows);
  }
}
