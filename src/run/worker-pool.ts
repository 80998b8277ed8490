import { encodePuzzle } from "../board/puzzle-code.ts";
import { unlessAborted } from "../work/abort.ts";
import type { Assignment, OnShare } from "../work/work.ts";
import type { Action, ResultOf } from "./actions.ts";
import { Thread } from "./thread.ts";

/** Any jobs, how a thread does one, and where the results go. */
interface Errand<J, Result> {
  readonly jobs: Iterable<J>;
  readonly signal: AbortSignal | undefined;
  perform(thread: Thread, job: J, onShare: OnShare): Promise<Result>;
  record(job: J, result: Result): void;
  advance?(job: J, share: number): void;
}

export function onWorkers<A extends Action>(
  action: A,
  threads: number,
  assignment: Assignment<ResultOf<A>>,
): Promise<void> {
  const { puzzle, engine } = assignment.task;
  const order = { n: puzzle.n, board: encodePuzzle(puzzle), engine: engine.name };
  return onThreads(threads, {
    ...assignment,
    perform: (thread, job, onShare) => thread.perform(action, order, job, onShare),
  });
}

/** Each call has workers of its own, so calls can overlap and an abort can end them mid-job. */
export async function onThreads<J, Result>(
  threads: number,
  errand: Errand<J, Result>,
): Promise<void> {
  const { signal } = errand;
  const jobs = errand.jobs[Symbol.iterator]();
  const workers: Thread[] = [];

  /** Sending a worker its next job in advance gained nothing on two threads, even at n = 17. */
  async function feed(worker: Thread, first: J, fail: (error: unknown) => void): Promise<void> {
    for (let next: J | undefined = first; next; next = jobs.next().value) {
      const job = next;
      const result = await errand.perform(worker, job, (share) => {
        try {
          if (!signal?.aborted) errand.advance?.(job, share);
        } catch (error) {
          fail(error);
        }
      });
      signal?.throwIfAborted();
      errand.record(job, result);
    }
  }

  function feedAll(resolve: (ends: unknown) => void, reject: (error: unknown) => void): void {
    const feeding: Promise<void>[] = [];
    while (workers.length < threads) {
      const first = jobs.next();
      if (first.done) break;
      const worker = new Thread();
      workers.push(worker);
      feeding.push(feed(worker, first.value, reject).catch(reject));
    }
    Promise.all(feeding).then(resolve);
  }

  try {
    await unlessAborted(signal, () => new Promise(feedAll));
  } finally {
    for (const worker of workers) worker.end();
  }
}
