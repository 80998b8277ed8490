// Lets an estimate time a known share of a strip that takes minutes: one in so many starts, the first
// two queens of a walk, and one in so many blocks. The sums of a thinned batch mean nothing.

import { blockStride, draw, startStride } from "./input";

/** A walk of fewer queens is soon done, and has too few starts to choose from. */
const FEWEST_QUEENS_TO_THIN = 5;
const GOLDEN_RATIO_BITS: u64 = 0x9e3779b9;

export function startsPerKept(queens: i32): i32 {
  return queens < FEWEST_QUEENS_TO_THIN ? 1 : startStride;
}

export function blocksPerKept(blocks: i32): i32 {
  return min(blocks, blockStride);
}

/** Kept starts are spread evenly, in no rhythm that the walk could share. */
export function keepsStart(index: i32, queens: i32): bool {
  const stride = startsPerKept(queens);
  return i32((u64(u32(index * GOLDEN_RATIO_BITS)) * stride) >> 32) === draw % stride;
}

export function keepsBlock(index: i32, blocks: i32): bool {
  return (index + draw / startStride) % blocksPerKept(blocks) === 0;
}
