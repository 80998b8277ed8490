// Sums row sets: hands the kernel one batch at a time, and tells it which cells each strip needs.

import { SpotChecks } from "../spot-checks.ts";
import { type Batch, batchesOfPieces, type Strip } from "./batches.ts";
import { COLORS, countingKernel, type Kernel, setBoard, tune } from "./bridge.ts";
import { programBytes } from "./memory.ts";
import { cutWhereMovesEnd, methodsOf } from "./methods.ts";
import { orient } from "./orientation.ts";
import type { Layout } from "./pieces/layout.ts";
import { type Parity, pack } from "./pieces/lines.ts";
import { invariant, orbitSize, otherRank, rank } from "./pieces/symmetry.ts";
import { firstTied, mostSpread, neededSets, type Side, type Sides, sidesOf } from "./sides.ts";
import { spreadNeeded } from "./spread.ts";
import { type Tuning, tuningFor } from "./tuning.ts";

/** For row sets that no plan has put in batches. */
export function sumRowSets(
  layout: Layout,
  rowSets: readonly number[],
  tuning: Tuning = tuningFor(layout),
  kernel?: Kernel,
): bigint[] {
  return sumBatches(layout, batchesOfPieces(layout, rowSets, tuning), rowSets, tuning, kernel);
}

/** For each row set R of the batches, w(R) · Σ λ(C) · Even(R, C) · Odd(~R, ~C). */
export function sumBatches(
  layout: Layout,
  batches: readonly Batch[],
  rowSets: readonly number[],
  tuning: Tuning = tuningFor(layout),
  kernel: Kernel = countingKernel(),
): bigint[] {
  setBoard(kernel, layout);
  tune(kernel, tuning);
  const sums = new Map<number, bigint>();
  const checks = new SpotChecks(layout.n, tuning.checkShare, layout.squares);
  for (const batch of batches) {
    for (const part of cutWhereMovesEnd(layout, batch, tuning))
      sumBatch(kernel, layout, part, tuning, sums, checks);
  }
  return rowSets.map(
    (rows) => (sums.get(orient(layout, rows)) ?? 0n) * BigInt(orbitSize(layout, rows)),
  );
}

function sumBatch(
  kernel: Kernel,
  layout: Layout,
  batch: Batch,
  tuning: Tuning,
  sums: Map<number, bigint>,
  checks: SpotChecks,
): void {
  const { layer, members } = batch;
  const { sides, strips } = withoutEmptyCells(layout, batch);
  if (strips.length === 0 || layout.hasDeadLine) return;
  const [even, odd] = sides;
  const indexOf = (member: number): number => members.indexOf(member);
  const methods = COLORS.map((color) => methodsOf(layout, { ...batch, strips }, color, tuning));
  const moves = methods.map((ofColor) => Math.max(...ofColor.map(({ reach }) => reach)));
  const bytes = programBytes(layout, { layer, sides, moves }, members.length, tuning);

  kernel.beginBatch(members.length, even.length, odd.length);
  const lastStrips = members.map(() => -1);
  strips.forEach(({ oddRows, rowSets }, strip) => {
    for (const rows of rowSets) lastStrips[indexOf(rows ^ oddRows)] = strip;
  });
  for (const [index, member] of members.entries())
    kernel.setMember(index, member, lastStrips[index]);
  sendSide(kernel, layout, even, 0);
  sendSide(kernel, layout, odd, 1);
  for (const color of COLORS) kernel.setColor(color, moves[color], bytes[color]);
  kernel.prepareBatch(0, layout.isSymmetric ? 2 : 1);

  for (const [strip, { oddRows, majorKey, rowSets }] of strips.entries()) {
    const [evenSets, oddSets] = [neededSets(even, majorKey), neededSets(odd, majorKey)];
    const watches = rowSets.map((rows) => ({
      rows,
      member: indexOf(rows ^ oddRows),
      evenSet: randomBelow(evenSets),
      oddSet: randomBelow(oddSets),
    }));
    for (const { rows, member, evenSet, oddSet } of watches)
      kernel.request(member, invariant(layout, rows), evenSet, oddSet);
    for (const color of COLORS) {
      const { reach, isSparse } = methods[color][strip];
      kernel.setMethod(color, reach, isSparse);
    }
    kernel.sumStrip(
      oddRows,
      evenSets,
      oddSets,
      firstTied(layout, even, majorKey),
      firstTied(layout, odd, majorKey),
    );
    for (const { rows, member } of watches)
      sums.set(rows, BigInt.asUintN(64, kernel.sumOf(member)));
    while (watches.length > 0 && checks.isDue) {
      const [{ rows, member, evenSet, oddSet }] = watches.splice(randomBelow(watches.length), 1);
      const columns = even[evenSet].columns | odd[oddSet].columns;
      checks.check(0, rows, columns, kernel.cellOf(member, evenSet, oddSet));
      checks.check(1, layout.rows ^ rows, layout.columns ^ columns, kernel.watchedCellOf(member));
    }
  }
}

/** Unseeded, so that a second run checks other cells. */
function randomBelow(end: number): number {
  return Math.floor(Math.random() * end);
}

/** Leaves out the column sets and the row sets whose cells are all provably empty, or have λ = 0. */
function withoutEmptyCells(
  layout: Layout,
  { layer, strips }: Batch,
): { sides: Sides; strips: Strip[] } {
  const all = sidesOf(layout, layer);
  let leastSpread = Infinity;
  const isPossible = (rows: number): boolean => {
    const spread = spreadNeeded(layout, rows);
    leastSpread = Math.min(leastSpread, spread);
    return spread <= mostSpread(layout, layer);
  };
  const possible = strips.map((strip) => ({ ...strip, rowSets: strip.rowSets.filter(isPossible) }));
  const [even, odd] = all.map((side) =>
    side
      .slice(0, neededSets(side, strips[0].majorKey))
      .filter(({ spread }) => spread >= leastSpread),
  );
  return {
    sides: [even, odd],
    strips: possible.filter(
      ({ rowSets, majorKey }) =>
        rowSets.length && neededSets(even, majorKey) && neededSets(odd, majorKey),
    ),
  };
}

function sendSide(kernel: Kernel, layout: Layout, side: Side, parity: Parity): void {
  for (const [index, { columns, copies }] of side.entries()) {
    const packed = pack(columns, parity);
    kernel.setColumnSet(
      parity,
      index,
      packed,
      rank(layout, columns, parity),
      otherRank(layout, columns, parity),
      copies,
    );
  }
}
