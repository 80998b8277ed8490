// Opens a task's store and its queue, and closes them in a way that loses nothing.

import { delayOf } from "../delays.ts";
import type { RunOptions } from "../run/runner.ts";
import { guardingNotices } from "../work/abort.ts";
import type { Store } from "../work/ledger.ts";
import type { Task } from "../work/work.ts";
import type { CountOptions } from "./options.ts";

export function isSaved(
  { engine, plan }: Task,
  { checkpoint, queue, autosave }: CountOptions,
): boolean {
  const isWorthSaving = autosave && engine.numbering && 1000 * plan.cost >= delayOf("worthSaving");
  return Boolean(checkpoint ?? queue ?? isWorthSaving);
}

export function runSaving(
  task: Task,
  given: CountOptions,
  run: (options: CountOptions & RunOptions) => Promise<bigint[]>,
): Promise<bigint[]> {
  return guardingNotices(given, async (options) => {
    const { openQueue, openStore } = await import("#saving");
    const remote = options.queue ? await openQueue(options.queue, options.onNotice) : undefined;
    let store: Store | undefined;
    let totals: bigint[] | undefined;
    try {
      store = await openStore(task, options);
      const threads = options.threads ?? remote?.threads;
      const found = await run({ ...options, threads, store, executor: remote?.execute });
      // A notice may have thrown. The store lets go of its work only if the caller gets the result.
      options.signal.throwIfAborted();
      totals = found;
      return totals;
    } finally {
      remote?.close();
      store?.close(totals !== undefined);
    }
  });
}

/** Keeps the autosaves of several tasks until all of `job` has succeeded. */
export async function untilDone<T>(
  autosave: CountOptions["autosave"],
  job: (autosave: CountOptions["autosave"]) => Promise<T>,
): Promise<T> {
  if (autosave !== true) return job(autosave);
  const done: Promise<T> = Promise.resolve().then(() => job(done));
  // Awaited, so that the autosaves hear of the end before the caller does.
  return await done;
}
