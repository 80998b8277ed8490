// What the pool and a worker agree on, in Node and in browsers alike.

import type { Endpoint } from "comlink";
import type { Puzzle } from "../board/puzzle.ts";
import { METHODS, type MethodName, samplerOf } from "../methods/index.ts";
import type { Job } from "../methods/method.ts";
import { countTurns, type Turns } from "../methods/turns.ts";
import { puzzleIn, type Subject } from "./subject.ts";

export interface Counted {
  /** One for each piece of the job. */
  readonly sums: readonly bigint[];
  readonly seconds: number;
}

/** What each task makes of a job. */
export interface Results {
  count: Counted;
  /** The seconds that counting it would take. */
  time: number;
  /** The audit's sum for its one piece. */
  recount: bigint;
  /** The symmetric solutions of its one piece. */
  turns: Turns;
  /** What its pieces add to each open square, row by row. */
  squares: readonly bigint[];
}

export type Task = keyof Results;

const TASKS: {
  [T in Task]: (puzzle: Puzzle, method: MethodName, job: Job) => Promise<Results[T]>;
} = {
  async count(puzzle, method, { pieces }) {
    const startedAt = performance.now();
    const sums = METHODS[method].countPieces(puzzle, pieces);
    return { sums, seconds: (performance.now() - startedAt) / 1000 };
  },
  turns: async ({ n }, _, job) => countTurns(n, job.pieces[0]),
  time: async (puzzle, method, job) => (await samplerOf(puzzle, method)).timeJob(job),
  recount: async (puzzle, method, job) =>
    (await import("../audit/recount.ts")).recountPiece(puzzle, method, job.pieces[0]),
  squares: async (puzzle, method, job) =>
    (await import("../methods/squares.ts")).tallySquares(puzzle, method, job.pieces),
};

export function perform<T extends Task>(task: T, subject: Subject, job: Job): Promise<Results[T]> {
  return TASKS[task](puzzleIn(subject), subject.method, job);
}

export interface WorkerHandle {
  readonly endpoint: Endpoint;
  terminate(): void;
}

/** `onDeath` hears of any end of the worker, since its calls in flight would never settle. */
export type LaunchWorker = (onDeath: (cause: unknown) => void) => WorkerHandle;
