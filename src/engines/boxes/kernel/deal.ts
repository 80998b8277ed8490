// Deals a bucket out to its strands, so that each strand has a byte of its own in a sliced vector.

import { allocate, VECTOR_BYTES } from "../../kernel/memory";
import { PLACEMENT_BYTES } from "../../kernel/placements";
import {
  filledTiers,
  GROUP_LANES,
  MAX_TILES,
  sliceTile,
  TIER_BYTES,
  TILE_TIERS,
} from "../../kernel/slicing";
import { boardSize } from "./color";
import { STRAND_SHIFT } from "./levels";
import { DIAGONALS, FILLED } from "./marks";

/** Where each strand's next element goes. */
const NEXT_SLOTS = memory.data(GROUP_LANES * 4, 16);

let slots: usize = 0;
let mostTiers: i32 = 0;

export function beginDealing(tiers: i32): void {
  mostTiers = tiers;
  // A bucket may prove to be all of one strand.
  slots = allocate((GROUP_LANES * tiers + 1) * TIER_BYTES);
}

/** Returns the most elements that a strand has, or −1 if that is too many. */
export function deal(from: usize, end: usize): i32 {
  if (i32(end - from) > mostTiers * TIER_BYTES) return -1;
  for (let four = 0; four < 4; four++) {
    const first = i32x4.splat(i32(slots) + 4 * four * PLACEMENT_BYTES);
    v128.store(NEXT_SLOTS + four * VECTOR_BYTES, i32x4.add(first, i32x4(0, 8, 16, 24)));
  }
  for (; from + 3 * PLACEMENT_BYTES < end; from += 4 * PLACEMENT_BYTES) {
    inline.always(dealOne(from));
    inline.always(dealOne(from + PLACEMENT_BYTES));
    inline.always(dealOne(from + 2 * PLACEMENT_BYTES));
    inline.always(dealOne(from + 3 * PLACEMENT_BYTES));
  }
  for (; from < end; from += PLACEMENT_BYTES) inline.always(dealOne(from));
  const four = i32x4.max_u(
    i32x4.max_u(lengths(0), lengths(1)),
    i32x4.max_u(lengths(2), lengths(3)),
  );
  const two = i32x4.max_u(four, v128.shuffle<u32>(four, four, 2, 3, 0, 1));
  const tiers = i32x4.extract_lane(i32x4.max_u(two, i64x2.shr_u(two, 32)), 0);
  return tiers > mostTiers ? -1 : tiers;
}

function dealOne(from: usize): void {
  const element = load<u64>(from);
  const next = NEXT_SLOTS + usize(element >> STRAND_SHIFT) * 4;
  const slot = load<usize>(next);
  store<usize>(next, slot + TIER_BYTES);
  store<u64>(slot, element);
}

/** Those of four strands. */
function lengths(four: i32): v128 {
  const next = v128.load(NEXT_SLOTS + four * VECTOR_BYTES);
  return i32x4.shr_u(i32x4.sub(next, i32x4.splat(i32(slots))), ctz(TIER_BYTES));
}

/** Slices up to 8 tiles from `tier` on, and returns how many. */
export function sliceDealt(tier: i32, tiers: i32): i32 {
  let tiles = 0;
  for (; tier < tiers && tiles < MAX_TILES; tier += TILE_TIERS) {
    const offset = tiles++ * VECTOR_BYTES;
    sliceTile(slots + tier * TIER_BYTES, tiers - tier, 2 * boardSize, DIAGONALS + offset);
    v128.store(FILLED + offset, filledTiers(lengths(0), lengths(1), lengths(2), lengths(3), tier));
  }
  return tiles;
}
