// Counts the last two queens. A family is the row sets that share all but two rows, its tail rows.
// For each last bucket, and each square of a tail row, a vector says which elements leave that square
// free. The elements that leave two squares free are then the bits of an AND.

import { VECTOR_BYTES } from "../../kernel/memory";
import { Goal, PAIR_BYTES, Pair } from "./goal";
import {
  ELEMENT_BYTES,
  fallingDiagonal,
  LANE_SHIFT,
  MAX_COLUMNS,
  MAX_LANES,
  openSquares,
  risingDiagonal,
  WALKED,
  withoutLowest,
} from "./lattice";
import { sliceAcross, TILE_BYTES } from "./slice";

export const MAX_MEMBERS = 128;
/** Tiles that are counted in one pass, with their sum in a register. */
const MAX_TILES = 6;
const SQUARE_BYTES = MAX_TILES * VECTOR_BYTES;
/** After the tail rows comes one in which nothing is free. */
const NO_ROW = MAX_COLUMNS * SQUARE_BYTES;
const COLUMN_BYTES = NO_ROW + SQUARE_BYTES;
const FREE = memory.data(MAX_COLUMNS * COLUMN_BYTES, 16);
const SLICES = memory.data(TILE_BYTES, 16);
/** For each distance between two columns and each member, where its own tail row is in a column. */
const MEMBER_ROWS = memory.data(MAX_COLUMNS * MAX_MEMBERS * sizeof<u16>(), 2);
/** A star is the members that have one tail row in common: where that is, and their counters' bytes. */
const STAR_BYTES = 2 * sizeof<u16>();
const STARS = memory.data(MAX_MEMBERS * STAR_BYTES, 4);
const LANE_ENDS = memory.data(MAX_LANES * sizeof<u32>(), 16);
export const MAX_DEALT_BYTES: usize = 2 << 20;

let tailRows: u32 = 0;
export let members: i32 = 0;
let starsEnd: usize = 0;
let lastHub: i32 = 0;
export let productsMade: f64 = 0;

export function beginFamily(rows: u32): void {
  tailRows = rows;
  members = 0;
  starsEnd = STARS;
  lastHub = -1;
}

/** Takes its two tail rows. Members with the same `hub` are counted faster if they come together. */
export function addMember(hub: i32, other: i32): void {
  if (hub !== lastHub) {
    store<u32>(starsEnd, placeOf(hub));
    starsEnd += STAR_BYTES;
    lastHub = hub;
  }
  store<u32>(starsEnd - STAR_BYTES, load<u32>(starsEnd - STAR_BYTES) + (VECTOR_BYTES << 16));
  for (let distance = 1; distance < MAX_COLUMNS; distance++) {
    const attack = 2 * distance === abs(hub - other);
    store<u16>(
      (distance * MAX_MEMBERS + members) * sizeof<u16>(),
      attack ? NO_ROW : placeOf(other),
      MEMBER_ROWS,
    );
  }
  members++;
}

function placeOf(row: u32): u32 {
  return popcnt(tailRows & ((1 << row) - 1)) * SQUARE_BYTES;
}

/**
 * Adds a last bucket to the counters, which have a vector for each wanted set and member. It holds a
 * byte for each of 16 lanes, or else a u16 for lane i % `lanes`. `dealt` is room to deal into.
 */
export function countBucket(
  goal: Goal,
  bucket: i32,
  from: usize,
  end: usize,
  lanes: i32,
  dealt: usize,
  counters: usize,
): void {
  if (lanes === 1) store<u32>(LANE_ENDS, end - from);
  else deal(from, end, lanes, dealt);
  for (let byte = lanes; byte < MAX_LANES; byte++)
    store<u32>(
      byte * sizeof<u32>(),
      load<u32>((byte - lanes) * sizeof<u32>(), LANE_ENDS),
      LANE_ENDS,
    );
  const front = i16x8.narrow_i32x4_s(bitsOfBytes(0), bitsOfBytes(4));
  const back = i16x8.narrow_i32x4_s(bitsOfBytes(8), bitsOfBytes(12));
  const bits = highest(i16x8.max_s(front, back));

  const set: u32 = goal.sets[goal.firstOfSize[goal.queens - 2] + bucket];
  const firstPair = goal.firstPair[bucket];
  const endPair = goal.firstPair[bucket + 1];
  const elements = lanes === 1 ? from : dealt;
  const allTiles = (bits + 7) >> 3;
  for (let done = 0, passes = (allTiles + MAX_TILES - 1) / MAX_TILES; passes > 0; passes--) {
    const tiles = (allTiles - done + passes - 1) / passes;
    for (let tile = 0; tile < tiles; tile++, done++) {
      sliceAcross(elements + done * TILE_BYTES, SLICES, min(8, bits - 8 * done));
      const skipped = i16x8.splat(i16(8 * done));
      markFree(
        goal.columns & ~set,
        tile,
        lowBits(i8x16.narrow_i16x8_u(i16x8.sub(front, skipped), i16x8.sub(back, skipped))),
      );
    }
    COUNT_PAIRS[tiles - 1](firstPair, endPair, counters);
  }
  productsMade += f64(2 * allTiles * members * ((endPair - firstPair) / PAIR_BYTES));
}

