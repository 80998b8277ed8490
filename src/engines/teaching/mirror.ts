// The bitmask search over half of the first row: half the time.
//
// Flipping a solution left to right gives a solution, so the right half of the first row holds as
// many as the left half. The middle column of an odd board flips onto itself: its solutions
// already include their own mirror images, and must not be doubled.

import { bitmask } from "./bitmask.ts";

/** How many columns of the first row to search: the left half, and the middle one if any. */
export function leftHalf(n: number): number {
  return Math.ceil(n / 2);
}

/** Counts the solutions whose queen in row 0 stands in `firstColumn` or in its mirror image. */
export function mirror(n: number, firstColumn: number): number {
  const isMiddle = firstColumn === n - 1 - firstColumn;
  return (isMiddle ? 1 : 2) * bitmask(n, firstColumn);
}
