// Times boxes for an estimate. Of a long one, it times some families of one pass of each side.

import type { Sampler } from "../../work/work.ts";
import { drawByCost, range } from "../planning.ts";
import { threadKernel } from "./bridge.ts";
import { Join, placementsOf } from "./join.ts";
import { catalogOf } from "./pieces/catalog.ts";
import { jobsOf } from "./plan.ts";
import { type Side, sidesOf } from "./sides.ts";
import { sumBox } from "./sum.ts";
import { tuningFor } from "./tuning.ts";

const LONGEST_WHOLE_SECONDS = 0.5;
const MILLISECONDS_PER_SIDE = 50;
/** Chunks are alike, so about this many boxes of a large board stand for all. */
const CANDIDATES = 20_000;

let isWarm = false;

export function samplerOf(n: number): Sampler {
  const catalog = catalogOf(n);
  return {
    randomJobs(chunks = range(0, catalog.chunkCount)) {
      const some = chunks.slice(0, Math.ceil(CANDIDATES / catalog.piecesOf(0).length));
      return drawByCost([...jobsOf(n, some)].sort((a, b) => a.cost - b.cost));
    },
    timeJob({ pieces: [piece], cost }) {
      const box = catalog.boxOf(piece);
      const time = (): number => sidesOf(box).reduce((sum, side) => sum + timeSide(side), 0);
      // V8 has optimized the kernel after one go.
      if (!isWarm) time();
      isWarm = true;
      if (cost > LONGEST_WHOLE_SECONDS) return time();
      const startedAt = performance.now();
      sumBox(box);
      return (performance.now() - startedAt) / 1000;
    },
  };
}

function timeSide(side: Side): number {
  const startedAt = performance.now();
  threadKernel().freeAll();
  const join = new Join(threadKernel(), side, tuningFor(side.n));
  const { passes, families } = join;
  if (passes.length === 0) return 0;
  const [{ strands }] = drawByCost(
    passes.map((strands) => ({ strands, cost: placementsOf(strands) })),
  );
  const first = Math.floor(Math.random() * families.length);
  const setUp = performance.now() - startedAt;
  // The first family builds all its levels, as few do. So it is timed only if its turn comes again.
  const steps = join.count(
    strands,
    [...families.slice(first), ...families.slice(0, first + 1)],
    () => {},
  );
  steps.next();
  const timedFrom = performance.now();
  let done = 0;
  for (const share of steps) {
    done += share;
    if (performance.now() > timedFrom + MILLISECONDS_PER_SIDE) break;
  }
  return (setUp + (performance.now() - timedFrom) / done) / 1000;
}
