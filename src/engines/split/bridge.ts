// The bridge to the kernel of the split. kernel/index.ts describes the exports.

import { instantiate } from "../webassembly.ts";
import type { Layout } from "./pieces/layout.ts";
import { pack } from "./pieces/lines.ts";
import type { Tuning } from "./tuning.ts";

export interface Kernel {
  readonly memory: WebAssembly.Memory;
  tuneSizes(programSteps: number, listBytes: number, blockGroups: number): void;
  tuneChoices(sliceCost: number, sparseFrom: number): void;
  tuneLimits(counterLimit: number, cellLimit: number): void;
  thin(firstColumns: number, blockStride: number, blockOffset: number): void;
  setLines(n: number, rows: number, evenColumns: number, oddColumns: number): void;
  setSquares(row: number, evenColumns: number, oddColumns: number): void;
  beginBatch(members: number, evenSets: number, oddSets: number): void;
  setMember(member: number, evenRows: number): void;
  setColumnSet(
    parity: number,
    index: number,
    packedColumns: number,
    rank: number,
    otherRank: number,
    copies: number,
  ): void;
  prepareBatch(storedColor: 0 | 1, plainLambda: 1 | 2): void;
  request(member: number, invariant: number): void;
  expectLater(member: number): void;
  sumStrip(
    oddRows: number,
    evenSets: number,
    oddSets: number,
    plainEven: number,
    plainOdd: number,
  ): void;
  /** Signed, like every 64-bit result. */
  sumOf(member: number): bigint;
  cellOf(member: number, walkedSet: number, slicedSet: number): number;
  workDone(): bigint;
}

/** Called as the kernel ends a phase of its work, which kernel/timing.ts numbers. */
export type Lap = (phase: number) => void;

let shared: Kernel | undefined;

/** This thread's kernel for counting. It is never thinned. */
export function countingKernel(): Kernel {
  shared ??= newKernel(() => {});
  return shared;
}

export function newKernel(lap: Lap): Kernel {
  return instantiate<Kernel>("split", { timing: { lap } });
}

export function tune(kernel: Kernel, queens: number, tuning: Tuning): void {
  kernel.tuneSizes(tuning.programSteps, tuning.listBytes, tuning.blockGroups);
  kernel.tuneChoices(tuning.sliceCost, tuning.sparseFrom(queens));
  kernel.tuneLimits(tuning.counterLimit, tuning.cellLimit);
}

export function setBoard(kernel: Kernel, { n, rows, columns, squares }: Layout): void {
  kernel.setLines(n, rows, pack(columns, 0), pack(columns, 1));
  for (const [row, open] of squares.entries()) kernel.setSquares(row, pack(open, 0), pack(open, 1));
}
