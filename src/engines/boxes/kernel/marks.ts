// A mark says which elements leave one square free: it has a vector for each of up to 8 tiles.

import { lowest, VECTOR_BYTES, withoutLowest } from "../../kernel/memory";
import { ENTRY_BYTES } from "../../kernel/slicing";
import { color, falling, rising } from "./color";

/** The tiles to mark are sliced into these. `FILLED` has the bits that hold an element. */
export const DIAGONALS = memory.data(64 * ENTRY_BYTES, 64);
export const FILLED = memory.data(ENTRY_BYTES, 64);

/** Marks squares of one walked row. That of column c goes c · `columnBytes` after `to`. */
export function markRow(tiles: i32, row: i32, columns: u32, to: usize, columnBytes: usize): void {
  const firstRising = DIAGONALS + rising(2 * row + color, 0) * ENTRY_BYTES;
  const firstFalling = DIAGONALS + falling(2 * row + color, 0) * ENTRY_BYTES;
  for (; columns; columns = withoutLowest(columns)) {
    const up = firstRising + lowest(columns) * ENTRY_BYTES;
    const down = firstFalling + lowest(columns) * ENTRY_BYTES;
    const at = to + columnBytes * lowest(columns);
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

function markTile(up: usize, down: usize, to: usize, offset: usize): void {
  const attacked = v128.or(v128.load(up + offset), v128.load(down + offset));
  v128.store(to + offset, v128.andnot(v128.load(FILLED + offset), attacked));
}
