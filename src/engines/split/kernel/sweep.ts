// The inner loop: each step of a prefix against up to 8 tiles of 128 placements each.
//
// The dense sweep adds each lane's popcount to its counter. The sparse sweep is for colors so
// crowded that nearly every step leaves nothing alive, and only looks closer when one does.
//
// The tiles are spelled out so that the head's vectors stay in registers, and each pattern of
// them is compiled on its own so that the tests of it vanish. The loops test at the bottom, or V8
// moves what is worked out before them back inside, which costs a quarter more.

import { highOf, lowOf, VECTOR_BYTES } from "../../kernel/memory";
import { countAlive, noteAlive, squeeze } from "./alive";
import { countersOf, HEAD_BYTES, Head, Prefix, STEP_BYTES, tailOf, UNION_BYTES } from "./program";
import { filledBits, loadVector, vectorAddress } from "./table";

/** Steps swept against a tile: a measure of work that machine noise does not move. */
let tileSteps: u64 = 0;

export function workDone(): u64 {
  return tileSteps;
}

const ALL_TIERS: u8 = 0xff;

/** What to sweep, and where to count it. */
export class Sweep {
  prefix: Prefix = changetype<Prefix>(0);
  firstHead: usize = 0;
  endHead: usize = 0;
  /** Which tiles of each group are swept, and a bit for each of their tiers that is. */
  firstTile: i32 = 0;
  endTile: i32 = i32.MAX_VALUE;
  tiers: u8 = ALL_TIERS;
  counters: usize = 0;
  /** How many counters a step has: one for each lane. */
  width: usize = 0;
  /** That of the block's lanes. */
  reach: i32 = 0;
  /** Dense: which groups are in the table, as the digits that go with those of the pattern. */
  groups: u32 = 0;
  /** Sparse: where the first tile was sliced from. */
  placements: usize = 0;

  takeAllTiers(): void {
    this.firstTile = 0;
    this.endTile = i32.MAX_VALUE;
    this.tiers = ALL_TIERS;
  }
}

type Variant = (sweep: Sweep) => void;

/**
 * A pattern has a hexadecimal digit for each group in the table: how many tiles it fills. They never
 * rise. There are two groups of up to four tiles, or more of up to two.
 */
export function sweepDense(sweep: Sweep, pattern: u32): void {
  let index = 0;
  while (PATTERNS[index] !== pattern) index++;
  DENSE[index](sweep);
}

export function sweepSparse(sweep: Sweep, tiles: i32): void {
  SPARSE[tiles - 1](sweep);
}

// biome-ignore format: a table
const PATTERNS: StaticArray<u32> = [
  0x1000, 0x1100, 0x2000, 0x2100, 0x2200, 0x3000, 0x3100, 0x3200, 0x3300, 0x4000, 0x4100, 0x4200, 0x4300, 0x4400, 0x1110, 0x2110, 0x2210, 0x2220, 0x1111, 0x2111, 0x2211, 0x2221, 0x2222,
];

const DENSE: StaticArray<Variant> = [
  (sweep) => inline.always(sweepHeads(sweep, false, 0x1000)),
  (sweep) => inline.always(sweepHeads(sweep, false, 0x1100)),
  (sweep) => inline.always(sweepHeads(sweep, false, 0x2000)),
  (sweep) => inline.always(sweepHeads(sweep, false, 0x2100)),
  (sweep) => inline.always(sweepHeads(sweep, false, 0x2200)),
  (sweep) => inline.always(sweepHeads(sweep, false, 0x3000)),
  (sweep) => inline.always(sweepHeads(sweep, false, 0x3100)),
  (sweep) => inline.always(sweepHeads(sweep, false, 0x3200)),
  (sweep) => inline.always(sweepHeads(sweep, false, 0x3300)),
  (sweep) => inline.always(sweepHeads(sweep, false, 0x4000)),
  (sweep) => inline.always(sweepHeads(sweep, false, 0x4100)),
  (sweep) => inline.always(sweepHeads(sweep, false, 0x4200)),
  (sweep) => inline.always(sweepHeads(sweep, false, 0x4300)),
  (sweep) => inline.always(sweepHeads(sweep, false, 0x4400)),
  (sweep) => inline.always(sweepHeads(sweep, false, 0x1110)),
  (sweep) => inline.always(sweepHeads(sweep, false, 0x2110)),
  (sweep) => inline.always(sweepHeads(sweep, false, 0x2210)),
  (sweep) => inline.always(sweepHeads(sweep, false, 0x2220)),
  (sweep) => inline.always(sweepHeads(sweep, false, 0x1111)),
  (sweep) => inline.always(sweepHeads(sweep, false, 0x2111)),
  (sweep) => inline.always(sweepHeads(sweep, false, 0x2211)),
  (sweep) => inline.always(sweepHeads(sweep, false, 0x2221)),
  (sweep) => inline.always(sweepHeads(sweep, false, 0x2222)),
];

