// Draws jobs of the real plan at random, each as likely as its share of the cost.

import type { Chunks, Job } from "../../work/work.ts";
import { drawByCost } from "../planning.ts";
import { rowSetCost } from "./cost.ts";
import { orient } from "./orientation.ts";
import { type Layout, layerOf } from "./pieces/layout.ts";
import { jobWith, planningSample } from "./plan.ts";

/** Endless. However early it is cut off, the draws are spread evenly over the layers. */
export function* randomJobs(layout: Layout, chunks: Chunks): Generator<Job> {
  const candidates = planningSample(layout, chunks)
    .rowSets.map((rows) => ({
      rows,
      layer: layerOf(layout, orient(layout, rows)),
      cost: rowSetCost(layout, rows),
    }))
    .sort((a, b) => a.layer - b.layer || a.cost - b.cost);
  for (const { rows } of drawByCost(candidates)) yield jobWith(layout, chunks, rows);
}
