// The row sets of a whole count, or of some of its chunks.

import type { Chunks } from "../method.ts";
import { freeRows, isRowSet } from "./chunks.ts";
import type { Layout } from "./layout.ts";
import { allLines, lineCount, subsetAt } from "./lines.ts";

export interface Sample {
  readonly rowSets: readonly number[];
  /** How many row sets of the selection each one stands for. */
  readonly scale: number;
}

/** The row sets among `tries` sets of rows, spread evenly. With enough tries, all of them. */
export function sampleRowSets(layout: Layout, chunks: Chunks, tries: number): Sample {
  const varying = chunks ? varyingRows(layout) : layout.rows;
  const firsts = chunks?.flatMap((chunk) => firstCandidate(layout, chunk) ?? []) ?? [
    layout.givenRows,
  ];
  const bits = lineCount(varying);
  const sets = firsts.length * 2 ** bits;
  const scale = Math.max(1, Math.floor(sets / tries));
  const rowSets: number[] = [];
  let random = 1;
  for (let start = 0; start + scale <= sets; start += scale) {
    // One from each stretch, at random: a fixed place in it would fix the first rows.
    random = (Math.imul(random, 1664525) + 1013904223) >>> 0;
    const index = start + Math.floor((random / 2 ** 32) * scale);
    const rows = firsts[index >> bits] | subsetAt(varying, index & allLines(bits));
    if (isRowSet(layout, rows)) rowSets.push(rows);
  }
  return { rowSets, scale };
}

/** In ascending order. */
export function rowSetsOfChunk(layout: Layout, chunk: number): number[] {
  return lastRowSets(layout, chunk, Infinity).reverse();
}

export function hasRowSets(layout: Layout, chunk: number): boolean {
  return lastRowSets(layout, chunk, 1).length > 0;
}

/** From the top, where they are densest: more of the first rows make the mirror image larger. */
function lastRowSets(layout: Layout, chunk: number, most: number): number[] {
  const first = firstCandidate(layout, chunk);
  if (first === undefined) return [];
  const varying = varyingRows(layout);
  const rowSets: number[] = [];
  let subset = 0;
  do {
    subset = (subset - 1) & varying;
    if (isRowSet(layout, first | subset)) rowSets.push(first | subset);
  } while (subset && rowSets.length < most);
  return rowSets;
}

/** The open rows in which the row sets of a chunk differ. */
function varyingRows({ n, rows }: Layout): number {
  return rows & allLines(freeRows(n));
}

/** The rows that all row sets of the chunk have. Undefined if it is plain that there are none. */
function firstCandidate(layout: Layout, chunk: number): number | undefined {
  const { n, givenRows } = layout;
  const first = (chunk << freeRows(n)) | (givenRows & allLines(freeRows(n)));
  // On an empty even board, any set with the last row has a smaller complement in its orbit.
  const hasSmaller = layout.isSymmetric && n % 2 === 0 && first >> (n - 1) !== 0;
  return hasSmaller || (first & ~layout.rows) !== givenRows ? undefined : first;
}
