// Places a family's last two queens. For each member and each two free columns, it counts the elements
// that leave both squares free, either way round.

import {
  allocate,
  highOf,
  lowest,
  lowOf,
  PAIR_BYTES,
  pair,
  VECTOR_BYTES,
  withoutLowest,
} from "../../kernel/memory";
import { MAX_LINES } from "../../kernel/placements";
import { ENTRY_BYTES, MAX_TILES, TILE_TIERS } from "../../kernel/slicing";
import { additions, firstSets, lastPlace, nextSets, places } from "./color";
import { deal, sliceDealt } from "./deal";
import { gather, startOfLevel } from "./levels";
import { markRow } from "./marks";

/** 16 bits for each strand. */
const COUNTER_BYTES = 2 * VECTOR_BYTES;
/** The marks go by column, then by row. */
const COLUMN_BYTES = MAX_LINES * ENTRY_BYTES;
const MARKS = memory.data((MAX_LINES + 1) * COLUMN_BYTES, 64);
/** For each member, a pair: where its upper and its lower row are in a column. Then 0. */
const MEMBERS = memory.data(MAX_LINES * MAX_LINES * PAIR_BYTES, PAIR_BYTES);

let ownRows: u32 = 0;
let members: i32 = 0;
/** By the place of a set, then by member. */
let counters: usize = 0;

export function beginFamilies(mostMembers: i32): void {
  counters = allocate((lastPlace + 1) * mostMembers * COUNTER_BYTES);
}

export function beginFamily(): void {
  ownRows = members = 0;
}

/** Members with the same lower row should follow each other. */
export function addMember(twoRows: u32): void {
  const rows = pair(lowest(twoRows), lowest(withoutLowest(twoRows))) * ENTRY_BYTES;
  store<u64>(MEMBERS + PAIR_BYTES * members++, rows);
  ownRows |= twoRows;
}

/**
 * `row` is the last of the `size` that the members share. Returns the most elements that a strand has
 * in a bucket, or −1 if that is too many.
 */
export function countFamily(size: i32, row: i32): i32 {
  memory.fill(counters, 0, (lastPlace + 1) * members * COUNTER_BYTES);
  const bucket = startOfLevel(size);
  let most = 0;
  for (let set = firstSets[size]; set >= 0; set = nextSets[set]) {
    const end = gather(set, row, bucket);
    const tiers = end ? deal(bucket, end) : -1;
    if (tiers < 0) return -1;
    most = max(most, tiers);
    for (let tier = 0; tier < tiers; tier += MAX_TILES * TILE_TIERS)
      countBlock(sliceDealt(tier, tiers), set);
  }
  return most;
}

/** A copy for each number of tiles is 10% quicker than a loop. With `else`, the last two get merged. */
function countBlock(tiles: i32, set: u32): void {
  if (tiles === 1) inline.always(markAndCount(1, set));
  if (tiles === 2) inline.always(markAndCount(2, set));
  if (tiles === 3) inline.always(markAndCount(3, set));
  if (tiles === 4) inline.always(markAndCount(4, set));
  if (tiles === 5) inline.always(markAndCount(5, set));
  if (tiles === 6) inline.always(markAndCount(6, set));
  if (tiles === 7) inline.always(markAndCount(7, set));
  if (tiles === 8) inline.always(markAndCount(8, set));
}

function markAndCount(tiles: i32, set: u32): void {
  const free: u32 = additions[set];
  for (let rows = ownRows; rows; rows = withoutLowest(rows))
    inline.always(
      markRow(tiles, lowest(rows), free, MARKS + lowest(rows) * ENTRY_BYTES, COLUMN_BYTES),
    );
  for (let rights = withoutLowest(free); rights; rights = withoutLowest(rights)) {
    const right = lowest(rights);
    const grown = set | (1 << right);
    const lefts = i32(additions[grown]) & ((1 << right) - 1);
    for (let rest = lefts; rest; rest = withoutLowest(rest))
      inline.always(countPair(tiles, grown, lowest(rest), right));
  }
}

function countPair(tiles: i32, grown: u32, leftColumn: i32, rightColumn: i32): void {
  const left = MARKS + leftColumn * COLUMN_BYTES;
  const right = MARKS + rightColumn * COLUMN_BYTES;
  let counter = counterOf(places[grown | (1 << leftColumn)], 0);
  let at = MEMBERS;
  for (let member = load<u32>(at); member; ) {
    const lower = highOf(member);
    const attacked = lower - (rightColumn - leftColumn) * ENTRY_BYTES;
    const x = left + lower;
    const y = right + lower;
    // Held in registers for all members with this lower row, which is 3 to 5% quicker.
    const x0 = inline.always(tileOf(x, 0, tiles));
    const x1 = inline.always(tileOf(x, 1, tiles));
    const x2 = inline.always(tileOf(x, 2, tiles));
    const x3 = inline.always(tileOf(x, 3, tiles));
    const x4 = inline.always(tileOf(x, 4, tiles));
    const x5 = inline.always(tileOf(x, 5, tiles));
    const x6 = inline.always(tileOf(x, 6, tiles));
    const x7 = inline.always(tileOf(x, 7, tiles));
    const y0 = inline.always(tileOf(y, 0, tiles));
    const y1 = inline.always(tileOf(y, 1, tiles));
    const y2 = inline.always(tileOf(y, 2, tiles));
    const y3 = inline.always(tileOf(y, 3, tiles));
    const y4 = inline.always(tileOf(y, 4, tiles));
    const y5 = inline.always(tileOf(y, 5, tiles));
    const y6 = inline.always(tileOf(y, 6, tiles));
    const y7 = inline.always(tileOf(y, 7, tiles));
    do {
      if (lowOf(member) !== attacked) {
        const p = right + lowOf(member);
        const q = left + lowOf(member);
        let found = inline.always(either(x0, y0, p, q));
        if (tiles > 1) found = i8x16.add(found, inline.always(either(x1, y1, p + 16, q + 16)));
        if (tiles > 2) found = i8x16.add(found, inline.always(either(x2, y2, p + 32, q + 32)));
        if (tiles > 3) found = i8x16.add(found, inline.always(either(x3, y3, p + 48, q + 48)));
        if (tiles > 4) found = i8x16.add(found, inline.always(either(x4, y4, p + 64, q + 64)));
        if (tiles > 5) found = i8x16.add(found, inline.always(either(x5, y5, p + 80, q + 80)));
        if (tiles > 6) found = i8x16.add(found, inline.always(either(x6, y6, p + 96, q + 96)));
        if (tiles > 7) found = i8x16.add(found, inline.always(either(x7, y7, p + 112, q + 112)));
        inline.always(addTo(counter, i16x8.extend_low_i8x16_u(found)));
        inline.always(addTo(counter + VECTOR_BYTES, i16x8.extend_high_i8x16_u(found)));
      }
      counter += COUNTER_BYTES;
      at += PAIR_BYTES;
      member = load<u32>(at);
    } while (highOf(member) === lower);
  }
}

function tileOf(mark: usize, tile: i32, tiles: i32): v128 {
  return tile < tiles ? v128.load(mark + tile * VECTOR_BYTES) : i32x4.splat(0);
}

function either(x: v128, y: v128, p: usize, q: usize): v128 {
  return i8x16.add(
    i8x16.popcnt(v128.and(x, v128.load(p))),
    i8x16.popcnt(v128.and(y, v128.load(q))),
  );
}

function addTo(counter: usize, found: v128): void {
  v128.store(counter, i16x8.add(v128.load(counter), found));
}

export function counterOf(place: i32, member: i32): usize {
  return counters + (place * members + member) * COUNTER_BYTES;
}
