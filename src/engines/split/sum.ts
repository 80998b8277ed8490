// Sums row sets: hands the kernel one batch at a time, and tells it which cells each strip needs.

import type { OnShare } from "../../work/work.ts";
import { randomBelow, SpotChecks } from "../spot-checks.ts";
import { type Batch, batchesOfPieces, type Strip } from "./batches.ts";
import { countingKernel, type Kernel, type KernelBatch, type Thinning } from "./bridge.ts";
import { programBytes } from "./memory.ts";
import { orient } from "./orientation.ts";
import type { Layout } from "./pieces/layout.ts";
import { COLORS } from "./pieces/lines.ts";
import { orbitSize } from "./pieces/symmetry.ts";
import { firstTied, mostSpread, neededSets, type Sides, sidesOf } from "./sides.ts";
import { spreadNeeded } from "./spread.ts";
import { isCrowded, reachFor } from "./sweeps.ts";
import { type Tuning, tuningFor } from "./tuning.ts";

interface Options {
  readonly tuning?: Tuning;
  readonly kernel?: Kernel;
  readonly thinning?: Thinning;
  readonly onShare?: OnShare;
}

/** For row sets that no plan has put in batches. */
export function sumRowSets(
  layout: Layout,
  rowSets: readonly number[],
  options?: Options,
): bigint[] {
  return sumBatches(layout, batchesOfPieces(layout, rowSets, options?.tuning), rowSets, options);
}

/** For each row set R of the batches, w(R) · Σ λ(C) · Even(R, C) · Odd(~R, ~C). */
export function sumBatches(
  layout: Layout,
  batches: readonly Batch[],
  rowSets: readonly number[],
  { tuning = tuningFor(layout), kernel = countingKernel(), thinning, onShare }: Options = {},
): bigint[] {
  const sums = new Map<number, bigint>();
  // The cells of a thinned batch mean nothing.
  const checks = new SpotChecks(layout.n, thinning ? 0 : tuning.checkShare, layout.squares);
  const stripCount = batches.reduce((sum, { strips }) => sum + strips.length, 0);
  let stripsBefore = 0;
  const onStrips = (done: number): void => onShare?.((stripsBefore + done) / stripCount);
  for (const planned of layout.hasDeadLine ? [] : batches) {
    const batch = forKernel(layout, planned, tuning);
    if (batch.strips.length === 0) continue;
    const summed = kernel.sum(layout, batch, { tuning, thinning, onStrips });
    stripsBefore += planned.strips.length;
    const asked = batch.strips.flatMap((strip) => strip.rowSets);
    for (const [at, { rows }] of asked.entries()) sums.set(rows, summed[at].sum);
    while (asked.length > 0 && checks.isDue) {
      const at = randomBelow(asked.length);
      const [[{ rows, watched }], [{ counts }]] = [asked.splice(at, 1), summed.splice(at, 1)];
      const columns = batch.sides[0][watched[0]].columns | batch.sides[1][watched[1]].columns;
      checks.check(0, rows, columns, counts[0]);
      checks.check(1, layout.rows ^ rows, layout.columns ^ columns, counts[1]);
    }
  }
  return rowSets.map(
    (rows) => (sums.get(orient(layout, rows)) ?? 0n) * BigInt(orbitSize(layout, rows)),
  );
}

function forKernel(layout: Layout, batch: Batch, tuning: Tuning): KernelBatch {
  const { layer, members } = batch;
  const { sides, strips: left } = withoutEmptyCells(layout, batch);
  const strips = left.map(({ majorKey, rowSets }) => {
    const needed = sides.map((side) => neededSets(side, majorKey));
    const isSparse = COLORS.map((color) => isCrowded(layout, rowSets, color, tuning));
    return {
      neededSets: needed,
      firstTied: sides.map((side) => firstTied(layout, side, majorKey)),
      reach: isSparse.map((sparse) => (sparse ? 1 : reachFor(layout, layer, majorKey, tuning))),
      isSparse,
      rowSets: rowSets.map((rows) => ({ rows, watched: needed.map(randomBelow) })),
    };
  });
  const moves = COLORS.map((color) => Math.max(1, ...strips.map(({ reach }) => reach[color])));
  const bytes = programBytes(layout, { layer, sides, moves }, members.length, tuning);
  return { storedColor: 0, members, sides, programBytes: bytes, strips };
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
