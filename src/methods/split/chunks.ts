// A chunk is the row sets that agree on the last 12 rows.

import { lineCount, linesOfParity } from "./lines.ts";
import { representative } from "./symmetry.ts";

const CHUNK_ROWS = 12;

/** How many of the first rows vary within a chunk. */
export function freeRows(n: number): number {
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
  return layer - (parity ? n % 2 : 0);
}

/** Whether these rows can hold one color's queens, and are the ones counted for their orbit. */
export function isRowSet(n: number, rows: number): boolean {
  const oddRows = lineCount(rows & linesOfParity(n, 1));
  return oddRows === layerLines(n, layerOf(n, rows), 1) && rows === representative(n, rows);
}
