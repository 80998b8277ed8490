import { MOST_BYTES_PER_THREAD } from "../../work/work.ts";
import type { Layout } from "./pieces/layout.ts";

/** Thresholds that change the speed and never a sum. Tests force them, to reach every path. */
export interface Tuning {
  /** What a thread takes in all, if that is more than usual. */
  readonly threadBytes: number | undefined;
  /** About the most bytes for a batch's matrices, counters and programs. */
  readonly batchBytes: number;
  /** About the most bytes for a block of merged lanes, and for the lists that it is made from. */
  readonly listBytes: number;
  /** The time to filter and slice one tile, in steps swept against it. */
  readonly sliceCost: number;
  /** The time to write a program, in lanes swept against it. */
  readonly walkCost: number;
  /** The most tiles of one group in a sweep: 1 to 4. */
  readonly tilesAtOnce: number;
  /** The matrices' room for slots that hold no set. Lanes that need more get a shorter reach. */
  readonly sparePercent: number;
  /** The reach that pays for a strip with so many lanes worth moving: 1 to 5. */
  reach(lanes: number): number;
  /** The crowding from which a color takes the sparse sweep. */
  readonly sparseFrom: number;
  /** A byte counter that reaches this has overflowed: 33 to 255. */
  readonly counterLimit: number;
  /** A matrix cell that reaches this may have no room for another pass: 1 to 65,280. */
  readonly cellLimit: number;
  /** The share of a job's time that goes to spot checks. */
  readonly checkShare: number;
}

export function tuningFor({ queensLeft }: Layout): Tuning {
  return {
    threadBytes: queensLeft <= 24 ? undefined : MOST_BYTES_PER_THREAD,
    batchBytes: queensLeft <= 24 ? 135e6 : 760e6,
    // The filters hold many copies of a block: twice this took a thread past 1 GB on bunched rows.
    listBytes: 6e6,
    sliceCost: 600,
    // At 200, shards of n = 22 take 5 to 9% longer.
    walkCost: 120,
    // A small board is done before more than a few sweeps are optimized.
    tilesAtOnce: queensLeft < 17 ? 1 : 4,
    sparePercent: 17,
    // The third and the fifth move add no column to the window, and so few sets.
    reach: (lanes) => (queensLeft < 22 || lanes < 150 ? 1 : lanes < 300 ? 3 : 5),
    sparseFrom: queensLeft < 18 ? Infinity : 0.75,
    counterLimit: 255,
    cellLimit: 65_280,
    checkShare: 0.004,
  };
}
