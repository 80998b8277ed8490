// Turns 16 lanes of placements into tiles: for each diagonal, one vector whose byte l says
// which of 8 placements of lane l lie on it.
//
// The lanes are stored tier by tier: the first placement of each, then the second, and so on.

import { VECTOR_BYTES } from "./memory";
import { PLACEMENT_BYTES } from "./placements";
import { evenBytes, oddBytes } from "./shuffles";

export const GROUP_LANES = 16;
export const TIER_BYTES = GROUP_LANES * PLACEMENT_BYTES;
/** A tile has a byte for each lane, and so takes 8 tiers. */
export const TILE_TIERS = 8;
export const TILE_BYTES = TILE_TIERS * TIER_BYTES;
/** An entry holds one diagonal's vectors for so many tiles. */
export const MAX_TILES = 8;
export const ENTRY_BYTES = MAX_TILES * VECTOR_BYTES;

/** For each byte of a placement, that byte of all 8 tiers. */
const PLANE_BYTES = TILE_TIERS * VECTOR_BYTES;
const PLANES = memory.data(PLACEMENT_BYTES * PLANE_BYTES, 16);

/** Slices the first tile of so many tiers. The vector of diagonal i goes i entries after `to`. */
export function sliceTile(from: usize, tiers: i32, diagonals: i32, to: usize): void {
  inline.always(splitTwoTiers(from, 0));
  if (tiers > 2) inline.always(splitTwoTiers(from, 2));
  if (tiers > 4) inline.always(splitTwoTiers(from, 4));
  if (tiers > 6) inline.always(splitTwoTiers(from, 6));
  splitPlanes(diagonals, to);
}

/** Like `sliceTile`, for a plain list of 128 placements: bit i of a vector is for placement i. */
export function sliceList(from: usize, diagonals: i32, to: usize): void {
  inline.always(splitTwoOfEachEight(from, 0));
  inline.always(splitTwoOfEachEight(from, 2));
  inline.always(splitTwoOfEachEight(from, 4));
  inline.always(splitTwoOfEachEight(from, 6));
  splitPlanes(diagonals, to);
}

function splitTwoTiers(from: usize, tier: i32): void {
  inline.always(splitTier(from + tier * TIER_BYTES, false, tier));
  inline.always(splitTier(from + (tier + 1) * TIER_BYTES, false, tier + 1));
}

function splitTwoOfEachEight(from: usize, tier: i32): void {
  inline.always(splitTier(from + tier * PLACEMENT_BYTES, true, tier));
  inline.always(splitTier(from + (tier + 1) * PLACEMENT_BYTES, true, tier + 1));
}

/** A plain list has each lane's 8 tiers side by side. */
function twoLanes(from: usize, isList: bool, lane: i32): v128 {
  if (!isList) return v128.load(from + lane * PLACEMENT_BYTES);
  const first = from + lane * TILE_TIERS * PLACEMENT_BYTES;
  return v128.load64_lane(first + TILE_TIERS * PLACEMENT_BYTES, v128.load64_zero(first), 1);
}

// Here and above the loops are spelled out, since V8 checks no bounds at a constant address.
function splitPlanes(diagonals: i32, to: usize): void {
  inline.always(splitBits(0, to));
  inline.always(splitBits(1, to));
  inline.always(splitBits(2, to));
  if (diagonals > 24) inline.always(splitBits(3, to));
  if (diagonals > 32) inline.always(splitBits(4, to));
  if (diagonals > 40) inline.always(splitBits(5, to));
  if (diagonals > 48) inline.always(splitBits(6, to));
  if (diagonals > 56) inline.always(splitBits(7, to));
}

/** From four vectors of lengths: in each lane's byte, a bit for each placement from `firstTier` on. */
export function filledTiers(a: v128, b: v128, c: v128, d: v128, firstTier: i32): v128 {
  const skipped = i32x4.splat(firstTier);
  const front = i16x8.narrow_i32x4_s(i32x4.sub(a, skipped), i32x4.sub(b, skipped));
  const back = i16x8.narrow_i32x4_s(i32x4.sub(c, skipped), i32x4.sub(d, skipped));
  const left = i8x16.min_u(i8x16.narrow_i16x8_u(front, back), i8x16.splat(i8(TILE_TIERS)));
  return i8x16.swizzle(i8x16(0, 1, 3, 7, 15, 31, 63, 127, -1, 0, 0, 0, 0, 0, 0, 0), left);
}

