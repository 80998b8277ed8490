// What the pool and a worker agree on, in Node and in browsers alike.

import type { Endpoint } from "comlink";
import { METHODS, type MethodName } from "../methods/index.ts";
import type { Job } from "../methods/method.ts";

/** What each task makes of a job: its pieces' sums, or the seconds that they would take. */
export interface Results {
  count: bigint[];
  time: number;
}

export type Task = keyof Results;

export async function perform<T extends Task>(
  task: T,
  method: MethodName,
  n: number,
  job: Job,
): Promise<Results[T]> {
  if (task === "count") return METHODS[method].countPieces(n, job.pieces) as Results[T];
  const { timeJob } = await import("../methods/split/time-job.ts");
  return timeJob(n, job) as Results[T];
}

export interface WorkerHandle {
  readonly endpoint: Endpoint;
  terminate(): void;
}

/** `onDeath` hears of any end of the worker, since its calls in flight would never settle. */
export type LaunchWorker = (onDeath: (cause: unknown) => void) => WorkerHandle;
