// Level d holds the elements with d walked queens, in one bucket for each set of d columns. Level 0
// is the placements of the listed lattice. The levels lie one above the other in a pool.

import { allocate, VECTOR_BYTES } from "../../kernel/memory";
import { Goal, setCount } from "./goal";
import {
  ELEMENT_BYTES,
  fallingDiagonal,
  firstDiagonals,
  LANE_SHIFT,
  LISTED,
  MAX_COLUMNS,
  MAX_LANES,
  openSquares,
  risingDiagonal,
  WALKED,
  withoutLowest,
} from "./lattice";
import { sliceInOrder, TILE_BYTES } from "./slice";

/** What a step returns in place of an address, if the pool is full. */
export const FULL: usize = 0;

/** The elements that have a bit each in a u64. */
const WORD_BYTES = 64 * ELEMENT_BYTES;
/** Survivors are picked from so many elements at a time. */
const STRETCH_BYTES = 32 * WORD_BYTES;
const PICKED = memory.data((STRETCH_BYTES / ELEMENT_BYTES) * sizeof<u16>() + 2 * VECTOR_BYTES, 16);
/** For each byte, the positions of its bits as eight u16, and the bytes that they take. */
const POSITIONS = memory.data(256 * VECTOR_BYTES, 16);
const POSITION_BYTES = memory.data(256);
for (let byte = 0; byte < 256; byte++) {
  let to = POSITIONS + byte * VECTOR_BYTES;
  for (let rest: u32 = byte; rest; rest = withoutLowest(rest), to += sizeof<u16>())
    store<u16>(to, ctz(rest) * ELEMENT_BYTES);
  store<u8>(POSITION_BYTES + byte, popcnt(byte) * sizeof<u16>());
}

let poolStart: usize = 0;
let poolEnd: usize = 0;
/** From a tile of the pool to its slices. */
let toSlices: usize = 0;
const levelEnds = memory.data((MAX_COLUMNS + 1) * sizeof<usize>(), 4);
let bucketStarts!: StaticArray<usize>;
let bucketEnds!: StaticArray<usize>;

export function makePool(bytes: usize): void {
  // A step may write a tile past its end.
  toSlices = wholeTiles(bytes) + 2 * TILE_BYTES;
  poolStart = wholeTiles(allocate(2 * toSlices + TILE_BYTES));
  poolEnd = poolStart + bytes;
  bucketStarts = new StaticArray<usize>(setCount());
  bucketEnds = new StaticArray<usize>(setCount());
}

export function aboveLevel(level: i32): usize {
  return load<usize>(level * sizeof<usize>(), levelEnds);
}

export function bucketStart(set: u32): usize {
  return bucketStarts[set];
}

export function bucketEnd(set: u32): usize {
  return bucketEnds[set];
}

/** The rows of the listed lattice, in the order in which they are filled. */
const ROWS = memory.data(MAX_COLUMNS);
const LANE_ENDS = memory.data((MAX_LANES + 1) * sizeof<usize>(), 4);
let listEnd: usize = 0;

/**
 * Makes level 0: the placements on these rows and on each lane's columns, or one in every `parts`
 * of them. Returns whether they fit.
 */
export function listLanes(rows: u32, laneColumns: usize, lanes: i32, part: i32, parts: i32): bool {
  for (let at = 0; rows; rows = withoutLowest(rows)) store<u8>(ROWS + at++, ctz(rows));
  listEnd = poolStart + toSlices;
  store<usize>(LANE_ENDS, listEnd);
  for (let lane = 0; lane < lanes; lane++) {
    place(0, load<u16>(laneColumns + lane * sizeof<u16>()), u64(lane) << LANE_SHIFT);
    store<usize>(lane * sizeof<usize>(), listEnd, LANE_ENDS + sizeof<usize>());
  }
  if (listEnd - toSlices > poolEnd) return false;
  // The lanes take turns, since dealing is slow where neighbors are of one lane.
  let to = poolStart;
  for (
    let offset: usize = part * ELEMENT_BYTES, before: usize = 0;
    to !== before;
    offset += parts * ELEMENT_BYTES
  ) {
    before = to;
    for (let lane = 0; lane < lanes; lane++) {
      const from = load<usize>(lane * sizeof<usize>(), LANE_ENDS) + offset;
      if (from >= load<usize>(lane * sizeof<usize>(), LANE_ENDS + sizeof<usize>())) continue;
      store<u64>(to, load<u64>(from));
      to += ELEMENT_BYTES;
    }
  }
  bucketStarts[0] = poolStart;
  bucketEnds[0] = to;
  closeLevel(0, poolStart, to);
  return true;
}

function place(depth: i32, columns: u32, element: u64): void {
  if (!columns) {
    store<u64>(listEnd, element);
    if (listEnd - toSlices <= poolEnd) listEnd += ELEMENT_BYTES;
    return;
  }
  const row: i32 = load<u8>(ROWS + depth);
  const attacked =
    (element >> risingDiagonal(row, 0, LISTED)) | (element >> fallingDiagonal(row, 0, LISTED));
  const first = firstDiagonals(row, LISTED);
  for (
    let free = columns & openSquares(row, LISTED) & ~u32(attacked);
    free;
    free = withoutLowest(free)
  ) {
    place(depth + 1, columns ^ (free & -free), element | (first << ctz(free)));
  }
}