const SPARSE: StaticArray<Variant> = [
  (sweep) => inline.always(sweepHeads(sweep, true, 0x1000)),
  (sweep) => inline.always(sweepHeads(sweep, true, 0x2000)),
  (sweep) => inline.always(sweepHeads(sweep, true, 0x3000)),
  (sweep) => inline.always(sweepHeads(sweep, true, 0x4000)),
  (sweep) => inline.always(sweepHeads(sweep, true, 0x5000)),
  (sweep) => inline.always(sweepHeads(sweep, true, 0x6000)),
  (sweep) => inline.always(sweepHeads(sweep, true, 0x7000)),
  (sweep) => inline.always(sweepHeads(sweep, true, 0x8000)),
];

export function asDigit(value: i32, place: i32): u32 {
  return value << (12 - 4 * place);
}

function digitOf(digits: u32, place: i32): i32 {
  return (digits >> (12 - 4 * place)) & 15;
}

function sweepHeads(sweep: Sweep, sparse: bool, pattern: u32): void {
  const end0 = digitOf(pattern, 0);
  const end1 = end0 + digitOf(pattern, 1);
  const end2 = end1 + digitOf(pattern, 2);
  const tiles = end2 + digitOf(pattern, 3);
  const prefix = sweep.prefix;
  const reach = sweep.reach;
  inline.always(fillUnions(prefix, reach, tiles));
  const width = sweep.width;
  const placements = sweep.placements;
  const counters = sweep.counters;
  const counters0 = counters + digitOf(sweep.groups, 0) * VECTOR_BYTES;
  const counters1 = counters + digitOf(sweep.groups, 1) * VECTOR_BYTES;
  const counters2 = counters + digitOf(sweep.groups, 2) * VECTOR_BYTES;
  const counters3 = counters + digitOf(sweep.groups, 3) * VECTOR_BYTES;
  const endHead = sweep.endHead;
  let next = sweep.firstHead;
  let stepBytes: usize = 0;
  do {
    const head = changetype<Head>(next).entries;
    const end = changetype<Head>(next).steps.endFor(reach);
    let at = next + HEAD_BYTES;
    next = changetype<Head>(next).steps.end;
    if (at === end) continue;
    stepBytes += end - at;
    const safe0 = inline.always(surviveHead(head, 0, tiles));
    const safe1 = inline.always(surviveHead(head, 1, tiles));
    const safe2 = inline.always(surviveHead(head, 2, tiles));
    const safe3 = inline.always(surviveHead(head, 3, tiles));
    const safe4 = inline.always(surviveHead(head, 4, tiles));
    const safe5 = inline.always(surviveHead(head, 5, tiles));
    const safe6 = inline.always(surviveHead(head, 6, tiles));
    const safe7 = inline.always(surviveHead(head, 7, tiles));
    do {
      const step = load<u32>(at);
      const tail = tailOf(step);
      const offset = usize(countersOf(step)) * width;
      const a = inline.always(surviveTail(safe0, tail, 0, tiles));
      const b = inline.always(surviveTail(safe1, tail, 1, tiles));
      const c = inline.always(surviveTail(safe2, tail, 2, tiles));
      const d = inline.always(surviveTail(safe3, tail, 3, tiles));
      const e = inline.always(surviveTail(safe4, tail, 4, tiles));
      const f = inline.always(surviveTail(safe5, tail, 5, tiles));
      const g = inline.always(surviveTail(safe6, tail, 6, tiles));
      const h = inline.always(surviveTail(safe7, tail, 7, tiles));
      if (!sparse) {
        inline.always(tally(counters0 + offset, 0, end0, a, b, c, d, e, f, g, h));
        inline.always(tally(counters1 + offset, end0, end1, a, b, c, d, e, f, g, h));
        inline.always(tally(counters2 + offset, end1, end2, a, b, c, d, e, f, g, h));
        inline.always(tally(counters3 + offset, end2, tiles, a, b, c, d, e, f, g, h));
      } else if (v128.any_true(inline.always(unionOfAll(a, b, c, d, e, f, g, h, tiles)))) {
        const front = squeeze(noteAlive(0, a, b), noteAlive(2, c, d));
        const back = squeeze(noteAlive(4, e, f), noteAlive(6, g, h));
        inline.always(countAlive(squeeze(front, back), placements, counters + offset));
      }
      at += STEP_BYTES;
    } while (at < end);
  } while (next < endHead);
  tileSteps += u64(tiles) * u64(stepBytes / STEP_BYTES);
}

