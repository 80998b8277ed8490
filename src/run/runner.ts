import { coreCount } from "#platform";
import { fastestMethod, METHODS } from "../methods/index.ts";
import type { Chunks, Plan } from "../methods/method.ts";
import { chunkCount } from "../methods/split/index.ts";
import { onCallingThread } from "./calling-thread.ts";
import type { Executor } from "./executor.ts";
import type { CountOptions } from "./options.ts";
import type { Store, Subject } from "./store.ts";
import { addUp, Tally } from "./tally.ts";

/** Starting a worker takes about 30 ms, so each must have more work than that. */
const MIN_SECONDS_PER_WORKER = 0.05;
/** Below this, starting workers and warming them up takes longer than they save. */
const MIN_SECONDS_FOR_WORKERS = 0.2;
/** A lone worker speeds nothing up. It starts only to keep a long count off the event loop. */
const MIN_SECONDS_FOR_LONE_WORKER = 0.5;
/** On larger boards a single piece can take seconds, whatever its modelled cost. */
const MAX_N_ON_CALLING_THREAD = 20;
/** A count shorter than this will not last long enough to be autosaved, even on a slow machine. */
const MIN_SECONDS_FOR_AUTOSAVE = 1;

/** Plans a valid count, hands its jobs to an executor, and adds up what comes back. */
export async function run(n: number, options: CountOptions): Promise<bigint> {
  const { queue, checkpoint, autosave, signal } = options;
  signal?.throwIfAborted();

  const chunks = selectedChunks(n, options);
  const mustStore = Boolean(checkpoint ?? queue);
  const method = options.method ?? (chunks || mustStore ? "split" : fastestMethod(n));
  const remote = queue
    ? await (await import("#stores")).openQueue(queue, chunks, options)
    : undefined;
  let store: Store | undefined;
  try {
    const threads = options.threads ?? remote?.threads ?? coreCount();
    let plan = METHODS[method].plan(n, { chunks, threads });
    if (
      mustStore ||
      (autosave && METHODS[method].pieces && plan.cost >= MIN_SECONDS_FOR_AUTOSAVE)
    ) {
      store = await (await import("#stores")).openStore({ n, method }, chunks, options);
    }
    if (store?.isDone) plan = METHODS[method].plan(n, { chunks, threads, isDone: store.isDone });
    const execute = remote?.execute ?? (await localExecutor(n, plan.cost, threads));
    return await runPlan({ n, method }, plan, execute, store, options);
  } finally {
    remote?.close();
    await store?.close();
  }
}

async function runPlan(
  subject: Subject,
  { cost, jobs }: Plan,
  execute: Executor,
  store: Store | undefined,
  { signal, onProgress }: CountOptions,
): Promise<bigint> {
  const tally = new Tally(cost, store?.before);
  onProgress?.(tally.progress());
  await execute({
    task: "count",
    ...subject,
    jobs,
    signal,
    record(job, counted) {
      if (counted.sums.length !== job.pieces.length) {
        throw new Error(
          `a job of ${job.pieces.length} pieces came back with ${counted.sums.length} sums`,
        );
      }
      if (job.pieces.length === 0) return;
      const sums = store ? store.add(job, counted) : counted.sums;
      tally.add(sums, (job.cost * sums.length) / job.pieces.length);
      onProgress?.(tally.progress());
    },
  });
  store?.finish();
  onProgress?.(tally.progress(true));
  return tally.total;
}

/** The whole count by the fastest method, blocking the calling thread. */
export function runSync(n: number): bigint {
  const method = METHODS[fastestMethod(n)];
  const { jobs } = method.plan(n, { threads: 1 });
  return addUp(Array.from(jobs, ({ pieces }) => addUp(method.countPieces(n, pieces))));
}

/** Ascending and distinct, or undefined for the whole count. */
export function selectedChunks(n: number, { chunks, shard }: CountOptions): Chunks {
  if (chunks) return [...new Set(chunks)].sort((a, b) => a - b);
  if (!shard) return undefined;
  const everyChunk = Array.from({ length: chunkCount(n) }, (_, chunk) => chunk);
  return everyChunk.filter((chunk) => chunk % shard.of === shard.index - 1);
}

export async function localExecutor(n: number, cost: number, threads: number): Promise<Executor> {
  const workers = Math.max(1, Math.min(threads, Math.floor(cost / MIN_SECONDS_PER_WORKER)));
  const isShort = cost < (workers === 1 ? MIN_SECONDS_FOR_LONE_WORKER : MIN_SECONDS_FOR_WORKERS);
  if (isShort && n <= MAX_N_ON_CALLING_THREAD) return onCallingThread;
  const { onWorkers } = await import("./worker-pool.ts");
  return onWorkers(workers);
}
