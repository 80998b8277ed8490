// The bridge to the kernel, which sums a batch in one call and keeps nothing between calls.

import { instantiate } from "../webassembly.ts";
import type { Layout } from "./pieces/layout.ts";
import { type Color, otherParity, pack, withParity } from "./pieces/lines.ts";
import { invariant, otherRank, rank } from "./pieces/symmetry.ts";
import type { ColumnSet } from "./sides.ts";
import type { Tuning } from "./tuning.ts";

/** All rows and columns are the even color's. A pair is by parity, or by color. */
export interface KernelBatch {
  /** Whose matrices are stored. The other color is multiplied with them as it is counted. */
  readonly storedColor: Color;
  /** From 1 to 64 sets of even rows. */
  readonly members: readonly number[];
  /** At least one set on each. Only the side that the stored color walks may have copies. */
  readonly sides: readonly (readonly Pick<ColumnSet, "columns" | "copies">[])[];
  /** A longer program is joined in parts. */
  readonly programBytes: readonly number[];
  readonly strips: readonly KernelStrip[];
}

interface KernelStrip {
  /** The first so many sets of each side are computed: at least one. */
  readonly neededSets: readonly number[];
  /** A cell whose two sets both come before these has λ = 2, or 1 on a board without symmetry. */
  readonly firstTied: readonly number[];
  /** The most moves that a lane serves under: 1 to 5, and 1 unless the board is empty and even. */
  readonly reach: readonly number[];
  readonly isSparse: readonly boolean[];
  /** They have the same odd rows. Each comes with the indices of the sets of one cell to watch. */
  readonly rowSets: readonly { readonly rows: number; readonly watched: readonly number[] }[];
}

export interface Summed {
  /** Σ λ(C) · Even(R, C) · Odd(~R, ~C). */
  readonly sum: bigint;
  /** The watched cell's count of the stored color, then that of the other. */
  readonly counts: readonly number[];
}

/** Has the kernel do one in so many starts and blocks. kernel/thinning.ts says more. */
export interface Thinning {
  readonly starts: number;
  readonly blocks: number;
  readonly seed: number;
  /** Called as a stretch of work ends, which stands for `weight` times as much. */
  lap?(weight: number): void;
}

export interface Settings {
  readonly tuning: Tuning;
  readonly thinning?: Thinning;
  /** Hears how many strips are done, with fractions. */
  onStrips?(done: number): void;
}

export interface Kernel {
  /** For each row set of each strip, in order. */
  sum(layout: Layout, batch: KernelBatch, settings: Settings): Summed[];
  workDone(): bigint;
}

interface Exports {
  readonly memory: WebAssembly.Memory;
  sumBatch(): void;
  workDone(): bigint;
}

/** The one in progress, which the kernel calls back. */
interface Call {
  readonly input: readonly number[];
  readonly settings: Settings;
  readonly output: Summed[];
  numbersRead: number;
  stripsDone: number;
}

let shared: Kernel | undefined;

/** This thread's kernel. */
export function countingKernel(): Kernel {
  shared ??= newKernel();
  return shared;
}

export function newKernel(): Kernel {
  let call: Call;
  const { sumBatch, workDone } = instantiate<Exports>("split", {
    bridge: {
      read: () => call.input[call.numbersRead++],
      report: (sum: bigint, ...counts: number[]) =>
        call.output.push({ sum: BigInt.asUintN(64, sum), counts }),
      advance(share: number) {
        call.stripsDone += share;
        call.settings.onStrips?.(call.stripsDone);
      },
      lap: (weight: number) => call.settings.thinning?.lap?.(weight),
    },
  });
  return {
    workDone,
    sum(layout, batch, settings) {
      const input = settingsInput(layout, settings).concat(batchInput(layout, batch));
      call = { input, settings, output: [], numbersRead: 0, stripsDone: 0 };
      sumBatch();
      return call.output;
    },
  };
}

// The rest is in the order in which kernel/input.ts reads it.

function settingsInput(layout: Layout, { tuning, thinning }: Settings): number[] {
  const { listBytes, sliceCost, walkCost, tilesAtOnce, sparePercent, counterLimit, cellLimit } =
    tuning;
  const { starts = 1, blocks = 1, seed = 0 } = thinning ?? {};
  return [
    [listBytes, sliceCost, walkCost, tilesAtOnce, sparePercent, counterLimit, cellLimit],
    [starts, blocks, seed],
    [layout.n, layout.rows],
    [layout.columns, ...layout.squares].flatMap((open) => [pack(open, 0), pack(open, 1)]),
  ].flat();
}

/** The kernel stores the color that it calls even. For the odd one, it is given all complements. */
function batchInput(layout: Layout, batch: KernelBatch): number[] {
  const { storedColor, members, sides, programBytes, strips } = batch;
  const [first, second] = [storedColor, otherParity(storedColor)];
  const [rowFlip, columnFlip] = storedColor ? [layout.rows, layout.columns] : [0, 0];
  const input = [layout.isSymmetric ? 2 : 1, members.length];
  for (const rows of members) input.push(withParity(rows ^ rowFlip, 0));
  input.push(programBytes[first], programBytes[second]);
  for (const parity of [first, second]) {
    input.push(parity, sides[parity].length);
    for (const { columns, copies } of sides[parity]) {
      const ranks = [rank(layout, columns, parity), otherRank(layout, columns, parity)];
      input.push(pack(columns ^ columnFlip, parity), ranks[0], ranks[1], copies);
    }
  }
  input.push(strips.length);
  for (const { neededSets, firstTied, reach, isSparse, rowSets } of strips) {
    input.push(withParity(rowSets[0].rows ^ rowFlip, 1));
    for (const pair of [neededSets, firstTied, reach, isSparse])
      input.push(+pair[first], +pair[second]);
    input.push(rowSets.length);
    for (const { rows, watched } of rowSets) {
      const member = members.indexOf(withParity(rows, 0));
      input.push(member, invariant(layout, rows), watched[first], watched[second]);
    }
  }
  return input;
}
