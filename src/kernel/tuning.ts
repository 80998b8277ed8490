// Thresholds that change the speed and never a sum. The bridge sets them; tests force them.

export class Tuning {
  /** The most steps that a program holds. A larger one is joined in parts. */
  static programSteps: i32 = 0;
  /** The most groups of 16 lanes that are joined at once. */
  static blockGroups: i32 = 0;
  /** The time to filter and slice one table column, in steps swept against it. */
  static sliceCost: f32 = 0;
  /** A program is written anew when no more than this share of it is still needed. */
  static rewriteBelow: f32 = 0;
  /** A byte counter, or a matrix cell, that reaches this value counts as overflowed. */
  static counterLimit: u8 = 0;
  static cellLimit: u16 = 0;
}

export function tune(
  programSteps: i32,
  blockGroups: i32,
  sliceCost: f32,
  rewriteBelow: f32,
  counterLimit: u8,
  cellLimit: u16,
): void {
  Tuning.programSteps = programSteps;
  Tuning.blockGroups = blockGroups;
  Tuning.sliceCost = sliceCost;
  Tuning.rewriteBelow = rewriteBelow;
  Tuning.counterLimit = counterLimit;
  Tuning.cellLimit = cellLimit;
}
