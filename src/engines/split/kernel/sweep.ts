// The inner loop: each step of a leaf against up to 8 table columns of 128 placements each.
//
// The dense sweep adds each lane's popcount to its counter. The sparse sweep is for colors so
// crowded that nearly every step leaves nothing alive, and only looks closer when one does.
//
// The columns are spelled out so that the head's vectors stay in registers, and each width is
// compiled on its own so that the tests of `width` vanish. The loops test at the bottom, or V8
// moves what is worked out before them back inside, which costs a quarter more.

import { highOf, lowOf, PAIR_BYTES, VECTOR_BYTES } from "../../kernel/memory";
import { countAlive, noteAlive, squeeze } from "./alive";
import { Leaf, Program } from "./program";
import { FIRST_UNION_ENTRY, filledBits, groupOf, loadVector, vectorAddress } from "./table";

/** What to sweep, and where to count it. */
export class Sweep {
  program: Program = changetype<Program>(0);
  leaf: Leaf = changetype<Leaf>(0);
  firstRun: i32 = 0;
  endRun: i32 = 0;
  counters: usize = 0;
  counterRowBytes: usize = 0;
  /** How many table columns are filled. */
  width: i32 = 0;
  /** Dense: how many of the first columns come in twins, which share their counters. */
  twins: i32 = 0;
  /** Sparse: where the first column was sliced from. */
  placements: usize = 0;
}

export function sweepDense(sweep: Sweep): void {
  inline.always(sweepAnyWidth(sweep, false));
}

export function sweepSparse(sweep: Sweep): void {
  inline.always(sweepAnyWidth(sweep, true));
}

function sweepAnyWidth(sweep: Sweep, sparse: bool): void {
  const width = sweep.width;
  if (width === 8) inline.always(sweepRuns(sweep, sparse, 8));
  if (width === 7) inline.always(sweepRuns(sweep, sparse, 7));
  if (width === 6) inline.always(sweepRuns(sweep, sparse, 6));
  if (width === 5) inline.always(sweepRuns(sweep, sparse, 5));
  if (width === 4) inline.always(sweepRuns(sweep, sparse, 4));
  if (width === 3) inline.always(sweepRuns(sweep, sparse, 3));
  if (width === 2) inline.always(sweepRuns(sweep, sparse, 2));
  if (width === 1) inline.always(sweepRuns(sweep, sparse, 1));
}

function sweepRuns(sweep: Sweep, sparse: bool, width: i32): void {
  const leaf = sweep.leaf;
  inline.always(fillUnions(leaf, width));
  const program = sweep.program;
  const endRun = sweep.endRun;
  const rowBytes = sweep.counterRowBytes;
  const twins = sweep.twins;
  const placements = sweep.placements;
  const counters = sweep.counters;
  const counters0 = counters + groupOf(0) * VECTOR_BYTES;
  const counters1 = counters + groupOf(1) * VECTOR_BYTES;
  const counters2 = counters + groupOf(2) * VECTOR_BYTES;
  const counters3 = counters + groupOf(3) * VECTOR_BYTES;
  const counters4 = counters + groupOf(4) * VECTOR_BYTES;
  const counters5 = counters + groupOf(5) * VECTOR_BYTES;
  const counters6 = counters + groupOf(6) * VECTOR_BYTES;
  const counters7 = counters + groupOf(7) * VECTOR_BYTES;
  let index = sweep.firstRun;
  do {
    const run = program.run(index);
    const head = run.head;
    const safe0 = inline.always(surviveHead(head, 0, width));
    const safe1 = inline.always(surviveHead(head, 1, width));
    const safe2 = inline.always(surviveHead(head, 2, width));
    const safe3 = inline.always(surviveHead(head, 3, width));
    const safe4 = inline.always(surviveHead(head, 4, width));
    const safe5 = inline.always(surviveHead(head, 5, width));
    const safe6 = inline.always(surviveHead(head, 6, width));
    const safe7 = inline.always(surviveHead(head, 7, width));
    const end = run.endStep;
    let at = run.firstStep;
    do {
      const step = load<u32>(at);
      const tail = lowOf(step);
      const row = usize(highOf(step)) * rowBytes;
      const a = inline.always(surviveTail(safe0, tail, 0, width));
      const b = inline.always(surviveTail(safe1, tail, 1, width));
      const c = inline.always(surviveTail(safe2, tail, 2, width));
      const d = inline.always(surviveTail(safe3, tail, 3, width));
      const e = inline.always(surviveTail(safe4, tail, 4, width));
      const f = inline.always(surviveTail(safe5, tail, 5, width));
      const g = inline.always(surviveTail(safe6, tail, 6, width));
      const h = inline.always(surviveTail(safe7, tail, 7, width));
      if (!sparse) {
        inline.always(tallyTwo(a, b, counters0 + row, counters1 + row, width, twins > 0));
        inline.always(tallyTwo(c, d, counters2 + row, counters3 + row, width - 2, twins > 1));
        inline.always(tallyTwo(e, f, counters4 + row, counters5 + row, width - 4, twins > 2));
        inline.always(tallyTwo(g, h, counters6 + row, counters7 + row, width - 6, twins > 3));
      } else if (v128.any_true(inline.always(unionOfAll(a, b, c, d, e, f, g, h, width)))) {
        const front = squeeze(noteAlive(0, a, b), noteAlive(2, c, d));
        const back = squeeze(noteAlive(4, e, f), noteAlive(6, g, h));
        inline.always(countAlive(squeeze(front, back), placements, counters + row));
      }
      at += PAIR_BYTES;
    } while (at < end);
  } while (++index < endRun);
}

