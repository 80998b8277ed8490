// Places a family's last two queens. For each member and each two free columns, it counts the elements
// that leave both squares free, either way round.

import { allocate, VECTOR_BYTES, withoutLowest } from "../../kernel/memory";
import { MAX_LINES } from "../../kernel/placements";
import { ENTRY_BYTES, MAX_TILES, TILE_TIERS } from "../../kernel/slicing";
import { additionsTo, indexIn, placeOf, setAt } from "./color";
import { deal, sliceDealt } from "./deal";
import { gather, startOfLevel } from "./levels";
import { mark } from "./marks";

/** Two vectors, which `evenStrands` and `oddStrands` read. */
const COUNTER_BYTES = 2 * VECTOR_BYTES;
/** By free column, then by tail row. */
const MARKS = memory.data(MAX_LINES * (MAX_LINES + 1) * ENTRY_BYTES, 64);

/** Two more rows or columns, by their indices in the marks. */
@unmanaged
class Pair {
  first: u16 = 0;
  second: u16 = 0;
  distance: u16 = 0;
  /** For columns, the place of the set that they complete. For rows, whether the next has the same first. */
  link: u16 = 0;
}
const PAIR_BYTES = offsetof<Pair>();
const MEMBERS = memory.data(i32(PAIR_BYTES) * MAX_LINES * MAX_LINES, 8);

let tailRows: u32 = 0;
let columnBytes: usize = 0;
let members: i32 = 0;
/** By the place of a set, then by member. */
let counters: usize = 0;
let fullSets: i32 = 0;
let firstBucket: i32 = 0;
/** Where each bucket's pairs of columns start, and so where those before end. */
let pairStarts: StaticArray<usize> = [];

/** The sets that lack two columns have these places. */
export function beginFamilies(sets: i32, firstPlace: i32, endPlace: i32, mostMembers: i32): void {
  fullSets = sets;
  firstBucket = firstPlace;
  counters = allocate(sets * mostMembers * COUNTER_BYTES);
  pairStarts = new StaticArray<usize>(endPlace - firstPlace + 1);
  const queens = popcnt(setAt(0));
  pairStarts[0] = allocate(PAIR_BYTES * ((sets * queens * (queens - 1)) / 2));
  for (let index = 0; index < endPlace - firstPlace; index++)
    pairStarts[index + 1] = listPairs(setAt(firstPlace + index), pairStarts[index]);
}

function listPairs(set: u32, to: usize): usize {
  const columns = additionsTo(set);
  for (let rights = columns; rights; rights = withoutLowest(rights)) {
    const right = ctz(rights);
    const grown = set | (1 << right);
    for (let rest = additionsTo(grown) & ((1 << right) - 1); rest; rest = withoutLowest(rest)) {
      setPair(to, columns, ctz(rest), right, placeOf(grown | (1 << ctz(rest))));
      to += PAIR_BYTES;
    }
  }
  return to;
}

function setPair(at: usize, lines: u32, first: i32, second: i32, link: i32): void {
  const pair = changetype<Pair>(at);
  pair.first = u16(indexIn(lines, first));
  pair.second = u16(indexIn(lines, second));
  pair.distance = u16(second - first);
  pair.link = u16(link);
}

export function beginFamily(rows: u32): void {
  tailRows = rows;
  columnBytes = popcnt(rows) * ENTRY_BYTES;
  members = 0;
}

/** `isLinked` says that the next member has the same upper row, so that they can share its marks. */
export function addMember(upper: i32, lower: i32, isLinked: bool): void {
  setPair(MEMBERS + PAIR_BYTES * members++, tailRows, upper, lower, i32(isLinked));
}

