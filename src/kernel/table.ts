// The table says which sliced placements are attacked. An entry has one vector for each table
// column, with one bit for each placement. The first 64 entries are the diagonals; the later
// ones are unions of two earlier entries: squares, then groups of queens.

import { VECTOR_BYTES } from "./memory";

export const TABLE_COLUMNS = 8;
export const ENTRY_BYTES = TABLE_COLUMNS * VECTOR_BYTES;
export const DIAGONAL_ENTRIES = 64;
export const MAX_ENTRIES = 2048;
/** No board has this many diagonals, so this entry attacks nothing. */
export const EMPTY_ENTRY = DIAGONAL_ENTRIES - 1;

const TABLE = memory.data(MAX_ENTRIES * ENTRY_BYTES, 16);
const FILLED = memory.data(ENTRY_BYTES, 16);
const COUNTER_OFFSETS = memory.data(TABLE_COLUMNS * 4, 16);

export function cellAddress(entry: u32, column: i32): usize {
  return usize(entry) * ENTRY_BYTES + (TABLE + column * VECTOR_BYTES);
}

export function loadCell(entry: u32, column: i32): v128 {
  return v128.load(cellAddress(entry, column));
}

/** `filled` marks the bits that hold a placement; `counterOffset` is where their counts go. */
export function describeColumn(column: i32, filled: v128, counterOffset: usize): void {
  v128.store(FILLED + column * VECTOR_BYTES, filled);
  store<usize>(COUNTER_OFFSETS + column * 4, counterOffset);
}

export function filledBits(column: i32): v128 {
  return v128.load(FILLED + column * VECTOR_BYTES);
}

export function counterOffset(column: i32): usize {
  return load<usize>(COUNTER_OFFSETS + column * 4);
}
