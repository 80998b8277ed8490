// Times a job for an estimate. A long job is thinned: the kernel takes only one in so many columns
// for the first walked queen, and one in so many blocks of lanes. Each phase of its work is then
// scaled up by the thinning that applies to it.

import { emptyPuzzle } from "../../board/puzzle.ts";
import type { Job } from "../../work/work.ts";
import { type Kernel, newKernel } from "./bridge.ts";
import { orient } from "./orientation.ts";
import { type Layout, layerOf, layoutOf } from "./pieces/layout.ts";
import { sampleRowSets } from "./pieces/row-sets.ts";
import { majorKey } from "./pieces/symmetry.ts";
import { neededSets, sidesOf } from "./sides.ts";
import { sumRowSets } from "./sum.ts";
import { tuningFor } from "./tuning.ts";

/** As numbered in kernel/timing.ts. */
const [SETUP, WALK, BLOCK, SWEEP] = [0, 1, 2, 3];
const TARGET_SECONDS = 0.15;
const LANES_PER_GROUP = 16;
/** Large enough to have every part of the kernel optimized. */
const WARM_UP_N = 18;
const WARM_UP_TRIES = 2 ** 14;

const milliseconds = [0, 0, 0, 0];
let lastLap = 0;
let kernel: Kernel | undefined;

function lap(phase: number): void {
  const now = performance.now();
  milliseconds[phase] += now - lastLap;
  lastLap = now;
}

/** The seconds that the whole job would take on this thread. */
export function timeJob(layout: Layout, { pieces, cost }: Job): number {
  if (!kernel) {
    kernel = newKernel(lap);
    const warmUp = layoutOf(emptyPuzzle(WARM_UP_N));
    sumRowSets(warmUp, sampleRowSets(warmUp, undefined, WARM_UP_TRIES).rowSets, undefined, kernel);
  }
  const { n } = layout;
  const thinning = cost / TARGET_SECONDS;
  const columnStride = clamp(thinning, n >> 1);
  const blockStride = clamp(thinning / columnStride, fewestBlocks(layout, pieces[0]));
  let firstColumns = 0;
  for (let column = randomBelow(columnStride); column < n; column += columnStride) {
    firstColumns |= 1 << column;
  }
  kernel.thin(firstColumns, blockStride, randomBelow(blockStride));

  milliseconds.fill(0);
  lastLap = performance.now();
  sumRowSets(layout, pieces, undefined, kernel);
  lap(SETUP);
  const inBlocks = milliseconds[BLOCK] + milliseconds[SWEEP] * columnStride;
  return (milliseconds[SETUP] + milliseconds[WALK] * columnStride + inBlocks * blockStride) / 1000;
}

function fewestBlocks(layout: Layout, rows: number): number {
  const oriented = orient(layout, rows);
  const key = majorKey(layout, oriented, 1);
  const layer = layerOf(layout, oriented);
  const lanes = Math.min(...sidesOf(layout, layer).map((side) => neededSets(side, key)));
  return lanes / (LANES_PER_GROUP * tuningFor(layout, layer).blockGroups);
}

function clamp(stride: number, most: number): number {
  return Math.max(1, Math.floor(Math.min(stride, most)));
}

function randomBelow(end: number): number {
  return Math.floor(Math.random() * end);
}
