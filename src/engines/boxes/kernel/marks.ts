// A mark says which elements leave one square free: it has a vector for each of up to 8 tiles.

import { VECTOR_BYTES, withoutLowest } from "../../kernel/memory";
import { ENTRY_BYTES } from "../../kernel/slicing";
import { falling, rising, walkedRow } from "./color";

/** The tiles to mark are sliced into these. `FILLED` has the bits that hold an element. */
export const DIAGONALS = memory.data(64 * ENTRY_BYTES, 64);
export const FILLED = memory.data(ENTRY_BYTES, 64);

/** The marks of a row go `rowBytes` after those of the one before, and likewise for columns. */
export function mark(
  tiles: i32,
  rows: u32,
  columns: u32,
  to: usize,
  rowBytes: usize,
  columnBytes: usize,
): void {
  for (; rows; rows = withoutLowest(rows), to += rowBytes) {
    const row = walkedRow(ctz(rows));
    const firstRising = DIAGONALS + rising(row, 0) * ENTRY_BYTES;
    const firstFalling = DIAGONALS + falling(row, 0) * ENTRY_BYTES;
    for (let rest = columns, at = to; rest; rest = withoutLowest(rest), at += columnBytes) {
      const up = firstRising + ctz(rest) * ENTRY_BYTES;
      const down = firstFalling + ctz(rest) * ENTRY_BYTES;
      inline.always(markTile(up, down, at, 0));
      if (tiles > 1) inline.always(markTile(up, down, at, 1 * VECTOR_BYTES));
      if (tiles > 2) inline.always(markTile(up, down, at, 2 * VECTOR_BYTES));
      if (tiles > 3) inline.always(markTile(up, down, at, 3 * VECTOR_BYTES));
      if (tiles > 4) inline.always(markTile(up, down, at, 4 * VECTOR_BYTES));
      if (tiles > 5) inline.always(markTile(up, down, at, 5 * VECTOR_BYTES));
      if (tiles > 6) inline.always(markTile(up, down, at, 6 * VECTOR_BYTES));
      if (tiles > 7) inline.always(markTile(up, down, at, 7 * VECTOR_BYTES));
    }
  }
}

function markTile(up: usize, down: usize, to: usize, offset: usize): void {
  const attacked = v128.or(v128.load(up + offset), v128.load(down + offset));
  v128.store(to + offset, v128.andnot(v128.load(FILLED + offset), attacked));
}
