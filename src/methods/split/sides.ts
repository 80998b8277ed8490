// A side is the column sets of one parity in one layer. Sorted by falling major key, those that
// a row set gives a weight λ > 0 come first, so the rest is never computed.

import { layerLines } from "./chunks.ts";
import { linesOfParity, type Parity, reverse, subsetsBySize } from "./lines.ts";
import { majorKey } from "./symmetry.ts";

export interface ColumnSet {
  readonly columns: number;
  readonly majorKey: number;
  /** 2 if it also stands for its mirror image. */
  readonly copies: number;
}

export type Side = readonly ColumnSet[];

const known = new Map<string, Side>();

/** On an odd board C and its mirror image give the same product, so one side can be `halved`. */
export function sideOf(n: number, layer: number, parity: Parity, halved: boolean): Side {
  const name = `${n} ${layer} ${parity} ${halved}`;
  const side = known.get(name) ?? listSide(n, layer, parity, halved && n % 2 === 1);
  known.set(name, side);
  return side;
}

function listSide(n: number, layer: number, parity: Parity, halved: boolean): Side {
  return subsetsBySize(linesOfParity(n, parity))
    [layerLines(n, layer, parity)].filter((columns) => !halved || columns <= reverse(n, columns))
    .map((columns) => ({
      columns,
      majorKey: majorKey(n, columns, parity),
      copies: halved && columns !== reverse(n, columns) ? 2 : 1,
    }))
    .sort((a, b) => b.majorKey - a.majorKey);
}

/** How many of a side's column sets have a major key of `key` or more. */
export function countFrom(side: Side, key: number): number {
  let low = 0;
  let high = side.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (side[middle].majorKey >= key) low = middle + 1;
    else high = middle;
  }
  return low;
}
