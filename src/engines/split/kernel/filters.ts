// The lanes that survive each leaf's prefix. Level q is filtered from level q − 1 by the q-th
// queen, for four neighboring prefixes at a time.

import { Placements } from "../../kernel/placements";
import { Block } from "./cover";
import { Lanes } from "./lanes";
import { Leaf, MAX_PREFIX, Program } from "./program";

const SIBLINGS = 4;
/** No prefix has these diagonals, and no queen avoids them. */
const UNUSED = u64.MAX_VALUE;

export class Filters {
  private unfiltered: Lanes = new Lanes();
  private reach: i32 = 0;
  private levels: StaticArray<Lanes> = new StaticArray<Lanes>(MAX_PREFIX * SIBLINGS);

  constructor() {
    for (let i = 0; i < this.levels.length; i++) this.levels[i] = new Lanes();
  }

  /** Starts on another block of lanes. */
  list(placements: Placements, lanes: StaticArray<u32>, block: Block, merged: bool): void {
    this.unfiltered.merged = merged;
    this.reach = block.reach;
    this.unfiltered.list(placements, lanes, block.firstLane, block.lanes);
    for (let i = 0; i < this.levels.length; i++) this.levels[i].avoided = UNUSED;
  }

  /** No group fills more tiles than this, whatever the prefix. */
  get mostTiles(): i32 {
    let most = 0;
    for (let group = 0; group < this.unfiltered.groups; group++) {
      most = max(most, this.unfiltered.tiles(group));
    }
    return most;
  }

  /** The lanes that the first `queens` queens of a leaf's prefix do not attack. */
  survivors(program: Program, leaf: Leaf, queens: i32): Lanes {
    if (queens === 0) return this.unfiltered;
    const levels = this.levels;
    const first = (queens - 1) * SIBLINGS;
    for (let i = first; i < first + SIBLINGS; i++) {
      if (levels[i].avoided === leaf.prefix(queens)) return levels[i];
    }
    const parent = this.survivors(program, leaf, queens - 1);
    for (let i = first; i < first + SIBLINGS; i++) {
      levels[i].avoided = leaf !== program.endLeaf ? leaf.prefix(queens) : UNUSED;
      if (leaf !== program.endLeaf) leaf = this.nextSibling(program, leaf, queens);
    }
    parent.filterInto(levels[first], levels[first + 1], levels[first + 2], levels[first + 3]);
    return levels[first];
  }

  /** The next leaf in reach whose prefix first differs from this one's in queen number `queens`. */
  private nextSibling(program: Program, leaf: Leaf, queens: i32): Leaf {
    for (let other = leaf.next; other !== program.endLeaf; other = other.next) {
      if (other.prefixQueens < queens || other.prefix(queens - 1) !== leaf.prefix(queens - 1))
        break;
      if (other.leastReach <= this.reach && other.prefix(queens) !== leaf.prefix(queens))
        return other;
    }
    return program.endLeaf;
  }
}
