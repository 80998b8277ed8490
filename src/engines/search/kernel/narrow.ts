// The search's one step: takes a queen's attacks out of a state, and finds the line with the fewest
// free squares. It has no branch that depends on the state.

import { VECTOR_BYTES } from "../../kernel/memory";
import { zipHigh, zipLow } from "../../kernel/shuffles";
import { GROUP_LANES } from "./lines";

export const DEAD_END = -1;

/**
 * Writes what `state` and `safe` both have to `next`. Returns the lowest lane among those with the
 * fewest free squares, but not none. Lines with a queen have none, as have the spare lanes: that is
 * `emptyLanes` in all, and any more is a DEAD_END.
 */
export function narrow(
  state: usize,
  safe: usize,
  next: usize,
  offsets: StaticArray<usize>,
  groups: i32,
  emptyLanes: i32,
): i32 {
  const zero = i8x16.splat(0);
  let lanes = i8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
  let fewest = i8x16.splat(-1);
  let lanesOfFewest = zero;
  let empty = zero;
  let at: usize = 0;
  let group = 0;
  do {
    // One less than the count, so that an empty lane has 255 and is never the fewest.
    let counts = i8x16.splat(-1);
    const end = offsets[++group];
    do {
      const free = v128.and(v128.load(state + at), v128.load(safe + at));
      v128.store(next + at, free);
      counts = i8x16.add(counts, i8x16.popcnt(free));
      at += VECTOR_BYTES;
    } while (at < end);
    empty = i8x16.sub(empty, i8x16.lt_s(counts, zero));
    lanesOfFewest = v128.bitselect(lanes, lanesOfFewest, i8x16.lt_u(counts, fewest));
    fewest = i8x16.min_u(fewest, counts);
    lanes = i8x16.add(lanes, i8x16.splat(i8(GROUP_LANES)));
  } while (group < groups);
  if (sumOfBytes(empty) !== emptyLanes) return DEAD_END;
  const keys = i16x8.min_u(zipLow(lanesOfFewest, fewest), zipHigh(lanesOfFewest, fewest));
  return lowestKey(keys) & 0xff;
}

/** For a sum below 256. The multiplication adds every byte into the highest. */
function sumOfBytes(bytes: v128): i32 {
  const halves = u64(i64x2.extract_lane(bytes, 0) + i64x2.extract_lane(bytes, 1));
  return i32((halves * (u64.MAX_VALUE / 255)) >> 56);
}

function lowestKey(eight: v128): i32 {
  const four = i16x8.min_u(eight, i64x2.shuffle(eight, eight, 1, 0));
  const two = i16x8.min_u(four, i32x4.shuffle(four, four, 1, 0, 3, 2));
  return i16x8.extract_lane_u(i16x8.min_u(two, i32x4.shr_u(two, 16)), 0);
}