/** Transposes 16 placements of 8 bytes into 8 planes. */
function splitTier(from: usize, isList: bool, tier: i32): void {
  const a = inline.always(twoLanes(from, isList, 0));
  const b = inline.always(twoLanes(from, isList, 2));
  const c = inline.always(twoLanes(from, isList, 4));
  const d = inline.always(twoLanes(from, isList, 6));
  const e = inline.always(twoLanes(from, isList, 8));
  const f = inline.always(twoLanes(from, isList, 10));
  const g = inline.always(twoLanes(from, isList, 12));
  const h = inline.always(twoLanes(from, isList, 14));
  let to = PLANES + tier * VECTOR_BYTES;
  inline.always(
    splitAlternateBytes(evenBytes(a, b), evenBytes(c, d), evenBytes(e, f), evenBytes(g, h), to),
  );
  to += PLANE_BYTES;
  inline.always(
    splitAlternateBytes(oddBytes(a, b), oddBytes(c, d), oddBytes(e, f), oddBytes(g, h), to),
  );
}

/** The digits in a name are the planes, counted from `to`, that the vector still holds. */
function splitAlternateBytes(a: v128, b: v128, c: v128, d: v128, to: usize): void {
  const front04 = evenBytes(a, b);
  const back04 = evenBytes(c, d);
  const front26 = oddBytes(a, b);
  const back26 = oddBytes(c, d);
  v128.store(to, evenBytes(front04, back04));
  v128.store(to + 2 * PLANE_BYTES, evenBytes(front26, back26));
  v128.store(to + 4 * PLANE_BYTES, oddBytes(front04, back04));
  v128.store(to + 6 * PLANE_BYTES, oddBytes(front26, back26));
}

/** Transposes the 8 x 8 bits that 8 vectors hold in each byte, swapping 4, 2, then 1 bits. */
function splitBits(plane: i32, to: usize): void {
  const from = PLANES + plane * PLANE_BYTES;
  to += plane * 8 * ENTRY_BYTES;
  const a = v128.load(from);
  const b = v128.load(from + 16);
  const c = v128.load(from + 32);
  const d = v128.load(from + 48);
  const e = v128.load(from + 64);
  const f = v128.load(from + 80);
  const g = v128.load(from + 96);
  const h = v128.load(from + 112);
  inline.always(splitNibbles(lows(a, e, 4), lows(b, f, 4), lows(c, g, 4), lows(d, h, 4), to));
  to += 4 * ENTRY_BYTES;
  inline.always(splitNibbles(highs(a, e, 4), highs(b, f, 4), highs(c, g, 4), highs(d, h, 4), to));
}

function splitNibbles(a: v128, b: v128, c: v128, d: v128, to: usize): void {
  const front01 = lows(a, c, 2);
  const back01 = lows(b, d, 2);
  const front23 = highs(a, c, 2);
  const back23 = highs(b, d, 2);
  v128.store(to, lows(front01, back01, 1));
  v128.store(to + ENTRY_BYTES, highs(front01, back01, 1));
  v128.store(to + 2 * ENTRY_BYTES, lows(front23, back23, 1));
  v128.store(to + 3 * ENTRY_BYTES, highs(front23, back23, 1));
}

/** Of each two neighboring fields of `bits` bits, the low one of `a`, then the low one of `b`. */
function lows(a: v128, b: v128, bits: i32): v128 {
  return v128.bitselect(a, i16x8.shl(b, bits), lowFields(bits));
}

function highs(a: v128, b: v128, bits: i32): v128 {
  return v128.bitselect(i16x8.shr_u(a, bits), b, lowFields(bits));
}

function lowFields(bits: i32): v128 {
  return i8x16.splat(i8(0xff / ((1 << bits) + 1)));
}
