// Turns 16 lanes of placements into table columns: for each diagonal, one vector whose byte l says
// which of 8 placements of lane l lie on it.

import { boardSize } from "./lattice";
import { Scratch, VECTOR_BYTES } from "./memory";
import { copyAvoiding, Lanes, PLACEMENT_BYTES } from "./placements";
import { evenBytes, oddBytes } from "./shuffles";
import { cellAddress, describeColumn, ENTRY_BYTES } from "./table";

export const GROUP_LANES = 16;
const LANE_SLOTS = 8;
/** A slot holds one placement of each lane of the group. */
const SLOT_BYTES = GROUP_LANES * PLACEMENT_BYTES;

const LANE_LENGTHS = memory.data(GROUP_LANES * 4, 16);
/** For each byte of a placement, that byte of all 8 slots. */
const PLANE_BYTES = LANE_SLOTS * VECTOR_BYTES;
const PLANES = memory.data(PLACEMENT_BYTES * PLANE_BYTES, 16);

export class Slicer {
  private slots: Scratch = new Scratch();

  /** Takes up a group's placements that avoid `diagonals`. Returns how many columns they fill. */
  take(lanes: Lanes, group: i32, diagonals: u64): i32 {
    const firstLane = group * GROUP_LANES;
    let from = lanes.start(firstLane);
    const candidates = (lanes.start(firstLane + GROUP_LANES) - from) / PLACEMENT_BYTES;
    this.slots.reserve((candidates + LANE_SLOTS) * SLOT_BYTES);
    const slots = this.slots.start;
    let longest: usize = 0;
    for (let lane = 0; lane < GROUP_LANES; lane++) {
      const end = lanes.start(firstLane + lane + 1);
      const to = slots + lane * PLACEMENT_BYTES;
      const length = (copyAvoiding(from, end, diagonals, to, SLOT_BYTES) - to) / SLOT_BYTES;
      store<usize>(LANE_LENGTHS + lane * 4, length);
      longest = max(longest, length);
      from = end;
    }
    return i32((longest + LANE_SLOTS - 1) / LANE_SLOTS);
  }

  /** Slices the `part`-th 8 placements of each lane that was taken up. */
  slice(part: i32, column: i32, counterOffset: usize): void {
    const slots = this.slots.start + part * LANE_SLOTS * SLOT_BYTES;
    for (let slot = 0; slot < LANE_SLOTS; slot++) {
      splitBytes(slots + slot * SLOT_BYTES, PLANES + slot * VECTOR_BYTES);
    }
    for (let plane = 0; plane * 8 < 2 * boardSize; plane++) {
      splitBits(PLANES + plane * PLANE_BYTES, cellAddress(plane * 8, column));
    }
    describeColumn(column, filledSlots(part * LANE_SLOTS), counterOffset);
  }
}

/** In each lane's byte, one bit for each placement that it has beyond the first `skipped`. */
function filledSlots(skipped: i32): v128 {
  const left = i8x16.narrow_i16x8_u(eightLengths(0, skipped), eightLengths(8, skipped));
  const lowBits = i8x16(0, 1, 3, 7, 15, 31, 63, 127, -1, 0, 0, 0, 0, 0, 0, 0);
  return i8x16.swizzle(lowBits, i8x16.min_u(left, i8x16.splat(i8(LANE_SLOTS))));
}

function eightLengths(firstLane: i32, skipped: i32): v128 {
  const at = LANE_LENGTHS + firstLane * 4;
  const less = i32x4.splat(skipped);
  const low = i32x4.sub(v128.load(at), less);
  return i16x8.narrow_i32x4_s(low, i32x4.sub(v128.load(at + VECTOR_BYTES), less));
}

/** Transposes 16 placements of 8 bytes into 8 planes. Digits in a name are the bytes it holds. */
function splitBytes(from: usize, to: usize): void {
  const a = v128.load(from);
  const b = v128.load(from + 16);
  const c = v128.load(from + 32);
  const d = v128.load(from + 48);
  const e = v128.load(from + 64);
  const f = v128.load(from + 80);
  const g = v128.load(from + 96);
  const h = v128.load(from + 112);
  inline.always(
    splitAlternateBytes(evenBytes(a, b), evenBytes(c, d), evenBytes(e, f), evenBytes(g, h), to),
  );
  to += PLANE_BYTES;
  inline.always(
    splitAlternateBytes(oddBytes(a, b), oddBytes(c, d), oddBytes(e, f), oddBytes(g, h), to),
  );
}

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
function splitBits(from: usize, to: usize): void {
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
