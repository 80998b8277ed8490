// What the pool and a worker agree on, in Node and in browsers alike.

import type { Endpoint } from "comlink";
import { METHODS, type MethodName } from "../methods/index.ts";
import type { Job } from "../methods/method.ts";
import { countTurns, type Turns } from "../methods/turns.ts";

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
}

export type Task = keyof Results;

const TASKS: { [T in Task]: (method: MethodName, n: number, job: Job) => Promise<Results[T]> } = {
  async count(method, n, { pieces }) {
    const startedAt = performance.now();
    const sums = METHODS[method].countPieces(n, pieces);
    return { sums, seconds: (performance.now() - startedAt) / 1000 };
  },
  turns: async (_, n, job) => countTurns(n, job.pieces[0]),
  time: async (_, n, job) => (await import("../methods/split/time-job.ts")).timeJob(n, job),
  recount: async (_, n, job) =>
    (await import("../audit/recount.ts")).recountRowSet(n, job.pieces[0]),
};

export function perform<T extends Task>(
  task: T,
  method: MethodName,
  n: number,
  job: Job,
): Promise<Results[T]> {
  return TASKS[task](method, n, job);
}

export interface WorkerHandle {
  readonly endpoint: Endpoint;
  terminate(): void;
}

/** `onDeath` hears of any end of the worker, since its calls in flight would never settle. */
export type LaunchWorker = (onDeath: (cause: unknown) => void) => WorkerHandle;