/** Makes a level from the one below it, with a queen in `row`. Returns whether it fits. */
export function addLevel(goal: Goal, level: i32, row: i32): bool {
  const start = aboveLevel(level - 1);
  let to = start;
  for (let at = goal.firstOfSize[level], end = goal.firstOfSize[level + 1]; at < end; at++) {
    const set = goal.sets[at];
    bucketStarts[set] = to;
    to = gather(row, set, to);
    if (to === FULL) return false;
    bucketEnds[set] = to;
  }
  closeLevel(level, start, to);
  return true;
}

export let elementsMade: f64 = 0;

function closeLevel(level: i32, start: usize, end: usize): void {
  for (let tile = start; tile < end; tile += TILE_BYTES) sliceInOrder(tile, tile + toSlices);
  store<usize>(level * sizeof<usize>(), wholeTiles(end), levelEnds);
}

/**
 * Writes the bucket of `set`, and returns its end. For each column of the set, it takes the elements
 * of the bucket without that column that leave its square of `row` free, and puts a queen there.
 */
export function gather(row: i32, set: u32, to: usize): usize {
  const start = to;
  const rising = toSlices + risingDiagonal(row, 0, WALKED) * VECTOR_BYTES;
  const falling = toSlices + fallingDiagonal(row, 0, WALKED) * VECTOR_BYTES;
  const first = firstDiagonals(row, WALKED);
  for (let rest = set & openSquares(row, WALKED); rest; rest = withoutLowest(rest)) {
    const column = ctz(rest);
    const end = bucketEnds[set ^ (1 << column)];
    for (let from = bucketStarts[set ^ (1 << column)]; from < end; ) {
      const base = from & ~(WORD_BYTES - 1);
      const stop = min(end, base + STRETCH_BYTES);
      const picked = inline.always(
        pickFree(from, stop, rising + column * VECTOR_BYTES, falling + column * VECTOR_BYTES),
      );
      if (to + picked * ELEMENT_BYTES > poolEnd) return FULL;
      inline.always(copyPicked(base, picked, first << column, to));
      to += picked * ELEMENT_BYTES;
      from = stop;
    }
  }
  elementsMade += f64((to - start) / ELEMENT_BYTES);
  return to;
}

/**
 * Lists the offsets of the elements that are on neither of two diagonals, and returns how many. A
 * table turns eight bits into offsets at once, with no branch that could be mispredicted.
 */
function pickFree(from: usize, end: usize, rising: usize, falling: usize): usize {
  let to = PICKED;
  let word = from & ~(WORD_BYTES - 1);
  let offsets = i16x8.splat(0);
  const step = i16x8.splat(i16(8 * ELEMENT_BYTES));
  let inRange = u64.MAX_VALUE << u64(from / ELEMENT_BYTES);
  do {
    const bits = (word & ~(TILE_BYTES - 1)) + ((word & WORD_BYTES) >> 6);
    word += WORD_BYTES;
    const beyond = u64(max(0, i32(word - end))) / ELEMENT_BYTES;
    const free =
      ~(load<u64>(bits + rising) | load<u64>(bits + falling)) & inRange & (u64.MAX_VALUE >> beyond);
    inRange = u64.MAX_VALUE;
    to = inline.always(pickBits(u32(free), offsets, step, to));
    offsets = i16x8.add(offsets, i16x8.shl(step, 2));
    to = inline.always(pickBits(u32(free >> 32), offsets, step, to));
    offsets = i16x8.add(offsets, i16x8.shl(step, 2));
  } while (word < end);
  return (to - PICKED) / sizeof<u16>();
}

function pickBits(bits: u32, offsets: v128, step: v128, to: usize): usize {
  to = inline.always(pickByte(bits & 255, offsets, to));
  offsets = i16x8.add(offsets, step);
  to = inline.always(pickByte((bits >> 8) & 255, offsets, to));
  offsets = i16x8.add(offsets, step);
  to = inline.always(pickByte((bits >> 16) & 255, offsets, to));
  return inline.always(pickByte(bits >> 24, i16x8.add(offsets, step), to));
}

function pickByte(byte: u32, offsets: v128, to: usize): usize {
  v128.store(to, i16x8.add(v128.load(byte * VECTOR_BYTES, POSITIONS), offsets));
  return to + load<u8>(byte, POSITION_BYTES);
}

/** Four at a time, so it may write three too many. */
function copyPicked(base: usize, count: usize, queen: u64, to: usize): void {
  let at: usize = 0;
  const end = count * sizeof<u16>();
  do {
    store<u64>(to, load<u64>(base + load<u16>(at, PICKED)) | queen);
    store<u64>(to, load<u64>(base + load<u16>(at, PICKED + 2)) | queen, 8);
    store<u64>(to, load<u64>(base + load<u16>(at, PICKED + 4)) | queen, 16);
    store<u64>(to, load<u64>(base + load<u16>(at, PICKED + 6)) | queen, 24);
    to += 4 * ELEMENT_BYTES;
    at += 4 * sizeof<u16>();
  } while (at < end);
}

function wholeTiles(bytes: usize): usize {
  return (bytes + TILE_BYTES - 1) & ~(TILE_BYTES - 1);
}
