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
  const sets = (chunks?.length ?? chunkCount(n)) * 2 ** free;
  const scale = Math.max(1, Math.floor(sets / tries));
  const rowSets: number[] = [];
  let random = 1;
  for (let start = 0; start + scale <= sets; start += scale) {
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
  for (let [rows, end] = candidates(n, chunk); rows < end; rows++) {
    if (isRowSet(n, rows)) rowSets.push(rows);
  }
  return rowSets;
}

export function hasRowSets(n: number, chunk: number): boolean {
  // From the top: more of the first rows make the mirror image larger.
  for (let [first, rows] = candidates(n, chunk); rows > first; ) {
    if (isRowSet(n, --rows)) return true;
  }
  return false;
}

function candidates(n: number, chunk: number): [first: number, end: number] {
  const first = chunk << freeRows(n);
  // On an even board, any set with the last row has a smaller complement in its orbit.
  const isEmpty = n % 2 === 0 && first >> (n - 1) !== 0;
  return [first, isEmpty ? first : first + (1 << freeRows(n))];
}
