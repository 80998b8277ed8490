// Sums row sets: hands the kernel one batch at a time, and tells it which cells each strip needs.

import { type Batch, batchesOf } from "./batches.ts";
import { countingKernel, type Kernel, setBoard, tune } from "./bridge.ts";
import { orient } from "./orientation.ts";
import type { Layout } from "./pieces/layout.ts";
import { type Parity, pack } from "./pieces/lines.ts";
import { invariant, orbitSize, otherRank, rank } from "./pieces/symmetry.ts";
import { mostSpread, neededSets, plainSets, type Side, sidesOf } from "./sides.ts";
import { spreadNeeded } from "./spread.ts";
import { type Tuning, tuningFor } from "./tuning.ts";

/** For row sets that no plan has put in batches. */
export function sumRowSets(
  layout: Layout,
  rowSets: readonly number[],
  tuning?: Tuning,
  kernel?: Kernel,
): bigint[] {
  const batches = batchesOf(
    layout,
    rowSets.map((rows) => orient(layout, rows)),
    tuning,
  );
  return sumBatches(layout, batches, rowSets, tuning, kernel);
}

/** For each row set R of the batches, w(R) · Σ λ(C) · Even(R, C) · Odd(~R, ~C). */
export function sumBatches(
  layout: Layout,
  batches: readonly Batch[],
  rowSets: readonly number[],
  tuning?: Tuning,
  kernel: Kernel = countingKernel(),
): bigint[] {
  setBoard(kernel, layout);
  const sums = new Map<number, bigint>();
  for (const batch of batches) {
    tune(kernel, layout.queensLeft, tuning ?? tuningFor(layout, batch.layer));
    sumBatch(kernel, layout, batch, sums);
  }
  return rowSets.map(
    (rows) => (sums.get(orient(layout, rows)) ?? 0n) * BigInt(orbitSize(layout, rows)),
  );
}

/** Leaves out of `sums` the row sets whose cells are all provably empty. */
function sumBatch(kernel: Kernel, layout: Layout, batch: Batch, sums: Map<number, bigint>): void {
  const { layer, members, strips } = batch;
  const spreads = strips.map(({ rowSets }) => rowSets.map((rows) => spreadNeeded(layout, rows)));
  const leastSpread = spreads.reduce((least, ofStrip) => Math.min(least, ...ofStrip), Infinity);
  const [even, odd] = sidesOf(layout, layer).map((side) =>
    side.filter(({ spread }) => spread >= leastSpread),
  );
  if (even.length === 0 || odd.length === 0) return;

  kernel.beginBatch(members.length, even.length, odd.length);
  for (const [index, member] of members.entries()) kernel.setMember(index, member);
  sendSide(kernel, layout, even, 0);
  sendSide(kernel, layout, odd, 1);
  kernel.prepareBatch(0, layout.isSymmetric ? 2 : 1);

  const requests = strips.map(({ oddRows, rowSets }, strip) =>
    rowSets
      .filter((_, index) => spreads[strip][index] <= mostSpread(layout, layer))
      .map((rows) => members.indexOf(rows ^ oddRows)),
  );
  const lastStrips = members.map((_, member) =>
    requests.findLastIndex((of) => of.includes(member)),
  );
  for (const [strip, { oddRows, majorKey }] of strips.entries()) {
    const evenSets = neededSets(even, majorKey);
    const oddSets = neededSets(odd, majorKey);
    if (requests[strip].length === 0 || evenSets === 0 || oddSets === 0) continue;
    for (const member of requests[strip])
      kernel.request(member, invariant(layout, members[member] | oddRows));
    lastStrips.forEach((last, member) => {
      if (last > strip) kernel.expectLater(member);
    });
    kernel.sumStrip(
      oddRows,
      evenSets,
      oddSets,
      plainSets(layout, even, majorKey),
      plainSets(layout, odd, majorKey),
    );
    for (const member of requests[strip]) {
      sums.set(members[member] | oddRows, BigInt.asUintN(64, kernel.sumOf(member)));
    }
  }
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
