// All row sets of an orbit have the same sum, so the kernel may be given any of them. It gets one
// whose odd rows decide the major key: then all row sets of a strip need the same cells.

import { type Layout, layerOf } from "./pieces/layout.ts";
import { reverse, withParity } from "./pieces/lines.ts";
import { majorKey } from "./pieces/symmetry.ts";

/** The same row set for every member of an orbit, without the rows of given queens. */
export function orient(layout: Layout, rows: number): number {
  const { n, isSymmetric } = layout;
  if (!isSymmetric) return rows & layout.rows;
  const mirrored = reverse(n, rows);
  const order =
    n % 2
      ? withParity(rows, 1) - withParity(mirrored, 1)
      : majorKey(layout, rows, 1) - majorKey(layout, rows, 0);
  if (order === 0) return Math.min(upright(layout, rows), upright(layout, mirrored));
  return upright(layout, order < 0 ? rows : mirrored);
}

/**
 * Of a row set and its complement, which share an orbit on an even board, picks one by its even
 * rows. That merges each layer with its opposite, and so makes batches larger.
 */
export function isUpright(layout: Layout, rows: number): boolean {
  const { n, isSymmetric } = layout;
  if (!isSymmetric || n % 2 || n === 0) return true;
  const surplus = 4 * layerOf(layout, rows) - n;
  return surplus < 0 || (surplus === 0 && (rows & (1 << (n / 2))) !== 0);
}

function upright(layout: Layout, rows: number): number {
  return isUpright(layout, rows) ? rows : rows ^ layout.rows;
}
