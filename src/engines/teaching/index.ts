// Turns the four teaching searches into methods, for empty boards.
// A piece is a column for the first row's queen.

import type { SyncCounter } from "../../work/work.ts";
import { planOf, range } from "../planning.ts";
import { backtrack } from "./backtrack.ts";
import { bitmask } from "./bitmask.ts";
import { bruteForce } from "./brute-force.ts";
import { leftHalf, mirror } from "./mirror.ts";

interface Search {
  readonly search: (n: number, firstColumn: number) => number;
  /** Set where a count takes hours of one core, and the next few sizes days or years. */
  readonly maxN: number;
  readonly firstColumns?: (n: number) => number;
  readonly secondsPerColumn: (n: number) => number;
}

function byFirstColumn(
  name: string,
  { search, maxN, firstColumns = (n) => n, secondsPerColumn }: Search,
): SyncCounter & { maxN: number } {
  return {
    name,
    maxN,
    plan: ({ n }) =>
      planOf(
        range(0, Math.max(1, firstColumns(n))).map((column) => [column]),
        secondsPerColumn(n),
      ),
    // The 0 × 0 board has no first row. Its single piece is the placement of no queens.
    count: ({ n }, { pieces: columns }) =>
      columns.map((column) => BigInt(n === 0 ? 1 : search(n, column))),
  };
}

function factorial(n: number): number {
  return n <= 1 ? 1 : n * factorial(n - 1);
}

// Fitted to timings of n = 10 to 15, where a column takes 5 to 6 times as long with each step.
const bitmaskSeconds = (n: number) => 0.017 * 5.6 ** (n - 14);

export const TEACHING_METHODS = {
  "brute-force": byFirstColumn("brute-force", {
    search: bruteForce,
    maxN: 14,
    secondsPerColumn: (n) => 3e-8 * factorial(n - 1),
  }),
  backtrack: byFirstColumn("backtrack", {
    search: backtrack,
    maxN: 18,
    secondsPerColumn: (n) => 13 * bitmaskSeconds(n),
  }),
  bitmask: byFirstColumn("bitmask", {
    search: bitmask,
    maxN: 20,
    secondsPerColumn: bitmaskSeconds,
  }),
  mirror: byFirstColumn("mirror", {
    search: mirror,
    maxN: 20,
    firstColumns: leftHalf,
    secondsPerColumn: bitmaskSeconds,
  }),
};