function fillUnions(leaf: Leaf, width: i32): void {
  let entry = FIRST_UNION_ENTRY;
  for (let at = leaf.firstUnion, end = leaf.endUnion; at < end; at += PAIR_BYTES, entry++) {
    const union = load<u32>(at);
    if (width > 0) v128.store(vectorAddress(entry, 0), inline.always(attacks(union, 0)));
    if (width > 1) v128.store(vectorAddress(entry, 1), inline.always(attacks(union, 1)));
    if (width > 2) v128.store(vectorAddress(entry, 2), inline.always(attacks(union, 2)));
    if (width > 3) v128.store(vectorAddress(entry, 3), inline.always(attacks(union, 3)));
    if (width > 4) v128.store(vectorAddress(entry, 4), inline.always(attacks(union, 4)));
    if (width > 5) v128.store(vectorAddress(entry, 5), inline.always(attacks(union, 5)));
    if (width > 6) v128.store(vectorAddress(entry, 6), inline.always(attacks(union, 6)));
    if (width > 7) v128.store(vectorAddress(entry, 7), inline.always(attacks(union, 7)));
  }
}

function attacks(union: u32, column: i32): v128 {
  return v128.or(loadVector(lowOf(union), column), loadVector(highOf(union), column));
}

function surviveHead(head: u32, column: i32, width: i32): v128 {
  if (column >= width) return i8x16.splat(0);
  return v128.andnot(filledBits(column), inline.always(attacks(head, column)));
}

function surviveTail(safe: v128, tail: u32, column: i32, width: i32): v128 {
  return column < width ? v128.andnot(safe, loadVector(tail, column)) : i8x16.splat(0);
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
  width: i32,
): v128 {
  const front = width > 2 ? v128.or(v128.or(a, b), v128.or(c, d)) : v128.or(a, b);
  return width > 4 ? v128.or(front, v128.or(v128.or(e, f), v128.or(g, h))) : front;
}

/** Counts the first `width` of two columns. */
function tallyTwo(a: v128, b: v128, toA: usize, toB: usize, width: i32, areTwins: bool): void {
  if (width > 1 && areTwins) {
    tally(toA, i8x16.add(i8x16.popcnt(a), i8x16.popcnt(b)));
    return;
  }
  if (width > 0) tally(toA, i8x16.popcnt(a));
  if (width > 1) tally(toB, i8x16.popcnt(b));
}

/** A counter sticks at 255 rather than wrap, so that an overflow shows. */
function tally(counters: usize, found: v128): void {
  v128.store(counters, i8x16.add_sat_u(v128.load(counters), found));
}
