// Removes one count's jobs from Redis. A result is saved before it goes.

import { setTimeout as sleep } from "node:timers/promises";
import { CheckpointError, QueueError } from "../errors.ts";
import { counted } from "../reports/amounts.ts";
import { unlessAborted } from "../work/abort.ts";
import type { Store } from "../work/ledger.ts";
import type { Notify, Task } from "../work/work.ts";
import { ALL_STATES, CountJobs, connectToQueue, POLL_MILLISECONDS } from "./jobs.ts";
import { countOf, MISCOUNT } from "./messages.ts";
import { lifeLeft } from "./presence.ts";

/** In jobs. */
export interface Cancelled {
  readonly saved: number;
  /** Those that were saved, and those that had no result. */
  readonly removed: number;
}

export async function cancelJobs(
  address: string,
  task: Task,
  { signal, onNotice }: { signal: AbortSignal; onNotice: Notify },
  openStore: () => Promise<Store>,
): Promise<Cancelled> {
  const link = await connectToQueue(address, onNotice);
  const jobs = new CountJobs(link, task);
  const wait = <T>(action: () => Promise<T>): Promise<T> => unlessAborted(signal, action);
  const tally = { saved: 0, removed: 0 };
  let store: Store | undefined;
  try {
    const counts = new Set((await wait(() => jobs.ids(ALL_STATES))).map(countOf));
    if (!counts.has(jobs.name)) {
      const others = counts.size > 0 ? `, only of ${[...counts].join(", ")}` : "";
      onNotice(`the queue has no job of ${jobs.name}${others}`);
      return tally;
    }
    // The sign of a submitter that was just stopped lasts a little longer.
    const signOfLife = (): Promise<number> =>
      wait(() => jobs.ask(({ redis }) => lifeLeft(redis, jobs.name)));
    await wait(async () => sleep(POLL_MILLISECONDS + (await signOfLife())));
    if ((await signOfLife()) > 0)
      throw new QueueError(
        "this count's submitter is running, and would send its jobs again: stop it first",
      );

    store = await openStore();
    const left = await wait(() => jobs.leftovers());
    for (let round = 0; left.size > 0; round++) {
      if (round === 1) onNotice(`waiting for ${counted(left.size, "job")} that workers have begun`);
      for (const [id, job] of left) {
        // Or it could end between the look at its result and its removal.
        if (await wait(() => jobs.isBeingCounted(id))) continue;
        const { result } = await wait(() => jobs.outcomeOf(id, job));
        if (typeof result !== "string") {
          store.append(store.ledger.enter({ ...result, pieces: job.pieces }, () => "a worker"));
          if (store.isFailing?.())
            throw new CheckpointError("the results stay in the queue, since they cannot be saved");
          tally.saved++;
        } else if (result.startsWith(MISCOUNT)) onNotice(result);
        if (!(await wait(() => jobs.remove(id)))) continue;
        left.delete(id);
        tally.removed++;
      }
      await sleep(POLL_MILLISECONDS);
    }
    return tally;
  } finally {
    jobs.isStopped = true;
    link.close();
    store?.close(false);
  }
}
