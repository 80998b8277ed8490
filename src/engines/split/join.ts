// Works out one color's matrices: one set of listed rows, joined with many sets of walked rows.

import type { Color, Kernel } from "./bridge.ts";
import type { Family } from "./families.ts";
import { lineCount } from "./pieces/lines.ts";
import type { Tuning } from "./tuning.ts";

export const BLOCK_LANES = 16;
/** Up to this size, the lanes of a block nearly always fit together. */
const MOST_QUEENS_FOR_ALL_LANES = 22;

/** For each set of walked rows that is wanted, the matrix that takes its entries. */
export type Matrices = ReadonlyMap<number, number>;

export class Join {
  readonly #kernel: Kernel;
  readonly #color: Color;
  readonly #families: readonly Family[];
  readonly #tuning: Tuning;
  /** How many lanes are joined at once, or below 1, what share of one. A power of two. */
  #width: number;
  #mostWidth = 8;
  /** For the mean size of a last bucket. */
  #elements = 0;
  #laneBuckets = 0;

  constructor(
    kernel: Kernel,
    color: Color,
    families: readonly Family[],
    queens: number,
    tuning: Tuning,
  ) {
    this.#kernel = kernel;
    this.#color = color;
    this.#families = families;
    this.#tuning = tuning;
    this.#width = queens <= MOST_QUEENS_FOR_ALL_LANES ? 8 : 2;
  }

  /** For the first `lanes` lanes of the kernel's block. */
  fill(listedRows: number, lanes: number, matrices: Matrices): void {
    let width = this.#width;
    while (!this.#tryAt(width, listedRows, lanes, matrices)) {
      width /= 2;
      if (width < 2 ** -20)
        throw new Error("out of memory: the placements of one lattice do not fit");
    }
    // What has failed once is likely to again.
    if (width < this.#width) this.#mostWidth = Math.max(width, this.#mostWidth / 2);
    this.#elements += this.#kernel.takeBucketSizes();
    const fitting = (this.#tuning.bucketElements * this.#laneBuckets) / (this.#elements || 1);
    this.#width = Math.min(this.#mostWidth, Math.max(1, 2 ** Math.floor(Math.log2(fitting))));
  }

  #tryAt(width: number, listedRows: number, lanes: number, matrices: Matrices): boolean {
    const kernel = this.#kernel;
    for (const matrix of matrices.values()) kernel.clearMatrix(matrix);
    const [step, parts] = width < 1 ? [1, 1 / width] : [width, 1];
    for (let first = 0; first < lanes; first += step) {
      const count = Math.min(step, lanes - first);
      // A last few lanes spread out, and so take fewer tiles.
      const spread = 2 ** Math.ceil(Math.log2(count));
      for (let part = 0; part < parts; part++) {
        if (!kernel.list(this.#color, listedRows, first, count, part, parts)) return false;
        if (!this.#walkFamilies(first, spread, count / parts, matrices)) return false;
      }
    }
    return true;
  }

  #walkFamilies(firstLane: number, lanes: number, share: number, matrices: Matrices): boolean {
    const kernel = this.#kernel;
    const inLevels: number[] = [];
    for (const { path, shared, members } of this.#families) {
      const wanted = members.filter(({ rows }) => matrices.has(rows));
      if (wanted.length === 0) continue;
      const hasTail = lineCount(wanted[0].rows) >= 2;
      // The last shared row is not kept in a level: its buckets are counted as they are made.
      for (let level = 0; level < path.length - Number(hasTail); level++) {
        if (inLevels[level] === path[level]) continue;
        inLevels.splice(level, Infinity, path[level]);
        if (!kernel.walk(level + 1, path[level])) return false;
      }
      if (!hasTail) {
        kernel.countElements(matrices.get(wanted[0].rows) ?? 0, firstLane);
        continue;
      }
      kernel.beginFamily(wanted.reduce((all, { rows }) => all | rows, 0) ^ shared);
      for (const { rows, hub, other } of wanted)
        kernel.addToFamily(hub, other, matrices.get(rows) ?? 0);
      if (!kernel.countFamily(path.at(-1) ?? 0, firstLane, lanes)) return false;
      this.#laneBuckets += share;
    }
    return true;
  }
}
