import { count, solutions } from "nqueens";
import { describe, expect, test } from "vitest";
import { lineOf, SOURCE_LINES } from "../../page/src/learn/sources.ts";
import { firstStep, TRACED_METHODS, trace } from "../../page/src/learn/trace.ts";
import { nodesByDepth, totalOf } from "../../page/src/learn/tree-size.ts";
import { variablesOf } from "../../page/src/learn/variables.ts";

function lastStep(method, n) {
  let last = firstStep(method, n);
  for (last of trace(last));
  return last;
}

/** The ways to fill the first so many rows. */
function plainNodes(method, n) {
  const allows = (queens, column) =>
    queens.every(
      (c, row) =>
        c !== column && (method === "brute-force" || Math.abs(c - column) !== queens.length - row),
    );
  const columns = [...Array(n).keys()];
  let level = [[]];
  const nodes = [1];
  for (const row of columns) {
    const tried =
      method === "mirror" && row === 0 ? columns.filter((column) => 2 * column < n) : columns;
    level = level.flatMap((queens) =>
      tried.filter((column) => allows(queens, column)).map((column) => [...queens, column]),
    );
    nodes.push(level.length);
  }
  return nodes;
}

describe.each(TRACED_METHODS)("the trace of %s", (method) => {
  const sizes = [1, 2, 3, 4, 5, 6, 7, 8, ...(method === "brute-force" ? [] : [9, 10])];

  test.each(sizes)("ends with the method's count, and the chart's nodes, for n = %i", async (n) => {
    const { kind, solutions, nodes } = lastStep(method, n);
    expect([kind, BigInt(solutions)]).toEqual(["end", await count(n, { method })]);
    expect([nodes, nodesByDepth(method, n)]).toEqual([
      plainNodes(method, n),
      plainNodes(method, n),
    ]);
  });

  test("stands on a line of the source at every step", () => {
    for (const step of [firstStep(method, 5), ...trace(firstStep(method, 5))]) {
      expect(SOURCE_LINES[method][lineOf(step)], step.kind).toMatch(/\S/);
    }
  });

  test("goes on alike from any step", () => {
    const steps = [...trace(firstStep(method, 4))];
    for (const [at, step] of steps.entries()) expect([...trace(step)]).toEqual(steps.slice(at + 1));
  });
});

test("for n = 8, backtracking visits 2,057 nodes where brute force tests 40,320 permutations", () => {
  expect(totalOf(lastStep("backtrack", 8).nodes)).toBe(2057);
  expect(lastStep("brute-force", 8).nodes[8]).toBe(40320);
});

test.each([
  [
    "brute-force",
    "reject",
    "if (Math.abs(columnOfRow[row] - columnOfRow[above]) === row - above) return true;",
    0,
  ],
  ["brute-force", "place", "solutions += solutionsFrom(row + 1);", 1],
  ["brute-force", "undo", "solutions += solutionsFrom(row + 1);", -1],
  ["backtrack", "place", "setQueen(row, column, true); // choose", 0],
  ["backtrack", "undo", "setQueen(row, column, false); // undo", 0],
  ["bitmask", "solution", "if (columns === all) return 1;", 0],
  ["mirror", "undo", "while (free !== 0) {", 0],
])("in %s, a step of kind %s stands at %j, less %i lines", (method, kind, line, offset) => {
  const step = { ...firstStep(method, 4), kind, square: [2, 0] };
  expect(SOURCE_LINES[method][lineOf(step) + offset].trim()).toBe(line);
});

test("after a return, `free` lacks the squares that were tried", () => {
  const step = [...trace(firstStep("bitmask", 4))][2];
  expect([step.kind, variablesOf(step).at(-1).cells]).toEqual(["undo", [0, 0, 0, 1]]);
});

test("backtracking finds the library's solutions, in order", () => {
  const found = [...trace(firstStep("backtrack", 7))].filter(({ kind }) => kind === "solution");
  expect(found.map(({ queens }) => queens)).toEqual([...solutions(7)]);
});

test.each([
  ["brute-force", ["1320"]],
  ["backtrack", ["0101", "0100100", "0110000"]],
  ["bitmask", ["0101", "0010", "0001", "1000"]],
])("the variables of %s after queens in columns 1 and 3 are %j", (method, expected) => {
  const step = { ...firstStep(method, 4), queens: [1, 3] };
  expect(variablesOf(step).map(({ cells }) => cells.join(""))).toEqual(expected);
});
