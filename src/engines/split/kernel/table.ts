// The table says which sliced placements are attacked. An entry has one vector for each table
// column, with one bit for each placement. The first 64 entries are the diagonals; the later
// ones are unions of two earlier entries: squares, then groups of queens.

import { VECTOR_BYTES } from "../../kernel/memory";

export const TABLE_COLUMNS = 8;
export const ENTRY_BYTES = TABLE_COLUMNS * VECTOR_BYTES;
/** Never written, so it attacks nothing. */
export const EMPTY_ENTRY = 64;
export const FIRST_UNION_ENTRY = 65;
export const MAX_ENTRIES = 2048;

const TABLE = memory.data(MAX_ENTRIES * ENTRY_BYTES, 64);
const FILLED = memory.data(ENTRY_BYTES, 16);
const GROUPS = memory.data(TABLE_COLUMNS);

export function vectorAddress(entry: u32, column: i32): usize {
  return usize(entry) * ENTRY_BYTES + (TABLE + column * VECTOR_BYTES);
}

export function loadVector(entry: u32, column: i32): v128 {
  return v128.load(vectorAddress(entry, column));
}

/** `filled` marks the bits that hold a placement; `group` is the group of lanes they came from. */
export function describeColumn(column: i32, filled: v128, group: i32): void {
  v128.store(FILLED + column * VECTOR_BYTES, filled);
  store<u8>(GROUPS + column, group);
}

export function filledBits(column: i32): v128 {
  return v128.load(FILLED + column * VECTOR_BYTES);
}

export function groupOf(column: i32): i32 {
  return load<u8>(GROUPS + column);
}
