// A factor has a 16-bit count for each term of the box. The counters of one member are turned into a
// factor for each strand, which is then added to a factor of the matrix, or multiplied by one.

import { allocate, roundUp, VECTOR_BYTES } from "../../kernel/memory";
import { GROUP_LANES } from "../../kernel/slicing";
import { places } from "./color";
import { counterOf } from "./family";

let termPlaces: usize = 0;
let factorBytes: usize = 0;
let strandFactors: usize = 0;

/** Replaces each term by its place. */
export function beginFactors(terms: usize, count: i32): usize {
  termPlaces = terms;
  factorBytes = 2 * roundUp(count, 8);
  strandFactors = allocate(factorBytes * GROUP_LANES);
  for (let at = terms; at < terms + 2 * count; at += 2) store<u16>(at, places[load<u16>(at)]);
  return strandFactors;
}

export function makeFactors(member: i32): void {
  for (let offset: usize = 0; offset < factorBytes; offset += VECTOR_BYTES) {
    inline.always(transpose(member, offset, 0));
    inline.always(transpose(member, offset, 8));
  }
}

/** Turns 8 terms of 8 strands, by three perfect shuffles. */
function transpose(member: i32, offset: usize, strand: i32): void {
  const a = inline.always(countsOf(member, offset + 0, strand));
  const b = inline.always(countsOf(member, offset + 2, strand));
  const c = inline.always(countsOf(member, offset + 4, strand));
  const d = inline.always(countsOf(member, offset + 6, strand));
  const e = inline.always(countsOf(member, offset + 8, strand));
  const f = inline.always(countsOf(member, offset + 10, strand));
  const g = inline.always(countsOf(member, offset + 12, strand));
  const h = inline.always(countsOf(member, offset + 14, strand));
  const to = strandFactors + offset + factorBytes * strand;
  inline.always(toFourFactors(low(a, e), low(b, f), low(c, g), low(d, h), to));
  inline.always(
    toFourFactors(high(a, e), high(b, f), high(c, g), high(d, h), to + factorBytes * 4),
  );
}

function countsOf(member: i32, offset: usize, strand: i32): v128 {
  return v128.load(counterOf(load<u16>(termPlaces + offset), member) + 2 * strand);
}

function toFourFactors(a: v128, b: v128, c: v128, d: v128, to: usize): void {
  v128.store(to, low(low(a, c), low(b, d)));
  v128.store(to + factorBytes, high(low(a, c), low(b, d)));
  v128.store(to + factorBytes * 2, low(high(a, c), high(b, d)));
  v128.store(to + factorBytes * 3, high(high(a, c), high(b, d)));
}

function low(a: v128, b: v128): v128 {
  return v128.shuffle<u16>(a, b, 0, 8, 1, 9, 2, 10, 3, 11);
}

function high(a: v128, b: v128): v128 {
  return v128.shuffle<u16>(a, b, 4, 12, 5, 13, 6, 14, 7, 15);
}

/** No cell passes `limit`. Returns whether one has reached it. */
export function addFactor(from: usize, to: usize, limit: u16): bool {
  const limits = i16x8.splat(limit);
  let highest = i16x8.splat(0);
  for (let offset: usize = 0; offset < factorBytes; offset += VECTOR_BYTES) {
    const cells = i16x8.min_u(
      i16x8.add_sat_u(v128.load(to + offset), v128.load(from + offset)),
      limits,
    );
    v128.store(to + offset, cells);
    highest = i16x8.max_u(highest, cells);
  }
  return v128.any_true(i16x8.eq(highest, limits));
}

/** The sum of two factors' products, from one term up to another. With under 2¹⁴ terms, it is below 2⁴⁶. */
export function multiply(x: usize, y: usize, first: usize, end: usize): f64 {
  let sums = i64x2.splat(0);
  let offset = first * 2;
  for (; offset + VECTOR_BYTES <= end * 2; offset += VECTOR_BYTES) {
    const a = v128.load(x + offset);
    const b = v128.load(y + offset);
    sums = addPairs(
      addPairs(sums, i32x4.extmul_low_i16x8_u(a, b)),
      i32x4.extmul_high_i16x8_u(a, b),
    );
  }
  let sum = f64(i64x2.extract_lane(sums, 0) + i64x2.extract_lane(sums, 1));
  for (; offset < end * 2; offset += 2) sum += f64(load<u16>(x + offset)) * load<u16>(y + offset);
  return sum;
}

function addPairs(sums: v128, products: v128): v128 {
  const lows = v128.and(products, i64x2.splat(0xffffffff));
  return i64x2.add(sums, i64x2.add(lows, i64x2.shr_u(products, 32)));
}
