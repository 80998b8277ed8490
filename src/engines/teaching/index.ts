// Turns the four teaching files into methods, for empty boards. Each is a whole solution that can be
// pasted elsewhere, so it shares no code, and its count is one piece on one thread.

import type { SyncEngine } from "../../work/work.ts";
import { planOf } from "../planning.ts";
import { totalNQueens as backtrack } from "./backtrack.ts";
import { totalNQueens as bitmask } from "./bitmask.ts";
import { totalNQueens as bruteForce } from "./brute-force.ts";
import { totalNQueens as mirror } from "./mirror.ts";

/** `maxN` is where a count takes hours, and the next few sizes days or years. */
/* @__NO_SIDE_EFFECTS__ */
function method(
  name: string,
  totalNQueens: (n: number) => number,
  maxN: number,
  seconds: (n: number) => number,
): SyncEngine & { maxN: number } {
  return {
    name,
    maxN,
    plan: ({ n }) => planOf([[0]], seconds(n)),
    // The files start at n = 1, as LeetCode does. The 0 × 0 board has the placement of no queens.
    count: ({ n }) => [BigInt(n === 0 ? 1 : totalNQueens(n))],
  };
}

function factorial(n: number): number {
  return n <= 1 ? 1 : n * factorial(n - 1);
}

/** Fitted to timings of n = 10 to 15. */
const bitmaskSeconds = (n: number): number => 0.017 * n * 5.6 ** (n - 14);

export const TEACHING_METHODS = {
  "brute-force": method("brute-force", bruteForce, 14, (n) => 3e-8 * factorial(n)),
  backtrack: method("backtrack", backtrack, 18, (n) => 13 * bitmaskSeconds(n)),
  bitmask: method("bitmask", bitmask, 20, bitmaskSeconds),
  mirror: method("mirror", mirror, 20, (n) => bitmaskSeconds(n) / 2),
};
