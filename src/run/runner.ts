import { coreCount } from "#platform";
import { fastestMethod, METHODS } from "../methods/index.ts";
import { chunkCount } from "../methods/split/index.ts";
import { onCallingThread } from "./calling-thread.ts";
import type { Executor } from "./executor.ts";
import type { CountOptions } from "./options.ts";
import { Tally } from "./tally.ts";

/** Starting a worker takes about 30 ms, so each must have more work than that. */
const MIN_SECONDS_PER_WORKER = 0.05;
/** A lone worker speeds nothing up. It starts only to keep a long count off the event loop. */
const MAX_SECONDS_ON_CALLING_THREAD = 0.5;

/** Plans a valid count, hands its jobs to an executor, and adds up what comes back. */
export async function run(n: number, options: CountOptions): Promise<bigint> {
  const { threads = coreCount(), signal, onProgress } = options;
  signal?.throwIfAborted();

  const chunks = selectedChunks(n, options);
  const method = options.method ?? (chunks ? "split" : fastestMethod(n));
  const { cost, jobs } = METHODS[method].plan(n, { chunks, threads });
  const tally = new Tally(cost);
  onProgress?.(tally.progress());

  const execute = await chooseExecutor(cost, threads);
  await execute({
    task: "count",
    method,
    n,
    jobs,
    signal,
    record(job, sums) {
      tally.add(job, sums);
      onProgress?.(tally.progress());
    },
  });
  onProgress?.(tally.progress(true));
  return tally.total;
}

/** The whole count by the fastest method, blocking the calling thread. */
export function runSync(n: number): bigint {
  const method = METHODS[fastestMethod(n)];
  const { cost, jobs } = method.plan(n, { threads: 1 });
  const tally = new Tally(cost);
  for (const job of jobs) tally.add(job, method.countPieces(n, job.pieces));
  return tally.total;
}

/** Ascending and distinct, or undefined for the whole count. */
export function selectedChunks(n: number, { chunks, shard }: CountOptions): number[] | undefined {
  if (chunks) return [...new Set(chunks)].sort((a, b) => a - b);
  if (!shard) return undefined;
  const everyChunk = Array.from({ length: chunkCount(n) }, (_, chunk) => chunk);
  return everyChunk.filter((chunk) => chunk % shard.of === shard.index - 1);
}

async function chooseExecutor(cost: number, threads: number): Promise<Executor> {
  const workers = Math.min(threads, Math.floor(cost / MIN_SECONDS_PER_WORKER));
  if (workers <= 1 && cost < MAX_SECONDS_ON_CALLING_THREAD) return onCallingThread;
  const { onWorkers } = await import("./worker-pool.ts");
  return onWorkers(workers);
}
