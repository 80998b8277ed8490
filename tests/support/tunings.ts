import fc from "fast-check";
import { DEFAULT_TUNING } from "../../src/engines/split/tuning.ts";

/** Thresholds low enough that small boards take the paths of the largest. */
export const anyTuning = fc
  .record({
    counterRows: fc.constantFrom(1, 100, 8192),
    programSteps: fc.constantFrom(1, 300, 6_000_000),
    listBytes: fc.constantFrom(0, 4000, 16_000_000),
    blockGroups: fc.constantFrom(1, 2, 8, 16),
    sliceCost: fc.constantFrom(0, 5, 450, 1e9),
    sparseFrom: fc.constantFrom(0, 7, 99).map((queens) => () => queens),
  })
  .map((forced) => ({ ...DEFAULT_TUNING, ...forced }));
