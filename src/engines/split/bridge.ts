// The bridge to the kernel of the split. kernel/index.ts describes the exports.

import { instantiate } from "../webassembly.ts";

export type Color = 0 | 1;
/** A step of the join returns 0 if it needs fewer lanes, or more parts. */
type Fits = 0 | 1;

export interface Kernel {
  readonly memory: WebAssembly.Memory;
  setSize(n: number): void;
  setSquares(row: number, parity: number, columns: number): void;
  setLimits(byte: number, entry: number): void;
  beginTerms(mostTerms: number, evenQueens: number, oddQueens: number): void;
  addTerm(
    evenColumns: number,
    oddColumns: number,
    view: number,
    rank: number,
    otherRank: number,
  ): void;
  endTerms(rowSets: number, matrices: number, poolBytes: number): void;
  setLane(lane: number, evenColumns: number, oddColumns: number): void;
  setLaneRanks(lane: number, view: number, rank: number, otherRank: number): void;
  beginBlock(): void;
  clearMatrix(matrix: number): void;
  list(
    color: Color,
    rows: number,
    firstLane: number,
    lanes: number,
    part: number,
    parts: number,
  ): Fits;
  walk(level: number, row: number): Fits;
  beginFamily(tailRows: number): void;
  addToFamily(hub: number, other: number, matrix: number): void;
  countFamily(row: number, firstLane: number, lanes: number): Fits;
  countElements(matrix: number, firstLane: number): void;
  takeBucketSizes(): number;
  multiply(
    rowSet: number,
    evenMatrix: number,
    oddMatrix: number,
    terms: number,
    invariant: number,
  ): void;
  addToSum(rowSet: number, amount: bigint): void;
  /** Signed, like every 64-bit result. */
  sumOf(rowSet: number): bigint;
  entryOf(color: Color, matrix: number, columns: number, lane: number): number;
  elementsDone(): number;
  productsDone(): number;
}

let shared: Kernel | undefined;

/** This thread's kernel. */
export function splitKernel(): Kernel {
  shared ??= instantiate<Kernel>("split");
  return shared;
}
