import fc from "fast-check";
import { expect, test } from "vitest";
import { newKernel, setBoard, tune } from "../../../src/engines/split/bridge.ts";
import { lineCount, pack, subsetsBySize } from "../../../src/engines/split/pieces/lines.ts";
import { DEFAULT_TUNING } from "../../../src/engines/split/tuning.ts";
import { emptyLayout } from "../../support/layouts.ts";
import { colorCounts, ofParity } from "../../support/plain-split.ts";
import { anyTuning } from "../../support/tunings.ts";

const kernel = newKernel(() => {});

/** Checks each cell of one color's matrices, for some sets of even rows with one of odd rows. */
function expectPlainMatrices(n, color, members, oddRows) {
  const walked = subsetsBySize(ofParity(n, color))[lineCount(members[0])];
  const sliced = subsetsBySize(ofParity(n, 1 - color))[lineCount(oddRows)];
  const sides = color ? [sliced, walked] : [walked, sliced];
  setBoard(kernel, emptyLayout(n));
  kernel.beginBatch(members.length, sides[0].length, sides[1].length);
  for (const [index, rows] of members.entries()) kernel.setMember(index, rows);
  for (const parity of [0, 1] as const) {
    for (const [index, columns] of sides[parity].entries()) {
      kernel.setColumnSet(parity, index, pack(columns, parity), 0, 0, 1);
    }
  }
  kernel.prepareBatch(color, 2);
  for (const index of members.keys()) kernel.request(index, 0);
  kernel.sumStrip(oddRows, walked.length, sliced.length, 0, 0);

  for (const [index, rows] of members.entries()) {
    const cells = new Map();
    for (const [i, first] of walked.entries()) {
      for (const [j, second] of sliced.entries()) {
        if (kernel.cellOf(index, i, j)) cells.set(first | second, kernel.cellOf(index, i, j));
      }
    }
    expect(cells).toEqual(colorCounts(n, color, rows | oddRows));
  }
}

const anyStrip = fc
  .record({ n: fc.integer({ min: 2, max: 15 }), color: fc.constantFrom(0, 1) })
  .chain(({ n, color }) =>
    fc.integer({ min: 1, max: Math.min(5, n >> 1) }).chain((queens) =>
      fc.record({
        n: fc.constant(n),
        color: fc.constant(color),
        members: fc
          .shuffledSubarray(subsetsBySize(ofParity(n, 0))[queens], { minLength: 1 })
          .map((all) => all.slice(0, 3)),
        // The even color of an odd board has one queen fewer in its odd rows.
        oddRows: fc.constantFrom(...subsetsBySize(ofParity(n, 1))[queens - (n % 2) * (1 - color)]),
      }),
    ),
  );

test("each color's matrix is that of a plain enumeration, whatever the thresholds", () => {
  fc.assert(
    fc.property(anyStrip, anyTuning, ({ n, color, members, oddRows }, tuning) => {
      tune(kernel, n, tuning);
      expectPlainMatrices(n, color, members, oddRows);
    }),
    { seed: 52, numRuns: 150 },
  );
});

// With a limit of 17 a single run can overflow, and a single part of a group cannot.
test.each([
  ["dense", 99],
  ["sparse", 0],
])(
  "a byte counter that overflows in the %s sweep is recounted in shorter passes",
  (_, sparseFrom) => {
    const [members, oddRows] = [[0b01_0101_0101], 0b1010_1010_1000_0000_0000];
    expect(Math.max(...colorCounts(20, 0, members[0] | oddRows).values())).toBeGreaterThan(60);
    tune(kernel, 20, {
      ...DEFAULT_TUNING,
      counterLimit: sparseFrom ? 17 : 40,
      sparseFrom: () => sparseFrom,
    });
    expectPlainMatrices(20, 0, members, oddRows);
  },
);

// From n = 29 a merged list has fewer spare bits to number its lanes, and so takes fewer at once.
test.each(
  [28, 29, 30].flatMap((n) => [
    [n, 0],
    [n, 99],
  ]),
)(
  "the widest boards' diagonals and lanes do not collide: n = %i, sparse from %i",
  (n, sparseFrom) => {
    const [evenRows, oddRows, evenColumns] = [0x0440_4105, 0x0882_0822, 0x0504_1041];
    const sliced = fc.sample(fc.constantFrom(...subsetsBySize(ofParity(n, 1))[6]), {
      seed: 52,
      numRuns: 200,
    });
    const oddColumns = [...new Set(sliced)].slice(0, 70);
    tune(kernel, n, { ...DEFAULT_TUNING, sparseFrom: () => sparseFrom });
    setBoard(kernel, emptyLayout(n));
    kernel.beginBatch(1, 1, oddColumns.length);
    kernel.setMember(0, evenRows);
    kernel.setColumnSet(0, 0, pack(evenColumns, 0), 0, 0, 1);
    for (const [index, columns] of oddColumns.entries()) {
      kernel.setColumnSet(1, index, pack(columns, 1), 0, 0, 1);
    }
    kernel.prepareBatch(0, 2);
    kernel.request(0, 0);
    kernel.sumStrip(oddRows, 1, oddColumns.length, 0, 0);
    for (const [index, columns] of oddColumns.entries()) {
      const all = evenColumns | columns;
      expect(kernel.cellOf(0, 0, index)).toBe(
        colorCounts(n, 0, evenRows | oddRows, all).get(all) ?? 0,
      );
    }
  },
);
