// Turns the four teaching searches into methods, for empty boards.
// A piece is a column for the first row's queen.

import { backtrack } from "./backtrack.ts";
import { bitmask } from "./bitmask.ts";
import { bruteForce } from "./brute-force.ts";
import type { Method } from "./method.ts";
import { leftHalf, mirror } from "./mirror.ts";

interface Search {
  readonly search: (n: number, firstColumn: number) => number;
  /** Set where a count takes hours of one core, and the next few sizes days or years. */
  readonly maxN: number;
  readonly firstColumns?: (n: number) => number;
  readonly secondsPerColumn: (n: number) => number;
}

function byFirstColumn({
  search,
  maxN,
  firstColumns = (n) => n,
  secondsPerColumn,
}: Search): Method {
  return {
    maxN,
    plan({ n }) {
      const cost = secondsPerColumn(n);
      const length = Math.max(1, firstColumns(n));
      const jobs = Array.from({ length }, (_, column) => ({ pieces: [column], cost }));
      return { cost: cost * length, jobs };
    },
    // The 0 × 0 board has no first row. Its single piece is the placement of no queens.
    countPieces: ({ n }, columns) =>
      columns.map((column) => BigInt(n === 0 ? 1 : search(n, column))),
  };
}

function factorial(n: number): number {
  return n <= 1 ? 1 : n * factorial(n - 1);
}

// Fitted to timings of n = 10 to 15, where a column takes 5 to 6 times as long with each step.
const bitmaskSeconds = (n: number) => 0.017 * 5.6 ** (n - 14);

export const TEACHING_METHODS = {
  "brute-force": byFirstColumn({
    search: bruteForce,
    maxN: 14,
    secondsPerColumn: (n) => 3e-8 * factorial(n - 1),
  }),
  backtrack: byFirstColumn({
    search: backtrack,
    maxN: 18,
    secondsPerColumn: (n) => 13 * bitmaskSeconds(n),
  }),
  bitmask: byFirstColumn({ search: bitmask, maxN: 20, secondsPerColumn: bitmaskSeconds }),
  mirror: byFirstColumn({
    search: mirror,
    maxN: 20,
    firstColumns: leftHalf,
    secondsPerColumn: bitmaskSeconds,
  }),
};
