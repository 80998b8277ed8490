// The lanes that survive each prefix. Level q is filtered from level q − 1 by the q-th queen, for
// four neighboring prefixes at a time.

import { Placements } from "../../kernel/placements";
import { Block } from "./cover";
import { Lanes } from "./lanes";
import { MAX_PREFIX, Prefix, Program } from "./program";

const SIBLINGS = 4;
/** No prefix has these diagonals, and no queen avoids them. */
const UNUSED = u64.MAX_VALUE;

export class Filters {
  private unfiltered: Lanes = new Lanes();
  private reach: i32 = 0;
  private levels: StaticArray<Lanes> = new StaticArray<Lanes>(MAX_PREFIX * SIBLINGS);

  constructor(private program: Program) {
    for (let i = 0; i < this.levels.length; i++) this.levels[i] = new Lanes();
  }

  /** Starts on another block of lanes. */
  list(placements: Placements, lanes: StaticArray<u32>, block: Block, merged: bool): void {
    this.unfiltered.merged = merged;
    this.reach = block.reach;
    this.unfiltered.list(placements, lanes, block.firstLane, block.lanes);
    for (let i = 0; i < this.levels.length; i++) this.levels[i].avoided = UNUSED;
  }

  /** No group has more tiers than this, whatever the prefix. */
  get mostTiers(): i32 {
    let most = 0;
    for (let group = 0; group < this.unfiltered.groups; group++) {
      most = max(most, this.unfiltered.tierCount(group));
    }
    return most;
  }

  /** The lanes that the first `queens` queens of a prefix do not attack. */
  survivors(prefix: Prefix, queens: i32): Lanes {
    if (queens === 0) return this.unfiltered;
    const levels = this.levels;
    const first = (queens - 1) * SIBLINGS;
    for (let i = first; i < first + SIBLINGS; i++) {
      if (levels[i].avoided === prefix.diagonals(queens)) return levels[i];
    }
    const parent = this.survivors(prefix, queens - 1);
    const end = this.program.endPrefix;
    for (let i = first; i < first + SIBLINGS; i++) {
      levels[i].avoided = prefix !== end ? prefix.diagonals(queens) : UNUSED;
      if (prefix !== end) prefix = nextSibling(prefix, end, queens, this.reach);
    }
    parent.filterInto(levels[first], levels[first + 1], levels[first + 2], levels[first + 3]);
    return levels[first];
  }
}

/** The next prefix in reach that first differs from this one in queen number `queens`, or else `end`. */
function nextSibling(prefix: Prefix, end: Prefix, queens: i32, reach: i32): Prefix {
  for (let other = prefix.next; other !== end && other.queens >= queens; other = other.next) {
    if (other.diagonals(queens - 1) !== prefix.diagonals(queens - 1)) break;
    if (other.leastReach <= reach && other.diagonals(queens) !== prefix.diagonals(queens))
      return other;
  }
  return end;
}
