import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { countingKernel, newKernel } from "../../../src/engines/split/bridge.ts";
import { sumRowSets } from "../../../src/engines/split/sum.ts";
import { count } from "../../../src/index.ts";
import { PUBLISHED_COUNTS } from "../../../src/published.ts";
import { QUICK_CHUNK_SUMS } from "../../support/chunk-sums.ts";
import { emptyLayout } from "../../support/layouts.ts";
import { plainRowSetSum, plainRowSets } from "../../support/plain-split.ts";
import { anyTuning, USUAL_TUNING } from "../../support/tunings.ts";

const total = (sums) => sums.reduce((a, b) => a + b, 0n);
const ROW_SETS = Array.from({ length: 16 }, (_, n) => plainRowSets(n));

test.each([0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13])(
  "every row set of n = %i has the sum of a plain enumeration",
  (n) => {
    const sums = sumRowSets(emptyLayout(n), ROW_SETS[n]);
    expect(sums).toEqual(ROW_SETS[n].map((rows) => plainRowSetSum(n, rows)));
    expect(total(sums)).toBe(PUBLISHED_COUNTS[n]);
  },
);

test("any row sets, in any order and with any thresholds, have the plain sums", () => {
  const anyRowSets = fc
    .integer({ min: 8, max: 15 })
    .chain((n) => fc.tuple(fc.constant(n), fc.shuffledSubarray(ROW_SETS[n], { maxLength: 8 })));
  fc.assert(
    fc.property(anyRowSets, anyTuning, ([n, rowSets], tuning) => {
      expect(sumRowSets(emptyLayout(n), rowSets, { tuning })).toEqual(
        rowSets.map((rows) => plainRowSetSum(n, rows)),
      );
    }),
    { seed: 52, numRuns: 60 },
  );
});

test("a row set's sum depends neither on the thresholds nor on the rest of its batch", () => {
  const expected = ROW_SETS.map((rowSets, n) => sumRowSets(emptyLayout(n), rowSets));
  fc.assert(
    fc.property(
      fc.integer({ min: 10, max: 14 }),
      anyTuning,
      fc.integer({ min: 2, max: 9 }),
      (n, tuning, gap) => {
        const kept = (_, index) => index % gap !== 0;
        expect(sumRowSets(emptyLayout(n), ROW_SETS[n].filter(kept), { tuning })).toEqual(
          expected[n].filter(kept),
        );
      },
    ),
    { seed: 52, numRuns: 60 },
  );
});

test.each([14, 15, 16, 17, 18])("split gives the published count for n = %i", async (n) => {
  expect(await count(n, { method: "split" })).toBe(PUBLISHED_COUNTS[n]);
});

test.each(QUICK_CHUNK_SUMS)("n = %i, chunk %i, has the published sum", async (n, chunk, sum) => {
  expect(await count(n, { chunks: [chunk] })).toBe(sum);
});

test.each([
  [1, 10_107_367n],
  [5, 12_197_433n],
])(
  "the kernel's work for n = 16 with %i moves is pinned, so that a change to it is a choice",
  (moves, work) => {
    const kernel = newKernel();
    const tuning = { ...USUAL_TUNING, reach: () => moves };
    const sums = sumRowSets(emptyLayout(16), plainRowSets(16), { tuning, kernel });
    expect(total(sums)).toBe(PUBLISHED_COUNTS[16]);
    expect(kernel.workDone()).toBe(work);
  },
);

test.each([30e6, 20_000])(
  "a job's share rises to about 1, with programs of %i bytes",
  (batchBytes) => {
    const shares = [];
    const onShare = (share) => shares.push(share);
    const tuning = { ...USUAL_TUNING, batchBytes };
    sumRowSets(emptyLayout(20), [0b0101_1010_0110_1100_1001], { tuning, onShare });
    const rises = shares.map((share, at) => share - (shares[at - 1] ?? 0));
    expect(rises.every((rise) => rise >= 0 && rise < 0.5)).toBe(true);
    expect(shares.at(-1)).toBeCloseTo(1, 1);
  },
);

describe("overflow", () => {
  function workAndTotal(forced) {
    const tuning = { ...USUAL_TUNING, ...forced };
    const before = countingKernel().workDone();
    const sum = total(sumRowSets(emptyLayout(15), ROW_SETS[15], { tuning }));
    return { sum, work: countingKernel().workDone() - before };
  }

  test.each([{ counterLimit: 17 }, { cellLimit: 3 }])(
    "at %j costs work, and changes no sum",
    (limit) => {
      const forced = workAndTotal(limit);
      expect(forced.sum).toBe(PUBLISHED_COUNTS[15]);
      expect(forced.work).toBeGreaterThan(workAndTotal({}).work);
    },
  );

  test.each([14, 15])("of matrix cells changes no sum of n = %i", (n) => {
    const tuning = { ...USUAL_TUNING, cellLimit: 3, reach: () => 5, checkShare: 1 };
    expect(sumRowSets(emptyLayout(n), ROW_SETS[n], { tuning })).toEqual(
      sumRowSets(emptyLayout(n), ROW_SETS[n]),
    );
  });

  test("of a byte counter with no room at all is an error that leaves the kernel usable", () => {
    expect(() => workAndTotal({ counterLimit: 1 })).toThrow("a byte counter overflowed");
    expect(workAndTotal({}).sum).toBe(PUBLISHED_COUNTS[15]);
  });

  test("of a row set's 64 bits is an error", () => {
    const sound = newKernel();
    // In unsigned sums, −1 copies make the share of each pass nearly 2^64.
    const inflated = (side) => side.map((set) => ({ ...set, copies: -1 }));
    const sum = (layout, batch, settings) =>
      sound.sum(layout, { ...batch, sides: batch.sides.map(inflated) }, settings);
    const options = { kernel: { ...sound, sum }, tuning: { ...USUAL_TUNING, counterLimit: 17 } };
    expect(() => sumRowSets(emptyLayout(16), plainRowSets(16), options)).toThrow(
      "a row set's sum overflowed",
    );
  });
});
