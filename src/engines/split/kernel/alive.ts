// The sparse sweep's rare path: finds each placement that a step left alive, and counts it.

import { VECTOR_BYTES } from "../../kernel/memory";
import { MAX_TILES, TIER_BYTES, TILE_BYTES } from "../../kernel/slicing";
import { listOf } from "./lanes";

const NOTED = memory.data(MAX_TILES * VECTOR_BYTES, 16);

/** Halves two vectors into one. Narrowing saturates, so a part that was not zero stays so. */
export function squeeze(a: v128, b: v128): v128 {
  return i8x16.narrow_i16x8_s(a, b);
}

/** Notes what is alive in a tile and the next one. Returns the two squeezed. */
export function noteAlive(tile: i32, first: v128, second: v128): v128 {
  v128.store(NOTED + tile * VECTOR_BYTES, first);
  v128.store(NOTED + (tile + 1) * VECTOR_BYTES, second);
  return squeeze(first, second);
}

/**
 * Adds 1 to the counter of each noted placement's list. `squeezed` has a byte for each 64 noted
 * bits, and is not all zero. `placements` is where the first tile was sliced from.
 */
export function countAlive(squeezed: v128, placements: usize, counters: usize): void {
  let words = i8x16.bitmask(i8x16.ne(squeezed, i8x16.splat(0)));
  do {
    const word = ctz(words);
    const first = placements + (word >> 1) * TILE_BYTES + (word & 1) * (TIER_BYTES / 2);
    let bits = load<u64>(NOTED + word * 8);
    do {
      // Slicing put a tier in each bit of a byte, and neighboring placements in neighboring bytes.
      const bit = i32(ctz(bits));
      const counter = counters + listOf(load<u64>(first + (bit & 7) * TIER_BYTES + (bit & ~7)));
      const count = u32(load<u8>(counter));
      store<u8>(counter, count + u32(count < u8.MAX_VALUE));
      bits &= bits - 1;
    } while (bits);
    words &= words - 1;
  } while (words);
}
