// Cuts a count into jobs: heaviest first, each a run of strips from one batch.

import type { Chunks, Job, Plan, Schedule, ScheduleOptions } from "../../work/work.ts";
import { layerCost, orientedCost, rowSetCost } from "./cost.ts";
import { type Grid, gridsOf, type Region, regionsOf } from "./grids.ts";
import { isUpright, orient } from "./orientation.ts";
import { type Layout, layerLines, layersOf } from "./pieces/layout.ts";
import { subsetsBySize, withParity } from "./pieces/lines.ts";
import { chunkOf, type RowSetSample, rowSetsOfChunk, sampleRowSets } from "./pieces/row-sets.ts";
import { majorKey, representative } from "./pieces/symmetry.ts";
import { DEFAULT_TUNING } from "./tuning.ts";

/** A kill loses the job in hand, and a longer job shares more work. */
export const longestJobSeconds = ({ queensLeft }: Layout): number => (queensLeft <= 26 ? 60 : 900);
/** A job takes this share of a thread's work left, so that all threads finish together... */
const SHARE_OF_WORK_LEFT = 0.5;
/** ...but no less than this share of all its work. */
const LEAST_SHARE_OF_WORK = 0.02;

const MOST_TRIES = 2 ** 20;

export interface SplitJob extends Job {
  /** Its row sets, as the kernel takes them. */
  readonly grid?: Grid;
}

/** On larger boards a single row set can take seconds, whatever its modelled cost. */
const MOST_ROWS_WITHOUT_STALL = 20;

export function planSplit(layout: Layout, chunks: Chunks): Plan {
  const costed = (tries?: number): Costed[] => {
    const { rowSets, scale } = planningSample(layout, chunks, tries);
    return rowSets.map((rows) => ({ rows, cost: scale * rowSetCost(layout, rows) }));
  };
  const sample = costed();
  return {
    cost: sample.reduce((sum, { cost }) => sum + cost, 0),
    mayStall: layout.queensLeft > MOST_ROWS_WITHOUT_STALL,
    costOf: (rows) => rowSetCost(layout, rows),
    // What is left may be so little that only a closer look finds it.
    schedule: (options) =>
      schedule(layout, chunks, options.isDone ? costed(MOST_TRIES) : sample, options),
  };
}

/** A row set of a sample, and the cost of all that it stands for. */
interface Costed {
  readonly rows: number;
  readonly cost: number;
}

function schedule(
  layout: Layout,
  chunks: Chunks,
  sample: readonly Costed[],
  { threads, isDone }: ScheduleOptions,
): Schedule {
  const chunkCosts = new Map<number, number>();
  let cost = 0;
  for (const { rows, cost: share } of sample) {
    if (isDone?.(rows)) continue;
    cost += share;
    if (chunks)
      chunkCosts.set(
        chunkOf(layout.n, rows),
        share + (chunkCosts.get(chunkOf(layout.n, rows)) ?? 0),
      );
  }
  const heaviestFirst = chunks?.toSorted(
    (a, b) => (chunkCosts.get(b) ?? 0) - (chunkCosts.get(a) ?? 0),
  );
  return { cost, jobs: jobsOf(layout, regionsLeft(layout, heaviestFirst, isDone), cost, threads) };
}

/** Listing all row sets of a large board takes seconds. From n = 22 this is good to about 2%. */
export function planningSample(layout: Layout, chunks: Chunks, tries?: number): RowSetSample {
  // Without symmetry, the row sets of a layer all cost the same.
  const most = layout.isSymmetric || chunks ? MOST_TRIES : 4096;
  return sampleRowSets(
    layout,
    chunks,
    tries ?? Math.min(most, Math.max(512, 4 ** (layout.queensLeft - 12))),
  );
}

/** A whole count has a region for each layer, across chunks, which shares more work. */
function* regionsLeft(
  layout: Layout,
  chunks: Chunks,
  isDone?: (piece: number) => boolean,
): Generator<Region[]> {
  const heaviestFirst = (regions: Region[]): Region[] =>
    regions.sort((a, b) => layerCost(layout, b.layer) - layerCost(layout, a.layer));
  for (const chunk of chunks ?? [])
    yield heaviestFirst(
      regionsOf(
        layout,
        rowSetsOfChunk(layout, chunk).filter((rows) => !isDone?.(rows)),
      ),
    );
  if (!chunks)
    yield heaviestFirst(
      layersOf(layout).flatMap((layer) => regionOfLayer(layout, layer, isDone) ?? []),
    );
}

export function regionOfLayer(
  layout: Layout,
  layer: number,
  isDone?: (piece: number) => boolean,
): Region | undefined {
  const even = subsetsBySize(withParity(layout.rows, 0))[layer].filter((rows) =>
    isUpright(layout, rows),
  );
  const odd = subsetsBySize(withParity(layout.rows, 1))[layerLines(layout, layer, 1)];
  const isWanted = (rows: number): boolean =>
    orient(layout, rows) === rows && !isDone?.(representative(layout, rows));
  return even.length > 0 ? { layer, halves: [even, odd], isWanted } : undefined;
}

function* jobsOf(
  layout: Layout,
  regions: Iterable<Region[]>,
  totalCost: number,
  threads: number,
): Generator<SplitJob> {
  let costLeft = totalCost;
  function mostSeconds(): number {
    const share = Math.max(SHARE_OF_WORK_LEFT * costLeft, LEAST_SHARE_OF_WORK * totalCost);
    return Math.min(threads > 1 ? share / threads : Infinity, longestJobSeconds(layout));
  }
  for (const together of regions) {
    if (together.length === 0) yield { pieces: [], cost: 0 };
    for (const region of together) {
      for (const grid of gridsOf(layout, region, mostSeconds, DEFAULT_TUNING)) {
        const job = jobOf(layout, grid);
        costLeft -= job.cost;
        yield job;
      }
    }
  }
}

export function jobOf(layout: Layout, grid: Grid): SplitJob {
  const cost = grid.reduce(
    (sum, rows) => sum + orientedCost(layout, rows, majorKey(layout, rows, 1)),
    0,
  );
  return { pieces: grid.map((rows) => representative(layout, rows)), cost, grid };
}
