// A line has a 16-bit count for each term of the box. The counters of one member are turned into a
// line for each strand, which is then added to a line of the matrix, or multiplied by one.

import { allocate, VECTOR_BYTES } from "../../kernel/memory";
import { GROUP_LANES } from "../../kernel/slicing";
import { counterOf, evenStrands, oddStrands } from "./family";

let termPlaces: usize = 0;
let lineBytes: usize = 0;
let strandLines: usize = 0;

/** Returns where the strands' lines will be. The terms are a multiple of 8. */
export function beginLines(placesAt: usize, terms: i32): usize {
  termPlaces = placesAt;
  lineBytes = 2 * terms;
  strandLines = allocate(lineBytes * GROUP_LANES);
  return strandLines;
}

export function makeLines(member: i32): void {
  for (let offset: usize = 0; offset < lineBytes; offset += VECTOR_BYTES) {
    inline.always(transpose(false, member, offset));
    inline.always(transpose(true, member, offset));
  }
}

/** Turns 8 terms of the even or the odd strands, by three perfect shuffles. */
function transpose(isOdd: bool, member: i32, offset: usize): void {
  const a = inline.always(countsOf(isOdd, member, offset + 0));
  const b = inline.always(countsOf(isOdd, member, offset + 2));
  const c = inline.always(countsOf(isOdd, member, offset + 4));
  const d = inline.always(countsOf(isOdd, member, offset + 6));
  const e = inline.always(countsOf(isOdd, member, offset + 8));
  const f = inline.always(countsOf(isOdd, member, offset + 10));
  const g = inline.always(countsOf(isOdd, member, offset + 12));
  const h = inline.always(countsOf(isOdd, member, offset + 14));
  const to = strandLines + offset + lineBytes * usize(isOdd);
  inline.always(toFourLines(low(a, e), low(b, f), low(c, g), low(d, h), to));
  inline.always(toFourLines(high(a, e), high(b, f), high(c, g), high(d, h), to + lineBytes * 8));
}

function countsOf(isOdd: bool, member: i32, offset: usize): v128 {
  const counter = counterOf(load<u16>(termPlaces + offset), member);
  return isOdd ? oddStrands(counter) : evenStrands(counter);
}

function toFourLines(a: v128, b: v128, c: v128, d: v128, to: usize): void {
  v128.store(to, low(low(a, c), low(b, d)));
  v128.store(to + lineBytes * 2, high(low(a, c), low(b, d)));
  v128.store(to + lineBytes * 4, low(high(a, c), high(b, d)));
  v128.store(to + lineBytes * 6, high(high(a, c), high(b, d)));
}

function low(a: v128, b: v128): v128 {
  return v128.shuffle<u16>(a, b, 0, 8, 1, 9, 2, 10, 3, 11);
}

function high(a: v128, b: v128): v128 {
  return v128.shuffle<u16>(a, b, 4, 12, 5, 13, 6, 14, 7, 15);
}

/** No cell passes `limit`. Returns whether one has reached it. */
export function addLine(from: usize, to: usize, limit: u16): bool {
  const limits = i16x8.splat(limit);
  let highest = i16x8.splat(0);
  for (let offset: usize = 0; offset < lineBytes; offset += VECTOR_BYTES) {
    const cells = i16x8.min_u(
      i16x8.add_sat_u(v128.load(to + offset), v128.load(from + offset)),
      limits,
    );
    v128.store(to + offset, cells);
    highest = i16x8.max_u(highest, cells);
  }
  return v128.any_true(i16x8.eq(highest, limits));
}

/** The sum of two lines' products, from one term up to another. With under 2¹⁴ terms, it is below 2⁴⁶. */
export function multiply(x: usize, y: usize, first: usize, end: usize): f64 {
  // The upper halves alone cannot overflow, and tell what the whole products lost when they did.
  let wrapped = i32x4.splat(0);
  let upper = i32x4.splat(0);
  let offset = first * 2;
  for (; offset + VECTOR_BYTES <= end * 2; offset += VECTOR_BYTES) {
    const a = v128.load(x + offset);
    const b = v128.load(y + offset);
    const front = i32x4.extmul_low_i16x8_u(a, b);
    const back = i32x4.extmul_high_i16x8_u(a, b);
    wrapped = i32x4.add(wrapped, i32x4.add(front, back));
    upper = i32x4.add(upper, i32x4.add(i32x4.shr_u(front, 16), i32x4.shr_u(back, 16)));
  }
  const upperSum = sumOfLanes(upper);
  let sum = f64(upperSum) * 65536 + f64(sumOfLanes(wrapped) - (upperSum << 16));
  for (; offset < end * 2; offset += 2) sum += f64(load<u16>(x + offset)) * load<u16>(y + offset);
  return sum;
}

function sumOfLanes(lanes: v128): u32 {
  const front = i32x4.extract_lane(lanes, 0) + i32x4.extract_lane(lanes, 1);
  return front + i32x4.extract_lane(lanes, 2) + i32x4.extract_lane(lanes, 3);
}
