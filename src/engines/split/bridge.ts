// The bridge to the kernel of the split. kernel/index.ts describes the exports.

import { instantiate } from "../webassembly.ts";
import type { Layout } from "./pieces/layout.ts";
import { pack } from "./pieces/lines.ts";
import type { Tuning } from "./tuning.ts";

/** 0 for the even squares, 1 for the odd ones. */
export type Color = 0 | 1;
export const COLORS = [0, 1] as const;

export interface Kernel {
  readonly memory: WebAssembly.Memory;
  tuneSizes(listBytes: number, tilesAtOnce: number, spareSlotShare: number): void;
  tuneCosts(sliceCost: number, trimCost: number): void;
  tuneLimits(counterLimit: number, cellLimit: number): void;
  thin(starts: number, blocks: number, seed: number): void;
  setLines(n: number, rows: number, evenColumns: number, oddColumns: number): void;
  setSquares(row: number, evenColumns: number, oddColumns: number): void;
  beginBatch(members: number, evenSets: number, oddSets: number): void;
  setMember(member: number, evenRows: number, lastStrip: number): void;
  setColumnSet(
    parity: number,
    index: number,
    packedColumns: number,
    rank: number,
    otherRank: number,
    copies: number,
  ): void;
  setColor(color: number, moves: number, programBytes: number): void;
  prepareBatch(storedColor: Color, usualLambda: 1 | 2): void;
  request(member: number, invariant: number, evenSet: number, oddSet: number): void;
  setMethod(color: number, reach: number, isSparse: boolean): void;
  sumStrip(
    oddRows: number,
    evenSets: number,
    oddSets: number,
    firstTiedEven: number,
    firstTiedOdd: number,
  ): void;
  /** Signed, like every 64-bit result. */
  sumOf(member: number): bigint;
  cellOf(member: number, walkedSet: number, slicedSet: number): number;
  watchedCellOf(member: number): number;
  workDone(): bigint;
}

/** Called as the kernel ends a stretch of its work, which stands for `weight` times as much. */
export type Lap = (weight: number) => void;

/** Called with each share of a strip that gets done. */
export type Advance = (share: number) => void;

const ignore = (): void => {};
let shared: Kernel | undefined;
let sharedAdvance: Advance = ignore;

/** This thread's kernel for counting. It is never thinned. `onStrips` hears how many are done from now on. */
export function countingKernel(onStrips?: (strips: number) => void): Kernel {
  let done = 0;
  sharedAdvance = (share) => {
    done += share;
    onStrips?.(done);
  };
  shared ??= newKernel(ignore, (share) => sharedAdvance(share));
  return shared;
}

export function newKernel(lap: Lap = ignore, advance: Advance = ignore): Kernel {
  return instantiate<Kernel>("split", { timing: { lap, advance } });
}

export function tune(kernel: Kernel, tuning: Tuning): void {
  kernel.tuneSizes(tuning.listBytes, tuning.tilesAtOnce, tuning.spareSlotShare);
  kernel.tuneCosts(tuning.sliceCost, tuning.trimCost);
  kernel.tuneLimits(tuning.counterLimit, tuning.cellLimit);
}

export function setBoard(kernel: Kernel, { n, rows, columns, squares }: Layout): void {
  kernel.setLines(n, rows, pack(columns, 0), pack(columns, 1));
  for (const [row, open] of squares.entries()) kernel.setSquares(row, pack(open, 0), pack(open, 1));
}
