/** Thresholds that change the speed and never a sum. Tests force them, to reach every path. */
export interface Tuning {
  /** The most bytes of elements in the levels. Their slices take as many again. */
  poolBytes(queens: number): number;
  /** The most bytes of the even color's matrices, which bounds the row sets of a grid. */
  matrixBytes(queens: number): number;
  /** Lanes are taken together until a last bucket has about this many elements. */
  readonly bucketElements: number;
  /** A byte counter that reaches this has overflowed: at most 255. */
  readonly byteLimit: number;
  /** An entry that reaches this has overflowed: at most 65,535. */
  readonly entryLimit: number;
}

const MEGABYTE = 2 ** 20;

export const DEFAULT_TUNING: Tuning = {
  poolBytes: (queens) => (queens <= 16 ? 4 : queens <= 24 ? 32 : 300) * MEGABYTE,
  matrixBytes: (queens) => (queens <= 24 ? 48 : 200) * MEGABYTE,
  bucketElements: 800,
  byteLimit: 255,
  entryLimit: 65_535,
};
