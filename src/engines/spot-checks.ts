// Recounts random cells of both colors by plain enumeration while the kernel counts, so that a
// faulty compiler, kernel or machine is caught before its sums are saved.

import { MiscountError } from "../errors.ts";
import { countCell, type Squares } from "./pieces/plain.ts";

/** Those of one job. */
export class SpotChecks {
  readonly #n: number;
  readonly #open: Squares;
  readonly #share: number;
  readonly #startedAt = performance.now();
  #cells = 0;
  #milliseconds = 0;

  /** They take about this share of the job's time. */
  constructor(n: number, share: number, open?: Squares) {
    this.#n = n;
    this.#open = open;
    this.#share = share;
  }

  /** Even the shortest job gets one of each color. */
  get isDue(): boolean {
    if (this.#cells === 0) return this.#share > 0;
    return this.#milliseconds <= this.#share * (performance.now() - this.#startedAt);
  }

  /** Throws unless the color has `count` placements on exactly these open rows and columns. */
  check(color: number, rows: number, columns: number, count: number): void {
    const n = this.#n;
    const startedAt = performance.now();
    const plain = countCell(n, color, rows, columns, this.#open);
    this.#cells++;
    this.#milliseconds += performance.now() - startedAt;
    if (plain === count) return;
    throw new MiscountError(
      `a spot check failed, so this job is not saved: the kernel has ${count} for color ${color}, rows ${rows} and columns ${columns} of n = ${n}, and plain enumeration ${plain}. This machine or build miscounts; audit what it has saved on another`,
    );
  }
}

/** Unseeded, so that a second run checks other cells. */
export function randomBelow(end: number): number {
  return Math.floor(Math.random() * end);
}
