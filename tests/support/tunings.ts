import fc from "fast-check";
import { tuningFor } from "../../src/engines/split/tuning.ts";
import { emptyLayout } from "./layouts.ts";

export const USUAL_TUNING = tuningFor(emptyLayout(20));

/** Thresholds low enough that small boards take the paths of the largest. */
export const anyTuning = fc
  .record({
    batchBytes: fc.constantFrom(1, 2000, 30_000, 100e6),
    listBytes: fc.constantFrom(0, 4000, 16e6),
    sliceCost: fc.constantFrom(0, 5, 450, 1e9),
    tilesAtOnce: fc.constantFrom(1, 2, 3, 4),
    walkCost: fc.constantFrom(0, 150, 1e9),
    sparePercent: fc.constantFrom(0, 17, 17),
    reach: fc.oneof(
      fc.constantFrom(1, 2, 3, 4, 5).map((reach) => () => reach),
      fc.constant((lanes) => Math.min(5, Math.ceil(lanes / 4 + 0.5))),
    ),
    sparseFrom: fc.constantFrom(0, 0.5, Infinity),
    checkShare: fc.constantFrom(0.004, 1),
    counterLimit: fc.constantFrom(40, 255),
    cellLimit: fc.constantFrom(8, 600, 65_280),
  })
  .map((forced) => ({ ...USUAL_TUNING, ...forced }));
