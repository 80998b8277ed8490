// Each box is a job. The chunks go in bit-reversed order, so that what is done is a fair sample of the whole.

import { reverseBits } from "../../bits.ts";
import type { Chunks, Job, Plan, ScheduleOptions } from "../../work/work.ts";
import { range } from "../planning.ts";
import { catalogOf } from "./pieces/catalog.ts";
import { tuningFor } from "./tuning.ts";

/** On larger boards a box can take seconds, whatever its modelled cost. */
const MOST_N_WITHOUT_STALL = 20;

/** The model may be off by a factor of two for a single box. */
const ATYPICAL_SHARE = 0.02;

/** A fit to timed boxes of n = 22 to 30. A crowded color has more placements if its lines are spread out. */
function costOf(n: number, piece: number): number {
  const { layer, cells, spread } = catalogOf(n).measuresOf(piece);
  const usualSpread = ((n + layer.excess) * n * n) / 4 || 1;
  return cells * 8e-8 * 1.62 ** (n - 26) * (1.08 * (spread / usualSpread) ** 0.62) ** layer.excess;
}

export function* jobsOf(
  n: number,
  chunks: Chunks,
  isDone?: ScheduleOptions["isDone"],
): Generator<Job> {
  const { chunkCount, piecesOf } = catalogOf(n);
  const turnOf = (chunk: number): number => reverseBits(32, chunk) >>> 0;
  for (const chunk of (chunks ?? range(0, chunkCount)).toSorted((a, b) => turnOf(a) - turnOf(b))) {
    for (const piece of piecesOf(chunk))
      if (!isDone?.(piece)) yield { pieces: [piece], cost: costOf(n, piece) };
  }
}

export function planBoxes(n: number, chunks: Chunks): Plan {
  function costLeft(isDone?: ScheduleOptions["isDone"]): number {
    let sum = 0;
    for (const { cost } of jobsOf(n, chunks, isDone)) sum += cost;
    return sum;
  }
  const cost = costLeft();
  return {
    cost,
    atypicalShare: ATYPICAL_SHARE,
    mayStall: n > MOST_N_WITHOUT_STALL,
    bytesPerThread: tuningFor(n).threadBytes,
    costOf: (piece) => costOf(n, piece),
    schedule: ({ isDone }) => ({
      cost: isDone ? costLeft(isDone) : cost,
      jobs: jobsOf(n, chunks, isDone),
    }),
  };
}
