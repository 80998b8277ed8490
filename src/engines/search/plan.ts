// Cuts a search into jobs: runs of neighboring pieces, all taken to cost the same.

import { reverseBits } from "../../bits.ts";
import type { Puzzle } from "../../board/puzzle.ts";
import type { Chunks, Job, Plan, Schedule, ScheduleOptions } from "../../work/work.ts";
import { range } from "../planning.ts";
import { roughCostOf, searchCost } from "./cost.ts";
import { type Cut, cutOf, cutPieces } from "./pieces/cut.ts";
import { runsOf, type SearchJob } from "./runs.ts";

/** Each row that a job fixes costs some of the search's freedom, so jobs are not cut finer than needed. */
const LONGEST_JOB_SECONDS = 1;
const SHORTEST_JOB_SECONDS = 0.02;
/** Pieces differ in cost, so each thread gets many jobs. */
const JOBS_PER_THREAD = 12;
/** A job must fit a message of the queue. */
const MOST_PIECES_LISTED = 65_536;
const TRIFLING_SHARE = 0.01;
const MOST_TRIFLES = 64;

export function planSearch(puzzle: Puzzle, chunks?: Chunks): Plan {
  const { pieces, piecesPerChunk } = cutOf(puzzle);
  const costPerPiece = searchCost(puzzle) / pieces;
  return {
    cost: costPerPiece * (chunks ? chunks.length * piecesPerChunk : pieces),
    costOf: () => costPerPiece,
    schedule: (options) => schedule(puzzle, chunks, costPerPiece, options),
  };
}

export function jobSecondsFor(cost: number, threads: number): number {
  const share = threads > 1 ? cost / threads / JOBS_PER_THREAD : Infinity;
  return Math.min(LONGEST_JOB_SECONDS, Math.max(SHORTEST_JOB_SECONDS, share));
}

function schedule(
  puzzle: Puzzle,
  chunks: Chunks,
  costPerPiece: number,
  { threads, isDone, mayMerge }: ScheduleOptions,
): Schedule {
  const cut = cutOf(puzzle);
  const isWhole = !chunks && !isDone;
  const selected = isWhole ? undefined : selectedPieces(puzzle, chunks);
  const left = isDone ? selected?.filter((piece) => !isDone(piece)) : selected;
  const count = left?.length ?? cut.pieces;
  const cost = costPerPiece * count;

  const jobSeconds = jobSecondsFor(cost, threads);
  const merges = isWhole && mayMerge;
  const length = jobLength(
    cut,
    Math.min(jobSeconds / costPerPiece, merges ? Infinity : MOST_PIECES_LISTED),
  );
  function* runs(): Generator<SearchJob> {
    for (const index of scattered(Math.ceil(count / length))) {
      const [first, end] = [index * length, Math.min((index + 1) * length, count)];
      const cost = costPerPiece * (end - first);
      if (merges) yield { pieces: [first], merged: [first, end], cost };
      else yield { pieces: left?.slice(first, end) ?? range(first, end - first), cost };
    }
  }
  return {
    cost,
    jobs: !merges && jobSeconds === LONGEST_JOB_SECONDS ? withoutTrifles(puzzle, runs()) : runs(),
  };
}

/** The numbers below `count`, spread out so that the work done so far is a fair sample of all. */
function* scattered(count: number): Generator<number> {
  const bits = 32 - Math.clz32(count);
  for (let step = 0; step < 2 ** bits; step++) {
    const index = reverseBits(bits, step);
    if (index < count) yield index;
  }
}

/**
 * Many pieces are over at once, as when their queens clash. Each goes along with the next real
 * one: by itself it would pass for progress, and make years look like seconds.
 */
function* withoutTrifles(puzzle: Puzzle, jobs: Iterable<Job>): Generator<Job> {
  let held: Job = { pieces: [], cost: 0 };
  for (const job of jobs) {
    held = { pieces: held.pieces.concat(job.pieces), cost: held.cost + job.cost };
    if (
      held.pieces.length < MOST_TRIFLES &&
      roughCostOf(puzzle, runsOf(job)) < TRIFLING_SHARE * job.cost
    )
      continue;
    yield held;
    held = { pieces: [], cost: 0 };
  }
  if (held.pieces.length > 0) yield held;
}

function selectedPieces(puzzle: Puzzle, chunks: Chunks): number[] {
  return chunks?.flatMap(cutPieces.pieces(puzzle).piecesOf) ?? range(0, cutOf(puzzle).pieces);
}

/** Whole steps of one digit, so that a job is one or two searches. */
function jobLength({ digits, pieces }: Cut, mostPieces: number): number {
  if (mostPieces >= pieces) return pieces;
  const stride = digits.find((digit) => digit.stride <= mostPieces)?.stride ?? 1;
  return stride * Math.max(1, Math.floor(mostPieces / stride));
}
