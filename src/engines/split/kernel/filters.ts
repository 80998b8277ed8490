// The lanes that survive each leaf's prefix. Level q is filtered from level q − 1 by the q-th
// queen, for four neighboring prefixes at a time.

import { Lanes } from "./lanes";
import { Placements } from "./placements";
import { MAX_PREFIX, Program } from "./program";
import { ColumnSets } from "./side";

const SIBLINGS = 4;
/** No prefix has these diagonals, and no queen avoids them. */
const UNUSED = u64.MAX_VALUE;

export class Filters {
  private unfiltered: Lanes;
  private levels: StaticArray<Lanes> = new StaticArray<Lanes>(MAX_PREFIX * SIBLINGS);

  constructor(merged: bool) {
    this.unfiltered = new Lanes(merged);
    for (let i = 0; i < this.levels.length; i++) this.levels[i] = new Lanes(merged);
  }

  /** Starts on another block of lanes. */
  list(placements: Placements, columns: ColumnSets, first: i32, count: i32): void {
    this.unfiltered.list(placements, columns, first, count);
    for (let i = 0; i < this.levels.length; i++) this.levels[i].avoided = UNUSED;
  }

  /** No group fills more table columns than this, whatever the prefix. */
  get mostParts(): i32 {
    let most = 0;
    for (let group = 0; group < this.unfiltered.groups; group++) {
      most = max(most, this.unfiltered.parts(group));
    }
    return most;
  }

  /** The lanes that the first `queens` queens of a leaf's prefix do not attack. */
  survivors(program: Program, leaf: i32, queens: i32): Lanes {
    if (queens === 0) return this.unfiltered;
    const diagonals = program.leaf(leaf).prefix(queens);
    const levels = this.levels;
    const first = (queens - 1) * SIBLINGS;
    for (let i = first; i < first + SIBLINGS; i++) {
      if (levels[i].avoided === diagonals) return levels[i];
    }
    const parent = this.survivors(program, leaf, queens - 1);
    for (let i = first; i < first + SIBLINGS; i++) {
      levels[i].avoided = leaf < 0 ? UNUSED : program.leaf(leaf).prefix(queens);
      if (leaf >= 0) leaf = nextSibling(program, leaf, queens);
    }
    parent.filterInto(levels[first], levels[first + 1], levels[first + 2], levels[first + 3]);
    return levels[first];
  }
}

/** The next leaf whose prefix first differs from this one's in queen number `queens`, or −1. */
function nextSibling(program: Program, index: i32, queens: i32): i32 {
  const leaf = program.leaf(index);
  for (let next = index + 1; next < program.leafCount; next++) {
    const other = program.leaf(next);
    if (other.prefixQueens < queens || other.prefix(queens - 1) !== leaf.prefix(queens - 1)) break;
    if (other.prefix(queens) !== leaf.prefix(queens)) return next;
  }
  return -1;
}
