// Times a job for an estimate. A long job is thinned: the kernel takes only some of the walk's starts,
// and some blocks of lanes. It says how much more each stretch of its time stands for.

import { emptyPuzzle } from "../../board/puzzle.ts";
import type { Job } from "../../work/work.ts";
import { type Layout, layoutOf } from "./pieces/layout.ts";
import { sampleRowSets } from "./pieces/row-sets.ts";
import { sumRowSets } from "./sum.ts";

const TARGET_SECONDS = 0.15;
/** Thinning the starts any further would leave too few of them. */
const MOST_STARTS_PER_KEPT = 24;
/** Large enough to have every part of the kernel optimized. */
const WARM_UP_N = 18;
const WARM_UP_TRIES = 2 ** 14;

let isWarm = false;

/** The seconds that the whole job would take on this thread. */
export function timeJob(layout: Layout, { pieces, cost }: Job): number {
  if (!isWarm) {
    const warmUp = layoutOf(emptyPuzzle(WARM_UP_N));
    sumRowSets(warmUp, sampleRowSets(warmUp, undefined, WARM_UP_TRIES).rowSets);
    isWarm = true;
  }
  const excess = cost / TARGET_SECONDS;
  const starts = Math.max(1, Math.floor(Math.min(excess ** 0.6, MOST_STARTS_PER_KEPT)));
  const [blocks, seed] = [Math.ceil(excess / starts), Math.floor(Math.random() * 2 ** 30)];

  let milliseconds = 0;
  let lastLap = performance.now();
  const lap = (weight: number): void => {
    const now = performance.now();
    milliseconds += weight * (now - lastLap);
    lastLap = now;
  };
  sumRowSets(layout, pieces, { thinning: { starts, blocks, seed, lap } });
  lap(1);
  return milliseconds / 1000;
}
