// A proof, at any size, that a board has no solution: place the forced queens, then see whether each
// row that is left can have a column of its own. Open squares are never listed, since there may be
// 10¹³ of them. The work is a few tries for each line, and one for each closed square on the way.

import type { Remainder } from "../../board/remainder.ts";
import { Forcing } from "./forcing.ts";
import { matching } from "./matching.ts";
import { Tries } from "./tries.ts";

/** Yields after about so many tries. Returns whether it is proved that there is no solution. */
export function* refuting(remainder: Remainder, triesPerTurn: number): Generator<void, boolean> {
  // Each queen needs a diagonal of her own. The matching would take n² tries to see that.
  if (remainder.openDiagonals() < remainder.rows.length) return true;
  const tries = new Tries(triesPerTurn);
  const forcing = new Forcing(remainder, tries);
  return !(yield* forcing.placeAll()) || !(yield* matching(forcing.left(), tries));
}
