// How the kernel sweeps each color of a strip. These choices change the speed and never a sum.

import type { Layout } from "./pieces/layout.ts";
import type { Color } from "./pieces/lines.ts";
import { neededSets, sidesOf } from "./sides.ts";
import { crowding } from "./spread.ts";
import type { Tuning } from "./tuning.ts";

export function isCrowded(
  layout: Layout,
  rowSets: readonly number[],
  color: Color,
  { sparseFrom }: Tuning,
): boolean {
  if (sparseFrom === Infinity) return false;
  const total = rowSets.reduce((sum, rows) => sum + crowding(layout, rows, color), 0);
  return total >= sparseFrom * rowSets.length;
}

/** The most moves that a lane serves under, in the dense sweep of a strip with this major key. */
export function reachFor(layout: Layout, layer: number, key: number, tuning: Tuning): number {
  // An odd board's reflection is used up by halving a side, and shifts alone save less than they cost.
  if (!layout.isSymmetric || layout.n % 2) return 1;
  const [, odd] = sidesOf(layout, layer);
  // A move saves a cell only if its image is needed too, so the lanes are scaled by the share of needed cells.
  return tuning.reach(neededSets(odd, key) ** 3 / odd.length ** 2);
}
