// The table says which sliced placements are attacked. An entry has one vector for each table
// tile, with one bit for each placement. The first 64 entries are the diagonals; the later
// ones are unions of two earlier entries: squares, then groups of queens.

import { VECTOR_BYTES } from "../../kernel/memory";
import { ENTRY_BYTES } from "../../kernel/slicing";
import { NO_DIAGONAL } from "./lattice";

/** Never written, so it attacks nothing. */
export const EMPTY_ENTRY = NO_DIAGONAL;
export const FIRST_UNION_ENTRY = 65;
export const MAX_ENTRIES = 2048;

const TABLE = memory.data(MAX_ENTRIES * ENTRY_BYTES, 64);
const FILLED = memory.data(ENTRY_BYTES, 16);

export function vectorAddress(entry: u32, tile: i32): usize {
  return usize(entry) * ENTRY_BYTES + (TABLE + tile * VECTOR_BYTES);
}

export function loadVector(entry: u32, tile: i32): v128 {
  return v128.load(vectorAddress(entry, tile));
}

/** Marks the bits that hold a placement. */
export function setFilledBits(tile: i32, filled: v128): void {
  v128.store(FILLED + tile * VECTOR_BYTES, filled);
}

export function filledBits(tile: i32): v128 {
  return v128.load(FILLED + tile * VECTOR_BYTES);
}
