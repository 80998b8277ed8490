// Sums row sets: hands the kernel one batch at a time, and tells it which cells each one needs.

import { type Batch, batchesOf, orient } from "./batches.ts";
import { loadKernel } from "./kernel.ts";
import { linesOfParity, otherParity, type Parity, pack } from "./lines.ts";
import { countFrom, type Side } from "./sides.ts";
import { spreadNeeded, spreadsOffered } from "./spread.ts";
import { invariant, majorKeyOf, orbitSize, otherRank, rank } from "./symmetry.ts";
import { DEFAULT_TUNING, type Tuning } from "./tuning.ts";

/** For each row set R, w(R) · Σ λ(C) · Even(R, C) · Odd(~R, ~C). */
export function sumRowSets(
  n: number,
  rowSets: readonly number[],
  tuning: Tuning = DEFAULT_TUNING,
): bigint[] {
  const { programSteps, blockGroups, sliceCost, rewriteBelow, counterLimit, cellLimit } = tuning;
  loadKernel().tune(programSteps, blockGroups, sliceCost, rewriteBelow, counterLimit, cellLimit);
  const sums = new Map<number, bigint>();
  for (const batch of batchesOf(n, rowSets, tuning)) sumBatch(n, batch, sums);
  return rowSets.map((rows) => (sums.get(orient(n, rows)) ?? 0n) * BigInt(orbitSize(n, rows)));
}

/** Leaves out of `sums` the row sets whose cells are all provably empty. */
function sumBatch(n: number, batch: Batch, sums: Map<number, bigint>): void {
  const { walkedParity, members, strips } = batch;
  const slicedParity = otherParity(walkedParity);
  const example = strips[0].rowSets[0];
  let leastSpread = Infinity;
  for (const { rowSets } of strips)
    for (const rows of rowSets) leastSpread = Math.min(leastSpread, spreadNeeded(n, rows));
  const offered = spreadsOffered(n, example, batch.walked, walkedParity);
  const mostSpread = Math.max(...offered);
  if (leastSpread > mostSpread) return;
  const walked = batch.walked.filter((_, index) => offered[index] >= leastSpread);
  const slicedOffered = spreadsOffered(n, example, batch.sliced, slicedParity);
  const sliced = batch.sliced.filter((_, index) => slicedOffered[index] >= leastSpread);

  const kernel = loadKernel();
  kernel.beginBatch(n, members.length, walkedParity, walked.length, sliced.length);
  sendSide(n, walked, walkedParity);
  sendSide(n, sliced, slicedParity);
  members.forEach((rows, member) => {
    kernel.setWalkedRows(member, rows);
  });
  for (const { slicedRows, rowSets } of strips) {
    const wanted = new Set(rowSets);
    members.forEach((walkedRows, member) => {
      const rows = walkedRows | slicedRows;
      const own = invariant(n, rows);
      const key = majorKeyOf(own);
      const walkedNeeded = countFrom(walked, key);
      const slicedNeeded = countFrom(sliced, key);
      if (wanted.has(rows) && walkedNeeded && slicedNeeded && spreadNeeded(n, rows) <= mostSpread) {
        kernel.request(
          member,
          walkedNeeded,
          slicedNeeded,
          countFrom(walked, key + 1),
          countFrom(sliced, key + 1),
          own,
        );
      } else kernel.request(member, 0, 0, 0, 0, 0);
    });
    kernel.sumRowSets(slicedRows);
    members.forEach((walkedRows, member) => {
      if (wanted.has(walkedRows | slicedRows))
        sums.set(walkedRows | slicedRows, kernel.sumOf(member));
    });
  }
}

function sendSide(n: number, side: Side, parity: Parity): void {
  const kernel = loadKernel();
  side.forEach(({ columns, copies }, index) => {
    kernel.setColumnSet(
      parity,
      index,
      pack(columns, parity),
      rank(n, columns, parity),
      otherRank(n, columns, parity),
      copies,
    );
  });
}
