// Sums row sets: hands the kernel one batch at a time, and tells it which cells each strip needs.

import { type Batch, batchesOf } from "./batches.ts";
import { countingKernel, type Kernel, tune } from "./kernel.ts";
import { type Parity, pack } from "./lines.ts";
import { orient } from "./orientation.ts";
import { mostSpread, neededSets, plainSets, type Side, sidesOf } from "./sides.ts";
import { spreadNeeded } from "./spread.ts";
import { invariant, orbitSize, otherRank, rank } from "./symmetry.ts";
import { DEFAULT_TUNING, type Tuning } from "./tuning.ts";

/** For each row set R, w(R) · Σ λ(C) · Even(R, C) · Odd(~R, ~C). */
export function sumRowSets(
  n: number,
  rowSets: readonly number[],
  tuning: Tuning = DEFAULT_TUNING,
  kernel: Kernel = countingKernel(),
): bigint[] {
  tune(kernel, n, tuning);
  const oriented = rowSets.map((rows) => orient(n, rows));
  const sums = new Map<number, bigint>();
  for (const batch of batchesOf(n, oriented, tuning)) sumBatch(kernel, n, batch, sums);
  return oriented.map((rows) => (sums.get(rows) ?? 0n) * BigInt(orbitSize(n, rows)));
}

/** Leaves out of `sums` the row sets whose cells are all provably empty. */
function sumBatch(kernel: Kernel, n: number, batch: Batch, sums: Map<number, bigint>): void {
  const { layer, members, strips } = batch;
  const spreads = strips.map(({ rowSets }) => rowSets.map((rows) => spreadNeeded(n, rows)));
  const leastSpread = spreads.reduce((least, ofStrip) => Math.min(least, ...ofStrip), Infinity);
  const [even, odd] = sidesOf(n, layer).map((side) =>
    side.filter(({ spread }) => spread >= leastSpread),
  );
  if (even.length === 0 || odd.length === 0) return;

  kernel.beginBatch(n, members.length, even.length, odd.length);
  for (const [index, member] of members.entries()) kernel.setMember(index, member);
  sendSide(kernel, n, even, 0);
  sendSide(kernel, n, odd, 1);
  kernel.prepareBatch(0);

  const requests = strips.map(({ oddRows, rowSets }, strip) =>
    rowSets
      .filter((_, index) => spreads[strip][index] <= mostSpread(n, layer))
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
      kernel.request(member, invariant(n, members[member] | oddRows));
    lastStrips.forEach((last, member) => {
      if (last > strip) kernel.expectLater(member);
    });
    kernel.sumStrip(
      oddRows,
      evenSets,
      oddSets,
      plainSets(even, majorKey),
      plainSets(odd, majorKey),
    );
    for (const member of requests[strip]) {
      sums.set(members[member] | oddRows, BigInt.asUintN(64, kernel.sumOf(member)));
    }
  }
}

function sendSide(kernel: Kernel, n: number, side: Side, parity: Parity): void {
  for (const [index, { columns, copies }] of side.entries()) {
    const packed = pack(columns, parity);
    kernel.setColumnSet(
      parity,
      index,
      packed,
      rank(n, columns, parity),
      otherRank(n, columns, parity),
      copies,
    );
  }
}
