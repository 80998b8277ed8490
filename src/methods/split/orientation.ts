// All row sets of an orbit have the same sum, so the kernel may be given any of them. It gets one
// whose odd rows decide the major key: then all row sets of a strip need the same cells.

import { layerOf } from "./chunks.ts";
import { allLines, linesOfParity, reverse } from "./lines.ts";
import { majorKey } from "./symmetry.ts";

/** The same row set for every member of an orbit. */
export function orient(n: number, rows: number): number {
  const mirrored = reverse(n, rows);
  const odd = linesOfParity(n, 1);
  const order =
    n % 2 ? (rows & odd) - (mirrored & odd) : majorKey(n, rows, 1) - majorKey(n, rows, 0);
  if (order === 0) return Math.min(upright(n, rows), upright(n, mirrored));
  return upright(n, order < 0 ? rows : mirrored);
}

/**
 * Of a row set and its complement, which share an orbit on an even board, picks one by its even
 * rows. That merges each layer with its opposite, and so makes batches larger.
 */
export function isUpright(n: number, rows: number): boolean {
  if (n % 2 || n === 0) return true;
  const surplus = 4 * layerOf(n, rows) - n;
  return surplus < 0 || (surplus === 0 && (rows & (1 << (n / 2))) !== 0);
}

function upright(n: number, rows: number): number {
  return isUpright(n, rows) ? rows : rows ^ allLines(n);
}
