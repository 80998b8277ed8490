// What a thread can do with a job.

import type { Puzzle } from "../board/puzzle.ts";
import type { Counted, Engine, Job, OnShare, Recount } from "../work/work.ts";

interface Timed {
  /** What counting the job would take. */
  readonly seconds: number;
  /** What finding that out took. */
  readonly secondsSpent: number;
}

export const ACTIONS = {
  async count(puzzle: Puzzle, engine: Engine, job: Job, onShare?: OnShare): Promise<Counted> {
    const startedAt = performance.now();
    const sums = await engine.count(puzzle, job, onShare);
    return { sums, seconds: (performance.now() - startedAt) / 1000 };
  },

  async time(puzzle: Puzzle, engine: Engine, job: Job): Promise<Timed> {
    if (!engine.sampler) throw new Error(`${engine.name} has no estimates`);
    const startedAt = performance.now();
    const seconds = (await engine.sampler(puzzle)).timeJob(job);
    return { seconds, secondsSpent: (performance.now() - startedAt) / 1000 };
  },

  /** The audit's sum for its one piece. */
  async recount(given: Puzzle, engine: Engine, job: Job, onShare?: OnShare): Promise<Recount> {
    const { name, numbering } = engine;
    if (!numbering?.recount) throw new Error(`${name} has no audit`);
    const [piece] = job.pieces;
    // Only a board that is known to be empty has its symmetry used.
    const puzzle = job.isUnweighted ? { ...given, isEmpty: false } : given;
    const byKernel = await engine.recountIfLong?.(puzzle, piece, onShare);
    return byKernel ?? { sum: await numbering.recount(puzzle, piece), route: "plain" };
  },
};

export type Action = keyof typeof ACTIONS;
export type ResultOf<A extends Action> = Awaited<ReturnType<(typeof ACTIONS)[A]>>;

/** A puzzle as it crosses to another thread. */
export interface PuzzleCode {
  readonly n: number;
  readonly board: string;
}

/** Likewise a task. */
export interface Order extends PuzzleCode {
  readonly engine: string;
}
