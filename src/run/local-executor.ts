import { onCallingThread } from "./calling-thread.ts";
import type { Executor } from "./executor.ts";
import { puzzleIn, type Subject } from "./subject.ts";

/** Starting a worker takes about 30 ms, so each must have more work than that. */
const MIN_SECONDS_PER_WORKER = 0.05;
/** Below this, starting workers and warming them up takes longer than they save. */
const MIN_SECONDS_FOR_WORKERS = 0.2;
/** A lone worker speeds nothing up. It starts only to keep a long count off the event loop. */
const MIN_SECONDS_FOR_LONE_WORKER = 0.5;
/** On larger boards a single row set can take seconds, whatever its modelled cost. */
const MAX_ROWS_ON_CALLING_THREAD = 20;

/** Picks where on this machine work of this cost is done soonest. */
export async function localExecutor(
  subject: Subject,
  cost: number,
  threads: number,
): Promise<Executor> {
  const workers = Math.max(1, Math.min(threads, Math.floor(cost / MIN_SECONDS_PER_WORKER)));
  const isShort = cost < (workers === 1 ? MIN_SECONDS_FOR_LONE_WORKER : MIN_SECONDS_FOR_WORKERS);
  const mayBlock =
    subject.method === "split" && puzzleIn(subject).rows.length > MAX_ROWS_ON_CALLING_THREAD;
  if (isShort && !mayBlock) return onCallingThread;
  const { onWorkers } = await import("./worker-pool.ts");
  return onWorkers(workers);
}
