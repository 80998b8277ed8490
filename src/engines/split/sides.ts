// A side is the column sets of one parity in one layer, by falling major key. So those that a row
// set gives a weight λ > 0 come first, and the rest is never computed.

import { oncePer } from "../planning.ts";
import { type Layout, layerLines } from "./pieces/layout.ts";
import { type Parity, reverse, subsetsBySize, withParity } from "./pieces/lines.ts";
import { majorKey } from "./pieces/symmetry.ts";
import { spreadOffered } from "./spread.ts";

export interface ColumnSet {
  readonly columns: number;
  readonly majorKey: number;
  /** See spread.ts. */
  readonly spread: number;
}

export type Side = readonly ColumnSet[];
export type Sides = readonly [even: Side, odd: Side];

interface Layer {
  readonly sides: Sides;
  readonly mostSpread: number;
}

const knownLayers = oncePer((_: Layout): Layer[] => []);

function ofLayer(layout: Layout, layer: number): Layer {
  const known = knownLayers(layout);
  if (!known[layer]) {
    const sides: Sides = [listSide(layout, layer, 0), listSide(layout, layer, 1)];
    known[layer] = { sides, mostSpread: Math.max(...sides[0].map(({ spread }) => spread)) };
  }
  return known[layer];
}

export function sidesOf(layout: Layout, layer: number): Sides {
  return ofLayer(layout, layer).sides;
}

/** A row set of this layer that needs more spread than this has only empty entries. */
export function mostSpread(layout: Layout, layer: number): number {
  return ofLayer(layout, layer).mostSpread;
}

function listSide(layout: Layout, layer: number, parity: Parity): Side {
  const sets = subsetsBySize(withParity(layout.columns, parity))[layerLines(layout, layer, parity)];
  const spreadOf = spreadOffered(layout, layer, parity);
  return sets
    .map((columns) => ({
      columns,
      majorKey: majorKey(layout, columns, parity),
      spread: spreadOf(columns),
    }))
    .sort((a, b) => b.majorKey - a.majorKey);
}

/** How many column sets have an entry with λ > 0, for a row set with this major key. */
export function neededSets(side: Side, key: number): number {
  let low = 0;
  let high = side.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (side[middle].majorKey >= key) low = middle + 1;
    else high = middle;
  }
  return low;
}

/**
 * The reflection that keeps each column's parity, and so changes no entry. On an even board it
 * takes column 0 to column n, just off the board.
 */
export function reflected({ n }: Layout, columns: number): number {
  return reverse(n | 1, columns);
}
