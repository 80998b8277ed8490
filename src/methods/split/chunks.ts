// A chunk is the row sets that agree on the last 12 rows.

import { lineCount, linesOfParity, subsetsBySize } from "./lines.ts";
import { representative } from "./symmetry.ts";

const CHUNK_ROWS = 12;

function freeRows(n: number): number {
  return Math.max(0, n - CHUNK_ROWS);
}

export function chunkCount(n: number): number {
  return 1 << (n - freeRows(n));
}

export function chunkOf(n: number, rows: number): number {
  return rows >> freeRows(n);
}

/** The layer of a row set: how many of its rows are even. */
export function layerOf(n: number, rows: number): number {
  return lineCount(rows & linesOfParity(n, 0));
}

/** How many lines of a parity the row sets and column sets of a layer have. */
export function layerLines(n: number, layer: number, parity: number): number {
  return layer - parity * (n % 2);
}

/** The row sets that agree with `fixedRows` on all but the first `free` rows. */
function rowSetsWith(n: number, fixedRows: number, free: number): number[] {
  const evens = subsetsBySize(linesOfParity(free, 0));
  const odds = subsetsBySize(linesOfParity(free, 1));
  const fixedOdds = lineCount(fixedRows & linesOfParity(n, 1));
  const rowSets: number[] = [];
  evens.forEach((sameSize, size) => {
    const matching = odds[layerLines(n, layerOf(n, fixedRows) + size, 1) - fixedOdds] ?? [];
    for (const even of sameSize) {
      for (const odd of matching) {
        const rows = fixedRows | even | odd;
        if (rows === representative(n, rows)) rowSets.push(rows);
      }
    }
  });
  return rowSets;
}

export function rowSetsOfChunk(n: number, chunk: number): number[] {
  return rowSetsWith(n, chunk << freeRows(n), freeRows(n));
}

export function allRowSets(n: number): number[] {
  return rowSetsWith(n, 0, n);
}
