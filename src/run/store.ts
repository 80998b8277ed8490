// What the runner needs of a checkpoint. Only Node has one: see `#stores` in package.json.

import type { Chunks, Job } from "../methods/method.ts";
import type { Executor } from "./executor.ts";
import type { CountOptions } from "./options.ts";
import type { Subject } from "./subject.ts";
import type { Done } from "./tally.ts";
import type { Counted } from "./worker-api.ts";

export interface Store {
  /** What was saved before, of the selected chunks. */
  readonly before: Done;
  /** Undefined if nothing was saved before. */
  readonly isDone: ((piece: number) => boolean) | undefined;
  /** Saves a job's sums, and returns those that were not known yet. */
  add(job: Job, counted: Counted): bigint[];
  /** Throws unless every piece of the selected chunks is there. */
  finish(): void;
  close(): Promise<void>;
}

export interface Remote {
  readonly execute: Executor;
  /** How many threads to cut the jobs for. */
  readonly threads: number;
  close(): void;
}

export type HasSavedWork = (
  subject: Subject,
  chunks: Chunks,
  options: CountOptions,
) => Promise<boolean>;
export type OpenStore = (subject: Subject, chunks: Chunks, options: CountOptions) => Promise<Store>;
export type OpenQueue = (address: string, chunks: Chunks, options: CountOptions) => Promise<Remote>;

/** Keeps the autosaves of a task's counts until the whole task has succeeded. */
export async function untilDone<T>(
  options: CountOptions,
  task: (options: CountOptions) => Promise<T>,
): Promise<T> {
  if ((options.autosave ?? options.queue !== undefined) !== true) return task(options);
  const done: Promise<T> = Promise.resolve().then(() => task({ ...options, autosave: done }));
  // Awaited, so that the autosaves hear of the end before the caller does.
  return await done;
}
