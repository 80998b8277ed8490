import { encodePuzzle } from "../board/puzzle-code.ts";
import { unlessAborted } from "../work/abort.ts";
import type { Assignment, OnShare } from "../work/work.ts";
import type { Action, ResultOf } from "./actions.ts";
import { Thread } from "./thread.ts";

/**
 * A worker on a shorter job gets its next one in advance, so it never waits for a message. Behind
 * a longer job the wait is negligible, and a queued job could be stuck while other workers idle.
 */
export const QUEUE_BEHIND_SECONDS = 0.1;

interface Timed {
  readonly cost: number;
}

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
export async function onThreads<J extends Timed, Result>(
  threads: number,
  errand: Errand<J, Result>,
): Promise<void> {
  const { signal } = errand;
  const jobs = errand.jobs[Symbol.iterator]();
  const workers: Thread[] = [];
  function feedAll(resolve: (ends: unknown) => void, reject: (error: unknown) => void): void {
    const feeding: Promise<void>[] = [];
    while (workers.length < threads) {
      const first = jobs.next();
      if (first.done) break;
      const worker = new Thread();
      workers.push(worker);
      const run = async (job: J): Promise<void> => {
        const result = await errand.perform(worker, job, (share) => {
          try {
            if (!signal?.aborted) errand.advance?.(job, share);
          } catch (error) {
            reject(error);
          }
        });
        signal?.throwIfAborted();
        errand.record(job, result);
      };
      feeding.push(keepFed(run, first.value, jobs, reject).catch(reject));
    }
    Promise.all(feeding).then(resolve);
  }
  try {
    await unlessAborted(signal, () => new Promise(feedAll));
  } finally {
    for (const worker of workers) worker.end();
  }
}

async function keepFed<J extends Timed>(
  run: (job: J) => Promise<void>,
  first: J,
  rest: Iterator<J>,
  fail: (error: unknown) => void,
): Promise<void> {
  let previous: Promise<void> | undefined;
  for (let job: J | undefined = first; job; job = rest.next().value) {
    const current = run(job);
    current.catch(fail); // It may fail while we wait for the previous one.
    await previous;
    if (job.cost > QUEUE_BEHIND_SECONDS) await current;
    previous = current;
  }
  await previous;
}
