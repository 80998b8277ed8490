// Every method cuts a count into numbered pieces. The count is the sum over all of them, in any
// order and on any thread.

import type { Puzzle } from "../board/puzzle.ts";

/** Pieces that one thread counts in one go. */
export interface Job {
  /** May be empty: a plan with a long stretch of nothing to count lets the event loop turn. */
  readonly pieces: readonly number[];
  /** Estimated time, in rough seconds on one core. */
  readonly cost: number;
}

export interface Plan {
  /** The total cost of the jobs, or close to it. */
  readonly cost: number;
  /** Heaviest first, and lazy: n = 30 has 39 million pieces. Iterated once. */
  readonly jobs: Iterable<Job>;
}

/** Distinct chunk indices in ascending order, or undefined for the whole count. */
export type Chunks = readonly number[] | undefined;

export interface PlanOptions {
  readonly chunks?: Chunks;
  /** How many threads will share the jobs. */
  readonly threads: number;
  /** A count that costs less than this is not saved, so one number may stand for many pieces. */
  readonly mergeBelow?: number;
  /** Pieces to leave out, because an earlier run counted them. */
  readonly isDone?: (piece: number) => boolean;
}

/** All pieces of one count. Saved work depends on their numbers, so those never change. */
export interface PieceSpace {
  readonly chunkCount: number;
  /** For any whole number from 0. */
  isPiece(piece: number): boolean;
  chunkOf(piece: number): number;
  /** In ascending order. */
  piecesOf(chunk: number): readonly number[];
  hasPieces(chunk: number): boolean;
  costOf(piece: number): number;
}

export interface Sampler {
  /** Endless draws from the plan for one thread, each job as likely as its share of the cost. */
  randomJobs(chunks: Chunks): Iterable<Job>;
  /** The seconds that the whole job would take on this thread. It takes under a second or so. */
  timeJob(job: Job): number;
}

export interface Method {
  /** The largest board that the method accepts. */
  readonly maxN: number;
  plan(puzzle: Puzzle, options: PlanOptions): Plan;
  /** Only a method with these has checkpoints, and can use a queue. */
  pieces?(puzzle: Puzzle): PieceSpace;
  /** Synchronous; one sum for each piece. */
  countPieces(puzzle: Puzzle, pieces: readonly number[]): bigint[];
  /** Only a method with this has estimates. */
  sampler?(puzzle: Puzzle): Promise<Sampler>;
}

/** The one place where the sums of pieces are added up, wherever they were counted. */
export function addUp(sums: Iterable<bigint>): bigint {
  let total = 0n;
  for (const sum of sums) total += sum;
  return total;
}
