// The one runner: hands a task's jobs to an executor, saves what comes back, and adds it up.

import { localThreads, yieldToEventLoop } from "#platform";
import type { Progress } from "../reports/progress.ts";
import type { Store } from "../work/ledger.ts";
import { numberingOf } from "../work/subject.ts";
import type { Executor, Plan, Task } from "../work/work.ts";
import { ACTIONS } from "./actions.ts";
import { ProgressMeter } from "./progress-meter.ts";

/** Starting a worker takes about 30 ms, so each must have more work than that. */
const MIN_SECONDS_PER_WORKER = 0.05;
/** Below this, starting workers and warming them up takes longer than they save. */
const MIN_SECONDS_FOR_WORKERS = 0.2;
/** A lone worker speeds nothing up. It starts only to keep a long count off the event loop. */
const MIN_SECONDS_FOR_LONE_WORKER = 0.5;

export interface RunOptions {
  readonly threads?: number;
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: Progress) => void;
  /** Holds what earlier runs did, and saves the rest. */
  readonly store?: Store;
  /** Default: this machine. With one, `threads` is how many it has. */
  readonly executor?: Executor;
  /** Return the sum of each chunk, and not one of them all. */
  readonly isByChunk?: boolean;
}

export async function run(task: Task, options: RunOptions): Promise<bigint[]> {
  const { store, signal, onProgress, executor } = options;
  const { chunks, plan } = task;
  const threads =
    (executor && options.threads) || localThreads(options.threads, plan.bytesPerThread);
  const ledger = store?.ledger;
  const { cost, jobs } = plan.schedule({
    threads,
    isDone: ledger?.size ? ledger.has : undefined,
    mayMerge: !store && !executor,
  });

  const pieces = options.isByChunk ? numberingOf(task.engine).pieces(task.puzzle) : undefined;
  const totals = pieces
    ? Array.from({ length: pieces.chunkCount }, (_, chunk) => ledger?.sumOfChunk(chunk) ?? 0n)
    : [ledger?.sumOfChunks(chunks) ?? 0n];
  const meter = new ProgressMeter(cost, ledger?.costOf(chunks, plan) ?? 0, plan.atypicalShare);
  onProgress?.(meter.read());

  const execute = executor ?? (await localExecutor(plan, cost, threads));
  await execute({
    task,
    jobs,
    signal,
    record(job, { sums, seconds, origin }) {
      if (sums.length !== job.pieces.length) {
        throw new Error(`a job of ${job.pieces.length} pieces came back with ${sums.length} sums`);
      }
      const entries = {
        pieces: job.pieces,
        sums,
        seconds,
        origin: executor ? origin : store?.origin,
      };
      const fresh = ledger?.enter(entries, () => "a recount") ?? entries;
      if (fresh.pieces.length === 0) return;
      store?.append(fresh);
      fresh.pieces.forEach((piece, at) => {
        totals[pieces?.chunkOf(piece) ?? 0] += fresh.sums[at];
      });
      meter.advance(job, fresh.pieces.length / job.pieces.length);
      onProgress?.(meter.read());
    },
    advance(job, share) {
      meter.advance(job, share);
      onProgress?.(meter.read());
    },
  });

  const [gap] = ledger?.unfinished(chunks) ?? [];
  if (gap !== undefined) throw new Error(`the count ended without all of chunk ${gap}`);
  onProgress?.(meter.read(true));
  return totals;
}

/** Picks where on this machine work of this cost is done soonest. */
async function localExecutor({ mayStall }: Plan, cost: number, threads: number): Promise<Executor> {
  const workers = Math.max(1, Math.min(threads, Math.floor(cost / MIN_SECONDS_PER_WORKER)));
  const isShort = cost < (workers === 1 ? MIN_SECONDS_FOR_LONE_WORKER : MIN_SECONDS_FOR_WORKERS);
  if (isShort && !mayStall) return onCallingThread;
  const { onWorkers } = await import("./worker-pool.ts");
  return (assignment) => onWorkers("count", workers, assignment);
}

const onCallingThread: Executor = async ({ task, jobs, signal, record }) => {
  for (const job of jobs) {
    await yieldToEventLoop();
    signal?.throwIfAborted();
    record(job, await ACTIONS.count(task.puzzle, task.engine, job));
  }
};
