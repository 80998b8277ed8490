import type { Job } from "../methods/method.ts";
import type { Progress } from "./options.ts";

/** The one place where the sums of pieces are added up, wherever they were counted. */
export class Tally {
  readonly #totalCost: number;
  readonly #startedAt = Date.now();
  #costDone = 0;
  #total = 0n;

  constructor(totalCost: number) {
    this.#totalCost = totalCost;
  }

  add(job: Job, sums: readonly bigint[]): void {
    if (sums.length !== job.pieces.length) {
      throw new Error(`a job of ${job.pieces.length} pieces came back with ${sums.length} sums`);
    }
    for (const sum of sums) this.#total += sum;
    this.#costDone += job.cost;
  }

  get total(): bigint {
    return this.#total;
  }

  /** Costs are floating-point estimates, so only the caller knows that the count is `finished`. */
  progress(finished = false): Progress {
    const share = this.#costDone === 0 ? 0 : Math.min(1, this.#costDone / this.#totalCost);
    const done = finished ? 1 : share;
    const secondsElapsed = Math.max(0, Date.now() - this.#startedAt) / 1000;
    const secondsLeft = done === 0 ? undefined : (secondsElapsed * (1 - done)) / done;
    return { done, secondsElapsed, secondsLeft };
  }
}
