// The inner loop: every step of a leaf against up to 8 table columns, 128 placements in each.
// One step and one column cost a load, an AND-NOT, a popcount and an add into 16 counters.
//
// The columns are spelled out so that their heads stay in registers, and each width is compiled
// on its own so that the tests of `width` vanish.

import { highOf, Leaf, lowOf, PAIR_BYTES, Program } from "./program";
import { cellAddress, counterOffset, DIAGONAL_ENTRIES, filledBits, loadCell } from "./table";

/** Adds the placements that avoid runs `from` to `to` of a leaf to rows of byte counters. */
export function sweep(
  width: i32,
  program: Program,
  leaf: Leaf,
  from: i32,
  to: i32,
  counters: usize,
  rowBytes: usize,
): void {
  if (width === 8) inline.always(sweepAt(8, program, leaf, from, to, counters, rowBytes));
  if (width === 7) inline.always(sweepAt(7, program, leaf, from, to, counters, rowBytes));
  if (width === 6) inline.always(sweepAt(6, program, leaf, from, to, counters, rowBytes));
  if (width === 5) inline.always(sweepAt(5, program, leaf, from, to, counters, rowBytes));
  if (width === 4) inline.always(sweepAt(4, program, leaf, from, to, counters, rowBytes));
  if (width === 3) inline.always(sweepAt(3, program, leaf, from, to, counters, rowBytes));
  if (width === 2) inline.always(sweepAt(2, program, leaf, from, to, counters, rowBytes));
  if (width === 1) inline.always(sweepAt(1, program, leaf, from, to, counters, rowBytes));
}

function sweepAt(
  width: i32,
  program: Program,
  leaf: Leaf,
  from: i32,
  to: i32,
  counters: usize,
  rowBytes: usize,
): void {
  inline.always(fillUnions(width, leaf));
  const counters0 = counters + counterOffset(0);
  const counters1 = counters + counterOffset(1);
  const counters2 = counters + counterOffset(2);
  const counters3 = counters + counterOffset(3);
  const counters4 = counters + counterOffset(4);
  const counters5 = counters + counterOffset(5);
  const counters6 = counters + counterOffset(6);
  const counters7 = counters + counterOffset(7);
  for (let index = from; index < to; index++) {
    const run = program.run(index);
    const head = run.head;
    const safe0 = inline.always(avoiding(head, 0, width));
    const safe1 = inline.always(avoiding(head, 1, width));
    const safe2 = inline.always(avoiding(head, 2, width));
    const safe3 = inline.always(avoiding(head, 3, width));
    const safe4 = inline.always(avoiding(head, 4, width));
    const safe5 = inline.always(avoiding(head, 5, width));
    const safe6 = inline.always(avoiding(head, 6, width));
    const safe7 = inline.always(avoiding(head, 7, width));
    for (let at = run.firstStep, end = run.endStep; at < end; at += PAIR_BYTES) {
      const step = load<u32>(at);
      const tail = lowOf(step);
      const row = usize(highOf(step)) * rowBytes;
      if (width > 0) inline.always(tally(counters0 + row, safe0, loadCell(tail, 0)));
      if (width > 1) inline.always(tally(counters1 + row, safe1, loadCell(tail, 1)));
      if (width > 2) inline.always(tally(counters2 + row, safe2, loadCell(tail, 2)));
      if (width > 3) inline.always(tally(counters3 + row, safe3, loadCell(tail, 3)));
      if (width > 4) inline.always(tally(counters4 + row, safe4, loadCell(tail, 4)));
      if (width > 5) inline.always(tally(counters5 + row, safe5, loadCell(tail, 5)));
      if (width > 6) inline.always(tally(counters6 + row, safe6, loadCell(tail, 6)));
      if (width > 7) inline.always(tally(counters7 + row, safe7, loadCell(tail, 7)));
    }
  }
}

function fillUnions(width: i32, leaf: Leaf): void {
  let entry = DIAGONAL_ENTRIES;
  for (let at = leaf.firstUnion, end = leaf.endUnion; at < end; at += PAIR_BYTES, entry++) {
    const union = load<u32>(at);
    if (width > 0) v128.store(cellAddress(entry, 0), inline.always(attacked(union, 0)));
    if (width > 1) v128.store(cellAddress(entry, 1), inline.always(attacked(union, 1)));
    if (width > 2) v128.store(cellAddress(entry, 2), inline.always(attacked(union, 2)));
    if (width > 3) v128.store(cellAddress(entry, 3), inline.always(attacked(union, 3)));
    if (width > 4) v128.store(cellAddress(entry, 4), inline.always(attacked(union, 4)));
    if (width > 5) v128.store(cellAddress(entry, 5), inline.always(attacked(union, 5)));
    if (width > 6) v128.store(cellAddress(entry, 6), inline.always(attacked(union, 6)));
    if (width > 7) v128.store(cellAddress(entry, 7), inline.always(attacked(union, 7)));
  }
}

function attacked(union: u32, column: i32): v128 {
  return v128.or(loadCell(lowOf(union), column), loadCell(highOf(union), column));
}

function avoiding(union: u32, column: i32, width: i32): v128 {
  if (column >= width) return i8x16.splat(0);
  return v128.andnot(filledBits(column), inline.always(attacked(union, column)));
}

/** A counter sticks at 255 rather than wrap, so that an overflow shows. */
function tally(counters: usize, safe: v128, attackedByTail: v128): void {
  const found = i8x16.popcnt(v128.andnot(safe, attackedByTail));
  v128.store(counters, i8x16.add_sat_u(v128.load(counters), found));
}