function fillUnions(prefix: Prefix, reach: i32, tiles: i32): void {
  const end = prefix.unions.endFor(reach);
  let at = prefix.firstUnion;
  if (at === end) return;
  do {
    const union = load<u64>(at);
    inline.always(fillUnion(union, 0, tiles));
    inline.always(fillUnion(union, 1, tiles));
    inline.always(fillUnion(union, 2, tiles));
    inline.always(fillUnion(union, 3, tiles));
    inline.always(fillUnion(union, 4, tiles));
    inline.always(fillUnion(union, 5, tiles));
    inline.always(fillUnion(union, 6, tiles));
    inline.always(fillUnion(union, 7, tiles));
    at += UNION_BYTES;
  } while (at < end);
}

function fillUnion(union: u64, tile: i32, tiles: i32): void {
  if (tile >= tiles) return;
  v128.store(vectorAddress(u32(union >> 32), tile), inline.always(attacks(u32(union), tile)));
}

function attacks(entries: u32, tile: i32): v128 {
  return v128.or(loadVector(lowOf(entries), tile), loadVector(highOf(entries), tile));
}

function surviveHead(head: u32, tile: i32, tiles: i32): v128 {
  if (tile >= tiles) return i8x16.splat(0);
  return v128.andnot(filledBits(tile), inline.always(attacks(head, tile)));
}

function surviveTail(safe: v128, tail: u32, tile: i32, tiles: i32): v128 {
  return tile < tiles ? v128.andnot(safe, loadVector(tail, tile)) : i8x16.splat(0);
}

function unionOfAll(
  a: v128,
  b: v128,
  c: v128,
  d: v128,
  e: v128,
  f: v128,
  g: v128,
  h: v128,
  tiles: i32,
): v128 {
  const front = tiles > 2 ? v128.or(v128.or(a, b), v128.or(c, d)) : v128.or(a, b);
  return tiles > 4 ? v128.or(front, v128.or(v128.or(e, f), v128.or(g, h))) : front;
}

/** Counts the tiles from `first` up to `end`. A counter sticks at 255, so that an overflow shows. */
function tally(
  counters: usize,
  first: i32,
  end: i32,
  a: v128,
  b: v128,
  c: v128,
  d: v128,
  e: v128,
  f: v128,
  g: v128,
  h: v128,
): void {
  if (first === end) return;
  let sum = v128.load(counters);
  if (first <= 0 && end > 0) sum = i8x16.add_sat_u(sum, i8x16.popcnt(a));
  if (first <= 1 && end > 1) sum = i8x16.add_sat_u(sum, i8x16.popcnt(b));
  if (first <= 2 && end > 2) sum = i8x16.add_sat_u(sum, i8x16.popcnt(c));
  if (first <= 3 && end > 3) sum = i8x16.add_sat_u(sum, i8x16.popcnt(d));
  if (first <= 4 && end > 4) sum = i8x16.add_sat_u(sum, i8x16.popcnt(e));
  if (first <= 5 && end > 5) sum = i8x16.add_sat_u(sum, i8x16.popcnt(f));
  if (first <= 6 && end > 6) sum = i8x16.add_sat_u(sum, i8x16.popcnt(g));
  if (first <= 7 && end > 7) sum = i8x16.add_sat_u(sum, i8x16.popcnt(h));
  v128.store(counters, sum);
}
