// The kernel of `boxes`. ../bridge.ts has the types of these exports.

import { beginColor } from "./color";
import { beginDealing } from "./deal";
import { beginFactors } from "./factors";
import { beginFamilies } from "./family";
import { beginLanes } from "./lanes";
import { beginLevels } from "./levels";

export { allocate } from "../../kernel/memory";
export { addFactor, makeFactors, multiply } from "./factors";
export { addMember, beginFamily, countFamily } from "./family";
export { addLane } from "./lanes";
export { addLevel, setStrands } from "./levels";

export function freeAll(): void {
  heap.reset();
}

/** Returns where the strands' factors will be. `terms` is padded with zeros to a multiple of 8. */
export function beginJoin(
  n: i32,
  color: i32,
  oddColumns: u32,
  terms: usize,
  termCount: i32,
  mostMembers: i32,
  mostTiers: i32,
  poolBytes: usize,
): usize {
  beginColor(n, color, terms, termCount);
  beginLanes(oddColumns);
  beginLevels(poolBytes);
  beginDealing(mostTiers);
  beginFamilies(mostMembers);
  return beginFactors(terms, termCount);
}
