import fc from "fast-check";
import { expect, test } from "vitest";
import { emptyPuzzle } from "../../../src/board/puzzle.ts";
import { groupMembers } from "../../../src/engines/split/batches.ts";
import { split } from "../../../src/engines/split/index.ts";
import { subsetsBySize, withParity } from "../../../src/engines/split/pieces/lines.ts";
import { emptyLayout } from "../../support/layouts.ts";
import { plainRowSets } from "../../support/plain-split.ts";
import { piecesOf, scheduleOf } from "../../support/plans.ts";

const ROW_SETS = Array.from({ length: 17 }, (_, n) => plainRowSets(n));

test.each([...ROW_SETS.keys()])("the jobs of n = %i hold each row set once", (n) => {
  for (const threads of [1, 64])
    expect(piecesOf(scheduleOf(split, emptyPuzzle(n), { threads }))).toEqual(ROW_SETS[n]);
});

test("the jobs of some chunks hold each of their row sets once", () => {
  const anyChunks = fc
    .integer({ min: 0, max: 16 })
    .chain((n) =>
      fc.tuple(fc.constant(n), fc.uniqueArray(fc.nat(2 ** Math.min(n, 12) - 1), { size: "large" })),
    );
  fc.assert(
    fc.property(anyChunks, ([n, chosen]) => {
      const chunks = chosen.toSorted((a, b) => a - b);
      const expected = ROW_SETS[n].filter((rows) => chunks.includes(rows >> Math.max(0, n - 12)));
      expect(piecesOf(scheduleOf(split, emptyPuzzle(n), { chunks, threads: 2 }))).toEqual(expected);
    }),
    { seed: 52, numRuns: 60 },
  );
});

test.each([20, 21, 22])("the jobs of n = %i cost what the plan says, and suit 64 threads", (n) => {
  const { cost, jobs } = scheduleOf(split, emptyPuzzle(n), { threads: 64 });
  const busyUntil = new Array(64).fill(0);
  for (const job of jobs) busyUntil[busyUntil.indexOf(Math.min(...busyUntil))] += job.cost;
  expect(busyUntil.reduce((a, b) => a + b) / cost).toBeCloseTo(1, 1);
  expect(Math.min(...busyUntil) / Math.max(...busyUntil)).toBeGreaterThan(0.9);
});

test.each([
  [24, 6, 21],
  [26, 6, 43],
  [26, 5, 56],
  [28, 6, 21],
  [30, 7, 6],
])("a batch of n = %i, layer %i, has up to %i members", (n, layer, most) => {
  const layout = emptyLayout(n);
  const groups = groupMembers(layout, layer, subsetsBySize(withParity(layout.rows, 0))[layer]);
  expect(Math.max(...groups.map((group) => group.length))).toBe(most);
});

test("a plan yields between regions that have nothing left to count", () => {
  const { jobs } = scheduleOf(split, emptyPuzzle(30), {
    chunks: [5, 6, 3000],
    threads: 1,
    isDone: () => true,
  });
  expect([...jobs]).toEqual(new Array(3).fill({ pieces: [], cost: 0 }));
});
