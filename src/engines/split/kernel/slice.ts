// Slices a tile of 128 elements: for each diagonal, makes a vector with a bit for each element,
// which says whether it has a queen there.

import { VECTOR_BYTES } from "../../kernel/memory";
import { evenBytes, oddBytes } from "../../kernel/shuffles";
import { boardSize, ELEMENT_BYTES } from "./lattice";

/** Of its elements, and at most of its 64 vectors. */
export const TILE_BYTES = 128 * ELEMENT_BYTES;

/** For each byte of an element, that byte of the whole tile. */
const PLANE_BYTES = 8 * VECTOR_BYTES;
const PLANES = memory.data(ELEMENT_BYTES * PLANE_BYTES, 16);

/** Element i becomes bit i of each vector. */
export function sliceInOrder(from: usize, to: usize): void {
  for (let bit = 0; bit < 8; bit++) {
    inline.always(splitBytes(from + bit * ELEMENT_BYTES, PLANES + bit * VECTOR_BYTES, true));
  }
  splitPlanes(to);
}

/** Element i becomes bit i / 16 of byte i % 16. Bits from `bits` on are left undefined. */
export function sliceAcross(from: usize, to: usize, bits: i32): void {
  for (let bit = 0; bit < bits; bit++) {
    inline.always(splitBytes(from + bit * 16 * ELEMENT_BYTES, PLANES + bit * VECTOR_BYTES, false));
  }
  splitPlanes(to);
}

function splitPlanes(to: usize): void {
  for (let plane = 0, end = 2 * boardSize; plane * 8 < end; plane++) {
    inline.always(splitBits(PLANES + plane * PLANE_BYTES, to + plane * PLANE_BYTES));
  }
}

/** Two of 16 elements, which are next to each other or else 8 apart. */
function twoOf(from: usize, pair: i32, areApart: bool): v128 {
  if (!areApart) return v128.load(from + pair * VECTOR_BYTES);
  const first = from + pair * 16 * ELEMENT_BYTES;
  return v128.load64_lane(first + 8 * ELEMENT_BYTES, v128.load64_zero(first), 1);
}

/** Transposes 16 elements of 8 bytes into 8 planes. */
function splitBytes(from: usize, to: usize, areApart: bool): void {
  const a = inline.always(twoOf(from, 0, areApart));
  const b = inline.always(twoOf(from, 1, areApart));
  const c = inline.always(twoOf(from, 2, areApart));
  const d = inline.always(twoOf(from, 3, areApart));
  const e = inline.always(twoOf(from, 4, areApart));
  const f = inline.always(twoOf(from, 5, areApart));
  const g = inline.always(twoOf(from, 6, areApart));
  const h = inline.always(twoOf(from, 7, areApart));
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
  to += 4 * VECTOR_BYTES;
  inline.always(splitNibbles(highs(a, e, 4), highs(b, f, 4), highs(c, g, 4), highs(d, h, 4), to));
}

function splitNibbles(a: v128, b: v128, c: v128, d: v128, to: usize): void {
  const front01 = lows(a, c, 2);
  const back01 = lows(b, d, 2);
  const front23 = highs(a, c, 2);
  const back23 = highs(b, d, 2);
  v128.store(to, lows(front01, back01, 1));
  v128.store(to + VECTOR_BYTES, highs(front01, back01, 1));
  v128.store(to + 2 * VECTOR_BYTES, lows(front23, back23, 1));
  v128.store(to + 3 * VECTOR_BYTES, highs(front23, back23, 1));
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
