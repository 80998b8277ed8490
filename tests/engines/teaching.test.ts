import { describe, expect, test } from "vitest";
import { emptyPuzzle } from "../../src/board/puzzle.ts";
import { backtrack } from "../../src/engines/teaching/backtrack.ts";
import { bitmask } from "../../src/engines/teaching/bitmask.ts";
import { bruteForce } from "../../src/engines/teaching/brute-force.ts";
import { TEACHING_METHODS } from "../../src/engines/teaching/index.ts";
import { mirror } from "../../src/engines/teaching/mirror.ts";
import { scheduleOf } from "../support/plans.ts";

const byColumn = (search: typeof bitmask, n: number, length = n) =>
  Array.from({ length }, (_, column) => search(n, column));

describe.each([bruteForce, backtrack, bitmask])("%o", (search) => {
  test("shares the 92 solutions of n = 8 among the first row's columns", () => {
    expect(byColumn(search, 8)).toEqual([4, 8, 16, 18, 18, 16, 8, 4]);
  });
});

test.each([1, 2, 3, 4, 5, 6, 7, 9])("the searches agree column by column for n = %i", (n) => {
  expect(byColumn(backtrack, n)).toEqual(byColumn(bruteForce, n));
  expect(byColumn(bitmask, n)).toEqual(byColumn(bruteForce, n));
});

test("mirror doubles every column but the middle one", () => {
  expect(byColumn(bitmask, 5)).toEqual([2, 2, 2, 2, 2]);
  expect(byColumn(mirror, 5, 3)).toEqual([4, 4, 2]);
});

test.each(Object.entries(TEACHING_METHODS))(
  "the plan of %s costs what its jobs do",
  (_, method) => {
    const { cost, jobs } = scheduleOf(method, emptyPuzzle(11), {});
    expect(cost).toBeGreaterThan(0);
    expect([...jobs].reduce((sum, job) => sum + job.cost, 0)).toBeCloseTo(cost, 9);
  },
);
