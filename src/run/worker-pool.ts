import { type Remote, wrap } from "comlink";
import { launchWorker } from "#launch-worker";
import { WorkerError } from "../errors.ts";
import type { Job } from "../methods/method.ts";
import type { Executor, Work } from "./executor.ts";
import type { perform, Results, Task, WorkerHandle } from "./worker-api.ts";

/**
 * A worker on a shorter job gets its next one in advance, so it never waits for a message. Behind
 * a longer job the wait is negligible, and a queued job could be stuck while other workers idle.
 */
export const QUEUE_BEHIND_SECONDS = 0.25;

/** Holds on to `perform`: comlink ends a worker as soon as its proxy is garbage. */
interface PoolWorker extends WorkerHandle {
  readonly perform: Remote<typeof perform>;
}

/** Each count has workers of its own, so counts can overlap and an abort can end them mid-job. */
export function onWorkers(threads: number): Executor {
  return async (work) => {
    const { signal } = work;
    signal?.throwIfAborted();

    const jobs = work.jobs[Symbol.iterator]();
    const workers: PoolWorker[] = [];
    let abort = () => {};
    let stopped = false;
    // A terminated worker can still deliver the results that it had already sent.
    const record: typeof work.record = (job, result) => {
      if (!stopped) work.record(job, result);
    };
    try {
      await new Promise<unknown>((resolve, reject) => {
        abort = () => reject(signal?.reason);
        signal?.addEventListener("abort", abort);

        const feeding: Promise<void>[] = [];
        while (workers.length < threads) {
          const first = jobs.next();
          if (first.done) break;
          const worker = launch(reject);
          workers.push(worker);
          const run = jobRunner(worker, { ...work, record });
          feeding.push(keepFed(run, first.value, jobs, reject).catch(reject));
        }
        Promise.all(feeding).then(resolve);
      });
    } finally {
      stopped = true;
      signal?.removeEventListener("abort", abort);
      for (const worker of workers) worker.terminate();
    }
  };
}

function launch(fail: (error: unknown) => void): PoolWorker {
  try {
    const handle = launchWorker((cause) => fail(new WorkerError(cause)));
    return { ...handle, perform: wrap(handle.endpoint) };
  } catch (cause) {
    throw new WorkerError(cause);
  }
}

type RunJob = (job: Job) => Promise<void>;

function jobRunner<T extends Task>(worker: PoolWorker, work: Work<T>): RunJob {
  const { task, method, n, record } = work;
  return async (job) => {
    const result = await worker.perform(task, method, n, job).catch((cause) => {
      throw new WorkerError(cause);
    });
    record(job, result as Results[T]);
  };
}

async function keepFed(
  run: RunJob,
  first: Job,
  rest: Iterator<Job>,
  fail: (error: unknown) => void,
): Promise<void> {
  let previous: Promise<void> | undefined;
  for (let job: Job | undefined = first; job; job = rest.next().value) {
    const current = run(job);
    current.catch(fail); // It may fail while we wait for the previous one.
    await previous;
    if (job.cost > QUEUE_BEHIND_SECONDS) await current;
    previous = current;
  }
  await previous;
}
