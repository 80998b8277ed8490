// The row sets of a whole count, or of some of its chunks.

import type { Chunks } from "../method.ts";
import { chunkCount, freeRows, isRowSet } from "./chunks.ts";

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

export function rowSetsOfChunk(n: number, chunk: number): number[] {
  const rowSets: number[] = [];
  const end = (chunk + 1) << freeRows(n);
  for (let rows = chunk << freeRows(n); rows < end; rows++) {
    if (isRowSet(n, rows)) rowSets.push(rows);
  }
  return rowSets;
}

export function hasRowSets(n: number, chunk: number): boolean {
  const first = chunk << freeRows(n);
  // The complement of any set with the last row is smaller.
  if (n % 2 === 0 && n > 0 && first >> (n - 1)) return false;
  // From the top: more of the first rows make the mirror image larger.
  for (let rows = first + (1 << freeRows(n)) - 1; rows >= first; rows--) {
    if (isRowSet(n, rows)) return true;
  }
  return false;
}
