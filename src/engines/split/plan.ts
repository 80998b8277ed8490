// Cuts a count into jobs: heaviest first, each some strips of one batch.

import type { Chunks, Job, Plan, Schedule, ScheduleOptions } from "../../work/work.ts";
import { type Batch, batchesOf, batchesOfNeighbors, chunkGroups, groupMembers } from "./batches.ts";
import { layerCost, rowSetCost, stripCost } from "./cost.ts";
import { isUpright, orient } from "./orientation.ts";
import { type Layout, layerLines, layerOf, layersOf } from "./pieces/layout.ts";
import { subsetsBySize, withParity } from "./pieces/lines.ts";
import { chunkOf, type RowSetSample, rowSetsOfChunk, sampleRowSets } from "./pieces/row-sets.ts";
import { representative } from "./pieces/symmetry.ts";
import { cellsOf } from "./sides.ts";
import { tuningFor } from "./tuning.ts";

/** Each job writes its program anew, so a job is as long as progress and balance allow. */
const longestJobSeconds = ({ queensLeft }: Layout): number =>
  queensLeft <= 21 ? 2 : queensLeft === 22 ? 6 : 15;
/** A job takes this share of a thread's work left, so that all threads finish together... */
const SHARE_OF_WORK_LEFT = 0.5;
/** ...but no less than this share of all its work. */
const LEAST_SHARE_OF_WORK = 0.02;

const MOST_TRIES = 2 ** 20;

type Filter = (rows: number) => boolean;
const everyRowSet: Filter = () => true;

export interface SplitJob extends Job {
  /** Its row sets, as the kernel takes them. */
  readonly batch?: Batch;
}

/** On larger boards a single row set can take seconds, whatever its modelled cost. */
const MOST_ROWS_WITHOUT_STALL = 20;
/** The model may be off by a factor of two or more for a single job of theirs. */
const ATYPICAL_SHARE = 0.05;

export function planSplit(layout: Layout, chunks: Chunks): Plan {
  const costed = (tries?: number): Costed[] => {
    const { rowSets, scale } = planningSample(layout, chunks, tries);
    return rowSets.map((rows) => ({ rows, cost: scale * rowSetCost(layout, rows) }));
  };
  const sample = costed();
  const isLarge = layout.queensLeft > MOST_ROWS_WITHOUT_STALL;
  return {
    cost: sample.reduce((sum, { cost }) => sum + cost, 0),
    mayStall: isLarge,
    bytesPerThread: tuningFor(layout).threadBytes,
    atypicalShare: isLarge ? ATYPICAL_SHARE : 0,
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
  const isLeft: Filter = (rows) => !isDone?.(representative(layout, rows));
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
  const costOfGroup = (group: readonly number[]): number =>
    group.reduce((sum, chunk) => sum + (chunkCosts.get(chunk) ?? 0), 0);
  const heaviestFirst =
    chunks && chunkGroups(layout, chunks).sort((a, b) => costOfGroup(b) - costOfGroup(a));
  const regions = heaviestFirst
    ? batchesOfChunks(layout, heaviestFirst, isLeft)
    : batchesOfBoard(layout, isLeft);
  return { cost, jobs: cutIntoJobs(layout, regions, cost, threads) };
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

/** The job that holds a row set, in the plan for one thread. */
export function jobWith(layout: Layout, chunks: Chunks, rows: number): Job {
  const member = withParity(orient(layout, rows), 0);
  const groups = chunks ? [] : memberGroups(layout, layerOf(layout, member));
  const regions = chunks
    ? batchesOfChunks(
        layout,
        chunkGroups(layout, chunks).filter((group) => group.includes(chunkOf(layout.n, rows))),
      )
    : [batchesOfMembers(layout, groups.find((group) => group.includes(member)) ?? [])];
  for (const job of cutIntoJobs(layout, regions, 0, 1)) if (job.pieces.includes(rows)) return job;
  throw new Error(`no job of n = ${layout.n} has row set ${rows}`);
}

/** A whole count batches across chunks, which shares more work. */
function* batchesOfBoard(layout: Layout, keep: Filter): Generator<Batch[]> {
  // The heaviest layers are those that the model fits best, so the first time left is about right.
  const weight = (layer: number): number => layerCost(layout, layer) * cellsOf(layout, layer);
  for (const layer of layersOf(layout).sort((a, b) => weight(b) - weight(a))) {
    for (const members of memberGroups(layout, layer))
      yield batchesOfMembers(layout, members, keep);
  }
}

function memberGroups(layout: Layout, layer: number): number[][] {
  const members = subsetsBySize(withParity(layout.rows, 0))[layer].filter((rows) =>
    isUpright(layout, rows),
  );
  return groupMembers(layout, layer, members);
}

/** All row sets of the whole board that have one of `members`, of one layer, as their even rows. */
function batchesOfMembers(layout: Layout, members: readonly number[], keep = everyRowSet): Batch[] {
  const odds = subsetsBySize(withParity(layout.rows, 1))[
    layerLines(layout, layerOf(layout, members[0]), 1)
  ];
  const rowSets: number[] = [];
  for (const member of members) {
    for (const odd of odds)
      if (orient(layout, member | odd) === (member | odd)) rowSets.push(member | odd);
  }
  return batchesOf(layout, rowSets.filter(keep));
}

function* batchesOfChunks(
  layout: Layout,
  groups: readonly number[][],
  keep = everyRowSet,
): Generator<Batch[]> {
  for (const group of groups) {
    const pieces = group.flatMap((chunk) => rowSetsOfChunk(layout, chunk));
    const batches = batchesOfNeighbors(layout, pieces.filter(keep));
    yield batches.sort((a, b) => layerCost(layout, b.layer) - layerCost(layout, a.layer));
  }
}

/** Each region, a group of chunks or of members, is listed in one go. */
function* cutIntoJobs(
  layout: Layout,
  regions: Iterable<Batch[]>,
  totalCost: number,
  threads: number,
): Generator<SplitJob> {
  let costLeft = totalCost;
  for (const batches of regions) {
    if (batches.length === 0) yield { pieces: [], cost: 0 };
    for (const { layer, members, strips } of batches) {
      let first = 0;
      let pieces: number[] = [];
      let cost = 0;
      for (const [at, strip] of strips.entries()) {
        for (const rows of strip.rowSets) pieces.push(representative(layout, rows));
        cost += stripCost(layout, strip.rowSets, strip.majorKey);
        const share = Math.max(SHARE_OF_WORK_LEFT * costLeft, LEAST_SHARE_OF_WORK * totalCost);
        const limit = Math.min(threads > 1 ? share / threads : Infinity, longestJobSeconds(layout));
        if (cost < limit && strip !== strips.at(-1)) continue;
        const used = strips.slice(first, at + 1);
        const wanted = new Set(
          used.flatMap(({ rowSets, oddRows }) => rowSets.map((rows) => rows ^ oddRows)),
        );
        yield {
          pieces,
          cost,
          batch: { layer, members: members.filter((member) => wanted.has(member)), strips: used },
        };
        first = at + 1;
        costLeft -= cost;
        pieces = [];
        cost = 0;
      }
    }
  }
}
