// A chunk is the row sets that agree on the last 12 rows.

import { type Layout, layerLines, layerOf } from "./layout.ts";
import { lineCount, withParity } from "./lines.ts";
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

/** Whether these rows can hold one color's queens, and are the ones counted for their orbit. */
export function isRowSet(layout: Layout, rows: number): boolean {
  if ((rows & ~layout.rows) !== layout.givenRows) return false;
  const oddRows = lineCount(withParity(rows & layout.rows, 1));
  return (
    oddRows === layerLines(layout, layerOf(layout, rows), 1) &&
    rows === representative(layout, rows)
  );
}