/** Puts element i of lane l in place i · lanes + l, so that each byte of a slice has one lane. */
function deal(from: usize, end: usize, lanes: i32, to: usize): void {
  for (let lane = 0; lane < lanes; lane++)
    store<u32>(lane * sizeof<u32>(), lane * ELEMENT_BYTES, LANE_ENDS);
  const stride = lanes * ELEMENT_BYTES;
  do {
    const element = load<u64>(from);
    const lane = usize(element >> LANE_SHIFT) * sizeof<u32>();
    const place = load<u32>(lane, LANE_ENDS);
    store<u64>(to + place, element);
    store<u32>(lane, place + stride, LANE_ENDS);
    from += ELEMENT_BYTES;
  } while (from < end);
}

/** How many bits hold an element, in four bytes of the slices and over all tiles. */
function bitsOfBytes(first: i32): v128 {
  const starts = i32x4.shl(i32x4.add(i32x4.splat(first), i32x4(0, 1, 2, 3)), ctz(ELEMENT_BYTES));
  const ends = v128.load(first * sizeof<u32>(), LANE_ENDS);
  return i32x4.shr_s(i32x4.add(i32x4.sub(ends, starts), i32x4.splat(16 * ELEMENT_BYTES - 1)), 7);
}

function highest(numbers: v128): i32 {
  const four = i16x8.max_s(numbers, i32x4.shuffle(numbers, numbers, 2, 3, 0, 1));
  const two = i16x8.max_s(four, i32x4.shuffle(four, four, 1, 0, 3, 2));
  return max(i16x8.extract_lane_s(two, 0), i16x8.extract_lane_s(two, 1));
}

/** In each byte, so many of its bits. */
function lowBits(counts: v128): v128 {
  return i8x16.swizzle(
    i8x16(0, 1, 3, 7, 15, 31, 63, 127, -1, 0, 0, 0, 0, 0, 0, 0),
    i8x16.min_u(counts, i8x16.splat(8)),
  );
}

function markFree(columns: u32, tile: i32, filled: v128): void {
  let square = FREE + tile * VECTOR_BYTES;
  for (let rows = tailRows; rows; rows = withoutLowest(rows), square += SQUARE_BYTES) {
    const row = ctz(rows);
    const rising = SLICES + risingDiagonal(row, 0, WALKED) * VECTOR_BYTES;
    const falling = SLICES + fallingDiagonal(row, 0, WALKED) * VECTOR_BYTES;
    const open = openSquares(row, WALKED);
    for (let rest = columns; rest; rest = withoutLowest(rest)) {
      const at = ctz(rest) * VECTOR_BYTES;
      const attacked = v128.or(v128.load(rising + at), v128.load(falling + at));
      v128.store(square + at * (COLUMN_BYTES / VECTOR_BYTES), v128.andnot(filled, attacked));
    }
    for (let rest = columns & ~open; rest; rest = withoutLowest(rest))
      v128.store(square + ctz(rest) * COLUMN_BYTES, i8x16.splat(0));
  }
}

type CountPairs = (pair: usize, end: usize, counters: usize) => void;

