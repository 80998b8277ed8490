// The sets of walked columns that a color needs: those of its terms, and all their subsets.

import { bitCount } from "../../bits.ts";

export interface ColumnSets {
  /** Larger ones first, and those of one size in ascending order. A set's index is its place. */
  readonly sets: Uint16Array;
  /** By set. */
  readonly places: Uint16Array;
  /** By set: the columns that make another needed set of it. */
  readonly additions: Uint16Array;
  /** For each size: the first place, and the one after the last. */
  readonly ranges: readonly (readonly [number, number])[];
}

export function columnSetsOf(terms: readonly number[]): ColumnSets {
  const end = 2 ** (32 - Math.clz32(terms.reduce((all, set) => all | set)));
  const places = new Uint16Array(end);
  const additions = new Uint16Array(end);
  const sets: number[] = [];
  const ranges: [number, number][] = [];
  let level = Uint16Array.from(new Set(terms));
  for (let size = bitCount(terms[0]); size >= 0; size--) {
    const subsets: number[] = [];
    ranges[size] = [sets.length, sets.length + level.length];
    // In this order, neighbors share most of their subsets, which are then still in the cache.
    for (const set of level.sort()) {
      places[set] = sets.push(set) - 1;
      for (let rest = set; rest; rest &= rest - 1) {
        const column = rest & -rest;
        if (!additions[set ^ column]) subsets.push(set ^ column);
        additions[set ^ column] |= column;
      }
    }
    level = Uint16Array.from(subsets);
  }
  return { sets: Uint16Array.from(sets), places, additions, ranges };
}
