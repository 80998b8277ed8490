// The row sets of a whole count, or of some of its chunks.

import { chunkCount, freeRows, isRowSet } from "./chunks.ts";

/** Ascending chunk indices, or undefined for all. */
export type Chunks = readonly number[] | undefined;

export interface Sample {
  readonly rowSets: readonly number[];
  /** How many row sets of the selection each one stands for. */
  readonly scale: number;
}

/** The row sets among `tries` sets of rows, spread evenly. With enough tries, all of them. */
export function sampleRowSets(n: number, chunks: Chunks, tries: number): Sample {
  const free = freeRows(n);
  const candidates = (chunks?.length ?? chunkCount(n)) * 2 ** free;
  const scale = Math.max(1, Math.floor(candidates / tries));
  const rowSets: number[] = [];
  let random = 1;
  for (let start = 0; start + scale <= candidates; start += scale) {
    // One from each stretch, at random: a fixed place in it would fix the first rows.
    random = (Math.imul(random, 1664525) + 1013904223) >>> 0;
    const index = start + Math.floor((random / 2 ** 32) * scale);
    const rows = chunks ? (chunks[index >> free] << free) | (index & ((1 << free) - 1)) : index;
    if (isRowSet(n, rows)) rowSets.push(rows);
  }
  return { rowSets, scale };
}

export function rowSetsOfChunk(n: number, chunk: number): readonly number[] {
  return sampleRowSets(n, [chunk], Infinity).rowSets;
}
