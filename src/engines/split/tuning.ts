import { type Layout, layerLines } from "./pieces/layout.ts";

/** Thresholds that change the speed and never a sum. Tests force them, to reach every path. */
export interface Tuning {
  /** The most rows of counters in a batch, up to 60,000. */
  readonly counterRows: number;
  /** The most modelled seconds in a strip. Its sums all come at its end, so stopping loses it. */
  readonly stripSeconds: number;
  /** A batch shrinks until its program holds all members, unless that leaves fewer than this. */
  readonly fewestWorthFitting: number;
  /** The most steps that a program holds. A larger one is joined in parts. */
  readonly programSteps: number;
  /** About the most bytes for a block of lanes, and for the shorter lists that it is made from. */
  readonly listBytes: number;
  /** The most groups of 16 lanes in a block, up to 16. A sparse color takes twice as many. */
  readonly blockGroups: number;
  /** The time to filter and slice one table column, in steps swept against it. */
  readonly sliceCost: number;
  /** The fewest queens that make a color take the sparse sweep, of n in all. */
  sparseFrom(n: number): number;
  /** A byte counter that reaches this has overflowed: at most 255. */
  readonly counterLimit: number;
  /** A matrix cell that reaches this has overflowed: at most 65,535. */
  readonly cellLimit: number;
}

export const DEFAULT_TUNING: Tuning = {
  // Those in use fit the L2 cache.
  counterRows: 12_000,
  stripSeconds: 30,
  fewestWorthFitting: 3,
  programSteps: 3_000_000,
  listBytes: 16_000_000,
  blockGroups: 6,
  sliceCost: 450,
  // For less crowded colors the sparse sweep is slower: by 70% for 13 queens of 23.
  // A lead of 5 over the other color. A small board is done before a second sweep is optimized.
  sparseFrom: (n) => (n < 18 ? n + 1 : Math.ceil((n + 5) / 2)),
  counterLimit: 255,
  cellLimit: 65_535,
};

/** Many members share the slicing, and narrow blocks keep their counters in the cache. */
const WIDE_TUNING: Tuning = {
  ...DEFAULT_TUNING,
  counterRows: 60_000,
  stripSeconds: 180,
  fewestWorthFitting: Infinity,
  blockGroups: 2,
};
const FEWEST_QUEENS_FOR_WIDE = 25;

/** Wide batches gain nothing on smaller boards, and lose where a color takes the sparse sweep. */
export function tuningFor(layout: Layout, layer: number): Tuning {
  const { queensLeft } = layout;
  const evenQueens = layer + layerLines(layout, layer, 1);
  const isDense =
    Math.max(evenQueens, queensLeft - evenQueens) < DEFAULT_TUNING.sparseFrom(queensLeft);
  return isDense && queensLeft >= FEWEST_QUEENS_FOR_WIDE ? WIDE_TUNING : DEFAULT_TUNING;
}
