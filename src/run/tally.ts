import { addUp } from "../methods/method.ts";
import type { Progress } from "./options.ts";

/** Some finished work. */
export interface Done {
  readonly sum: bigint;
  readonly cost: number;
}

/** Costs are estimates, so a share of 1 is kept for a count that is known to be finished. */
export function shareDone(costDone: number, totalCost: number): number {
  return costDone === 0 ? 0 : Math.min(0.9999, costDone / totalCost);
}

/** The running total of a count, and its progress. */
export class Tally {
  readonly #costLeft: number;
  readonly #before: Done;
  readonly #startedAt = Date.now();
  #costDone = 0;
  #total: bigint;

  /** `before` is what earlier runs did. */
  constructor(costLeft: number, before: Done = { sum: 0n, cost: 0 }) {
    this.#costLeft = costLeft;
    this.#before = before;
    this.#total = before.sum;
  }

  add(sums: readonly bigint[], cost: number): void {
    this.#total += addUp(sums);
    this.#costDone += cost;
  }

  get total(): bigint {
    return this.#total;
  }

  progress(finished = false): Progress {
    const secondsElapsed = Math.max(0, Date.now() - this.#startedAt) / 1000;
    if (finished) return { done: 1, secondsElapsed, secondsLeft: 0 };
    const done = shareDone(this.#before.cost + this.#costDone, this.#before.cost + this.#costLeft);
    const ofThisRun = shareDone(this.#costDone, this.#costLeft);
    const secondsLeft =
      ofThisRun === 0 ? undefined : (secondsElapsed * (1 - ofThisRun)) / ofThisRun;
    return { done, secondsElapsed, secondsLeft };
  }
}