/** `row` is the last that the members share. Returns false if a bucket is too large. */
export function countFamily(row: i32): bool {
  memory.fill(counters, 0, fullSets * members * COUNTER_BYTES);
  const bucket = startOfLevel(setAt(firstBucket));
  for (let index = 0; index < pairStarts.length - 1; index++) {
    const set = setAt(firstBucket + index);
    const end = gather(set, row, bucket);
    const tiers = end ? deal(bucket, end) : -1;
    if (tiers < 0) return false;
    for (let tier = 0; tier < tiers; tier += MAX_TILES * TILE_TIERS) {
      const tiles = sliceDealt(tier, tiers);
      countBlock(tiles, additionsTo(set), pairStarts[index], pairStarts[index + 1]);
    }
  }
  return true;
}

/** A copy for each number of tiles. With `else`, the compiler would merge the last two. */
function countBlock(tiles: i32, free: u32, pairs: usize, end: usize): void {
  if (tiles === 1) inline.always(countPairs(1, free, pairs, end));
  if (tiles === 2) inline.always(countPairs(2, free, pairs, end));
  if (tiles === 3) inline.always(countPairs(3, free, pairs, end));
  if (tiles === 4) inline.always(countPairs(4, free, pairs, end));
  if (tiles === 5) inline.always(countPairs(5, free, pairs, end));
  if (tiles === 6) inline.always(countPairs(6, free, pairs, end));
  if (tiles === 7) inline.always(countPairs(7, free, pairs, end));
  if (tiles === 8) inline.always(countPairs(8, free, pairs, end));
}

function countPairs(tiles: i32, free: u32, pairs: usize, end: usize): void {
  inline.always(mark(tiles, tailRows, free, MARKS, ENTRY_BYTES, columnBytes));
  const setBytes = members * COUNTER_BYTES;
  const membersEnd = MEMBERS + PAIR_BYTES * members;
  for (; pairs < end; pairs += PAIR_BYTES) {
    const columns = changetype<Pair>(pairs);
    const left = MARKS + columnBytes * columns.first;
    const right = MARKS + columnBytes * columns.second;
    const attacking = columns.distance;
    let counter = counters + setBytes * columns.link;
    let at = MEMBERS;
    do {
      const upper = ENTRY_BYTES * changetype<Pair>(at).first;
      const x = left + upper;
      const y = right + upper;
      // Held in registers for all members with this upper row.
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
      let member: u64;
      do {
        // One load for the whole pair, since V8 checks the bounds of each.
        member = load<u64>(at);
        if (u16(member >> 32) !== attacking) {
          const lower = ENTRY_BYTES * (u32(member) >> 16);
          const p = right + lower;
          const q = left + lower;
          let found = inline.always(either(x0, y0, p, q));
          if (tiles > 1) found = i8x16.add(found, inline.always(either(x1, y1, p + 16, q + 16)));
          if (tiles > 2) found = i8x16.add(found, inline.always(either(x2, y2, p + 32, q + 32)));
          if (tiles > 3) found = i8x16.add(found, inline.always(either(x3, y3, p + 48, q + 48)));
          if (tiles > 4) found = i8x16.add(found, inline.always(either(x4, y4, p + 64, q + 64)));
          if (tiles > 5) found = i8x16.add(found, inline.always(either(x5, y5, p + 80, q + 80)));
          if (tiles > 6) found = i8x16.add(found, inline.always(either(x6, y6, p + 96, q + 96)));
          if (tiles > 7) found = i8x16.add(found, inline.always(either(x7, y7, p + 112, q + 112)));
          v128.store(counter, i16x8.add(v128.load(counter), found));
          v128.store(counter + 16, i16x8.add(v128.load(counter + 16), i16x8.shr_u(found, 8)));
        }
        at += PAIR_BYTES;
        counter += COUNTER_BYTES;
      } while (member >> 48);
    } while (at < membersEnd);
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

export function counterOf(place: i32, member: i32): usize {
  return counters + (place * members + member) * COUNTER_BYTES;
}

/** Adding two strands' bytes as one word is quicker than widening each. Here they are parted again. */
export function evenStrands(counter: usize): v128 {
  return i16x8.sub(v128.load(counter), i16x8.shl(oddStrands(counter), 8));
}

export function oddStrands(counter: usize): v128 {
  return v128.load(counter + VECTOR_BYTES);
}
