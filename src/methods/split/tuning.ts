/** Thresholds that change the speed and never a sum. Tests force them to reach every path. */
export interface Tuning {
  /** The most rows of counters in a batch. They should stay in the second-level cache. */
  readonly counterRows: number;
  /** The most steps that a program holds. A larger one is joined in parts. */
  readonly programSteps: number;
  /** The most groups of 16 lanes that are joined at once: 1 to 8. */
  readonly blockGroups: number;
  /** The time to filter and slice one table column, in steps swept against it. */
  readonly sliceCost: number;
  /** A program is written anew when no more than this share of it is still needed. */
  readonly rewriteBelow: number;
  /** A byte counter that reaches this counts as overflowed: at most 255. */
  readonly counterLimit: number;
  /** A matrix cell that reaches this counts as overflowed: at most 65535. */
  readonly cellLimit: number;
  readonly oddWalk: number;
}

export const DEFAULT_TUNING: Tuning = {
  counterRows: 8192,
  programSteps: 8_000_000,
  blockGroups: 7,
  sliceCost: 400,
  rewriteBelow: 0.8,
  counterLimit: 255,
  cellLimit: 65535,
  oddWalk: 1,
};
