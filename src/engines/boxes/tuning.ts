import { MOST_BYTES_PER_THREAD } from "../../work/work.ts";

/** Thresholds that change the speed and never a sum. Tests force them, to reach every path. */
export interface Tuning {
  /** What a thread takes in all, if that is more than usual. */
  readonly threadBytes: number | undefined;
  /** For the levels. Strands that need more are halved. */
  readonly poolBytes: number;
  /** The most placements in a strand is chosen from this range. */
  readonly strandLengths: readonly [least: number, most: number];
  /** It is chosen so that a strand has about this many elements in a family's largest bucket. */
  readonly aimedTiers: number;
  /** Strands are also halved if one has more elements than this in a family's bucket. */
  readonly mostTiers: number;
  /** A stored cell that reaches this is counted again plainly: at most 65,535. */
  readonly cellLimit: number;
  /** The share of a job's time that goes to spot checks. */
  readonly checkShare: number;
}

export function tuningFor(n: number): Tuning {
  return {
    threadBytes: n <= 24 ? undefined : MOST_BYTES_PER_THREAD,
    poolBytes: n <= 24 ? 40e6 : 160e6,
    strandLengths: [256, 4800],
    aimedTiers: 800,
    mostTiers: 1024,
    cellLimit: 65_535,
    checkShare: 0.004,
  };
}
