import type { Progress } from "../reports/progress.ts";
import type { Job } from "../work/work.ts";

/** Costs are estimates, so a share of 1 is kept for a count that is known to be finished. */
export function shareDone(costDone: number, totalCost: number): number {
  return costDone === 0 ? 0 : Math.min(0.9999, costDone / totalCost);
}

/** By then each thread has been through a few jobs, however small a share of the run they are. */
const SECONDS_TO_KNOW_PACE = 90;

/** Turns the cost of the jobs that are done into progress. */
export class ProgressMeter {
  readonly #costOfRun: number;
  readonly #costBefore: number;
  readonly #atypicalShare: number;
  readonly #startedAt = Date.now();
  readonly #shares = new WeakMap<Job, number>();
  #costDone = 0;

  /** `costBefore` is that of what earlier runs did. */
  constructor(costOfRun: number, costBefore = 0, atypicalShare = 0) {
    this.#costOfRun = costOfRun;
    this.#costBefore = costBefore;
    this.#atypicalShare = atypicalShare;
  }

  /** So much of the job is done by now. */
  advance(job: Job, share: number): void {
    const before = this.#shares.get(job) ?? 0;
    const after = Math.min(1, Math.max(before, share));
    this.#shares.set(job, after);
    this.#costDone += job.cost * (after - before);
  }

  read(isFinished = false): Progress {
    const secondsElapsed = Math.max(0, Date.now() - this.#startedAt) / 1000;
    if (isFinished) return { done: 1, secondsElapsed, secondsLeft: 0 };
    const done = shareDone(this.#costBefore + this.#costDone, this.#costBefore + this.#costOfRun);
    const ofThisRun = shareDone(this.#costDone, this.#costOfRun);
    const isTooEarly =
      ofThisRun <= (secondsElapsed < SECONDS_TO_KNOW_PACE ? this.#atypicalShare : 0);
    const secondsLeft = isTooEarly ? undefined : (secondsElapsed * (1 - ofThisRun)) / ofThisRun;
    return { done, secondsElapsed, secondsLeft };
  }
}