/** Each number of tiles is compiled on its own, so that the tests of it vanish. */
const COUNT_PAIRS: StaticArray<CountPairs> = [
  (pair, end, counters) => inline.always(countPairs(pair, end, counters, 1)),
  (pair, end, counters) => inline.always(countPairs(pair, end, counters, 2)),
  (pair, end, counters) => inline.always(countPairs(pair, end, counters, 3)),
  (pair, end, counters) => inline.always(countPairs(pair, end, counters, 4)),
  (pair, end, counters) => inline.always(countPairs(pair, end, counters, 5)),
  (pair, end, counters) => inline.always(countPairs(pair, end, counters, 6)),
];

/**
 * The tiles are spelled out so that the hub's vectors stay in registers. The loops test at the
 * bottom, or V8 moves what is worked out before them back inside.
 */
function countPairs(at: usize, end: usize, counters: usize, tiles: i32): void {
  const setBytes: usize = members * VECTOR_BYTES;
  const lastStar = starsEnd;
  do {
    const pair = changetype<Pair>(at);
    const low = FREE + usize(pair.low) * COLUMN_BYTES;
    const high = FREE + usize(pair.high) * COLUMN_BYTES;
    let member = MEMBER_ROWS + usize(pair.high - pair.low) * MAX_MEMBERS * sizeof<u16>();
    let counter = counters + pair.index * setBytes;
    let star = STARS;
    do {
      const hubAndBytes = load<u32>(star);
      const hubLow = low + (hubAndBytes & 0xffff);
      const hubHigh = high + (hubAndBytes & 0xffff);
      const low0 = inline.always(tileOf(hubLow, 0, tiles));
      const low1 = inline.always(tileOf(hubLow, 1, tiles));
      const low2 = inline.always(tileOf(hubLow, 2, tiles));
      const low3 = inline.always(tileOf(hubLow, 3, tiles));
      const low4 = inline.always(tileOf(hubLow, 4, tiles));
      const low5 = inline.always(tileOf(hubLow, 5, tiles));
      const high0 = inline.always(tileOf(hubHigh, 0, tiles));
      const high1 = inline.always(tileOf(hubHigh, 1, tiles));
      const high2 = inline.always(tileOf(hubHigh, 2, tiles));
      const high3 = inline.always(tileOf(hubHigh, 3, tiles));
      const high4 = inline.always(tileOf(hubHigh, 4, tiles));
      const high5 = inline.always(tileOf(hubHigh, 5, tiles));
      const last = counter + (hubAndBytes >> 16);
      do {
        const other: usize = load<u16>(member);
        const otherLow = low + other;
        const otherHigh = high + other;
        let found = inline.always(bothFree(low0, high0, otherLow, otherHigh, 0));
        if (tiles > 1)
          found = i8x16.add(found, inline.always(bothFree(low1, high1, otherLow, otherHigh, 1)));
        if (tiles > 2)
          found = i8x16.add(found, inline.always(bothFree(low2, high2, otherLow, otherHigh, 2)));
        if (tiles > 3)
          found = i8x16.add(found, inline.always(bothFree(low3, high3, otherLow, otherHigh, 3)));
        if (tiles > 4)
          found = i8x16.add(found, inline.always(bothFree(low4, high4, otherLow, otherHigh, 4)));
        if (tiles > 5)
          found = i8x16.add(found, inline.always(bothFree(low5, high5, otherLow, otherHigh, 5)));
        const halves = i16x8.add(i16x8.extend_low_i8x16_u(found), i16x8.extend_high_i8x16_u(found));
        v128.store(counter, i16x8.add_sat_u(v128.load(counter), halves));
        member += sizeof<u16>();
        counter += VECTOR_BYTES;
      } while (counter < last);
      star += STAR_BYTES;
    } while (star < lastStar);
    at += PAIR_BYTES;
  } while (at < end);
}

function tileOf(square: usize, tile: i32, tiles: i32): v128 {
  return tile < tiles ? v128.load(square + tile * VECTOR_BYTES) : i8x16.splat(0);
}

/** In each byte, the elements that leave room for two queens: either way round, in two rows and two columns. */
function bothFree(hubLow: v128, hubHigh: v128, otherLow: usize, otherHigh: usize, tile: i32): v128 {
  const falling = v128.and(hubLow, v128.load(otherHigh + tile * VECTOR_BYTES));
  const rising = v128.and(hubHigh, v128.load(otherLow + tile * VECTOR_BYTES));
  return i8x16.add(i8x16.popcnt(falling), i8x16.popcnt(rising));
}
