// Cuts a count into jobs: heaviest first, each a run of strips from one batch.

import type { Chunks, Job, Plan, PlanOptions } from "../method.ts";
import { type Batch, batchesOf, groupMembers } from "./batches.ts";
import { chunkOf, layerLines, layerOf } from "./chunks.ts";
import { layerCost, orientedCost, rowSetCost } from "./cost.ts";
import { linesOfParity, subsetsBySize } from "./lines.ts";
import { isUpright, orient } from "./orientation.ts";
import { rowSetsOfChunk, type Sample, sampleRowSets } from "./selection.ts";
import { representative } from "./symmetry.ts";
import { DEFAULT_TUNING } from "./tuning.ts";

/** Each job writes its program anew, so a job is as long as progress and balance allow. */
const longestJobSeconds = (n: number): number => (n <= 22 ? 1.5 : 10);
/** A job takes this share of a thread's work left, so that all threads finish together... */
const SHARE_OF_WORK_LEFT = 0.5;
/** ...but no less than this share of all its work. */
const LEAST_SHARE_OF_WORK = 0.02;

const MOST_TRIES = 2 ** 20;

type Filter = (orientedRows: number) => boolean;
const everyRowSet: Filter = () => true;

export function planSplit(n: number, { chunks, threads, isDone }: PlanOptions): Plan {
  const { rowSets, scale } = planningSample(n, chunks, isDone && MOST_TRIES);
  const isLeft: Filter = (oriented) => !isDone?.(representative(n, oriented));
  const chunkCosts = new Map<number, number>();
  let cost = 0;
  for (const rows of rowSets) {
    if (isDone?.(rows)) continue;
    const share = scale * rowSetCost(n, rows);
    cost += share;
    if (chunks) chunkCosts.set(chunkOf(n, rows), share + (chunkCosts.get(chunkOf(n, rows)) ?? 0));
  }
  const heaviestFirst = chunks?.toSorted(
    (a, b) => (chunkCosts.get(b) ?? 0) - (chunkCosts.get(a) ?? 0),
  );
  const regions = heaviestFirst
    ? batchesOfChunks(n, heaviestFirst, isLeft)
    : batchesOfBoard(n, isLeft);
  return { cost, jobs: cutIntoJobs(n, regions, cost, threads) };
}

/** Listing all row sets of a large board takes seconds. From n = 22 this is good to about 2%. */
export function planningSample(n: number, chunks: Chunks, tries = 4 ** (n - 12)): Sample {
  return sampleRowSets(n, chunks, Math.min(MOST_TRIES, Math.max(512, tries)));
}

/** The job that holds a row set, in the plan for one thread. */
export function jobWith(n: number, chunks: Chunks, rows: number): Job {
  const member = orient(n, rows) & linesOfParity(n, 0);
  const groups = chunks ? [] : memberGroups(n, layerOf(n, member));
  const regions = chunks
    ? batchesOfChunks(n, [chunkOf(n, rows)])
    : [batchesOfMembers(n, groups.find((group) => group.includes(member)) ?? [])];
  for (const job of cutIntoJobs(n, regions, 0, 1)) if (job.pieces.includes(rows)) return job;
  throw new Error(`no job of n = ${n} has row set ${rows}`);
}

/** A whole count batches across chunks, which shares more work. */
function* batchesOfBoard(n: number, keep: Filter): Generator<Batch[]> {
  const layers = Array.from({ length: (n >> 1) + 1 }, (_, oddRows) => oddRows + (n % 2));
  for (const layer of layers.sort((a, b) => layerCost(n, b) - layerCost(n, a))) {
    for (const members of memberGroups(n, layer)) yield batchesOfMembers(n, members, keep);
  }
}

function memberGroups(n: number, layer: number): number[][] {
  const members = subsetsBySize(linesOfParity(n, 0))[layer].filter((rows) => isUpright(n, rows));
  return groupMembers(n, layer, members, DEFAULT_TUNING);
}

/** All row sets of the whole board that have one of `members`, of one layer, as their even rows. */
function batchesOfMembers(n: number, members: readonly number[], keep = everyRowSet): Batch[] {
  const odds = subsetsBySize(linesOfParity(n, 1))[layerLines(n, layerOf(n, members[0]), 1)];
  const rowSets: number[] = [];
  for (const member of members) {
    for (const odd of odds)
      if (orient(n, member | odd) === (member | odd)) rowSets.push(member | odd);
  }
  return batchesOf(n, rowSets.filter(keep), DEFAULT_TUNING);
}

function* batchesOfChunks(
  n: number,
  chunks: readonly number[],
  keep = everyRowSet,
): Generator<Batch[]> {
  for (const chunk of chunks) {
    const oriented = rowSetsOfChunk(n, chunk).map((rows) => orient(n, rows));
    const batches = batchesOf(n, oriented.filter(keep), DEFAULT_TUNING);
    yield batches.sort((a, b) => layerCost(n, b.layer) - layerCost(n, a.layer));
  }
}

/** Each region, a chunk or a group of members, is listed in one go. */
function* cutIntoJobs(
  n: number,
  regions: Iterable<Batch[]>,
  totalCost: number,
  threads: number,
): Generator<Job> {
  let costLeft = totalCost;
  for (const batches of regions) {
    if (batches.length === 0) yield { pieces: [], cost: 0 };
    for (const { strips } of batches) {
      let pieces: number[] = [];
      let cost = 0;
      for (const strip of strips) {
        for (const rows of strip.rowSets) {
          pieces.push(representative(n, rows));
          cost += orientedCost(n, rows, strip.majorKey);
        }
        const share = Math.max(SHARE_OF_WORK_LEFT * costLeft, LEAST_SHARE_OF_WORK * totalCost);
        const limit = Math.min(threads > 1 ? share / threads : Infinity, longestJobSeconds(n));
        if (cost < limit && strip !== strips.at(-1)) continue;
        yield { pieces, cost };
        costLeft -= cost;
        pieces = [];
        cost = 0;
      }
    }
  }
}
