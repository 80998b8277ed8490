import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { check, describeReport, InvalidInputError, solutions } from "../../src/index.ts";

const [FOUR, FIVE, SIX] = [4, 5, 6].map((n) => [...solutions(n)]);
const CLASH = [0, 2, 4, 1, 3, 5];

/** The command's exit code. */
function verdictOn(text: string, board?: number | object): number {
  try {
    return check(text, { board }).passed ? 0 : 1;
  } catch (error) {
    if (error instanceof InvalidInputError) return 2;
    throw error;
  }
}

const gridOf = (solution, open = ".", between = " ") =>
  solution.map((at) => solution.map((_, column) => (column === at ? "Q" : open)).join(between));
const literalsOf = (solution) =>
  solution.flatMap((at, row) =>
    solution.map((_, column) => (row * solution.length + column + 1) * (column === at ? 1 : -1)),
  );
const further = (from, to) => Array.from({ length: to - from }, (_, at) => -(from + at + 1));
const variables = (solution, write, rowBase, base) =>
  solution.map((column, row) => write(row + rowBase, column + base));
const defined = (row, column) => `  (define-fun q_${row} () Int\n    ${column})`;

const PRINTS = {
  DIMACS: (solution) =>
    `c solver 1.2\nc 1 2 3 4 5 0\ns SATISFIABLE\n${`${literalsOf(solution).join(" ")} 0 `.replace(/(\S+ ){1,10}/g, "v $&\n")}c done`,
  MiniSat: (solution) => `SAT\n${literalsOf(solution).join(" ")} 0`,
  "SMT-LIB": (solution) =>
    `sat\n(\n${variables(solution, defined, 0, 1)
      .sort((a, b) => a.at(-2) - b.at(-2))
      .join("\n")}\n)`,
  "SMT-LIB with more": (solution) =>
    `sat\n(model\n  (define-fun n () Int 6)\n  (define-fun d1 () Int (- 3))\n${variables(solution, defined, 1, 0).join("\n")}\n)`,
  "get-value": (solution) =>
    `sat\n(${variables(solution, (r, c) => `(x${r} ${c})`, 1, 1).join("\n ")})`,
  "names from 0": (solution) => variables(solution, (r, c) => `Q_${r}=${c}`, 0, 1).join(", "),
  "values from 0": (solution) => variables(solution, (r, c) => `q[${r}] = ${c}`, 1, 0).join("\n"),
  "a dict from 1 of values from 0": (solution) =>
    `{${variables(solution, (r, c) => `${r}: ${c}`, 1, 0)}}`,
  "full-width digits": (solution) =>
    solution.map((column) => String.fromCharCode(0xff10 + column)).join("，"),
  "bulleted lists": (solution) => `- ${solution.join(" ")}`,
  "bulleted names": (solution) =>
    `${variables(solution, (r, c) => `* ${"abcdef"[c]}${6 - r}`, 0, 0).join("\n")}\n`,
  "an integer program": (solution) =>
    solution
      .flatMap((at, row) =>
        solution.map((_, column) => `x[${row},${column}] = ${+(column === at)}`),
      )
      .join("\n"),
  "a list and a grid": (solution) => `[${solution}]\n${gridOf(solution).join("\n")}`,
};

describe.each(Object.entries(PRINTS))("%s", (_, print) => {
  test("is complete", () => {
    const report = check(SIX.map(print).join("\n"), { complete: true });
    expect(report, describeReport(report).join("\n")).toMatchObject({ passed: true, boards: 4 });
  });

  test("has its rows and columns the right way round", () => {
    const queens = SIX[0].map((column, row) => [row, column]);
    expect(verdictOn(print(SIX[0]), { size: 6, queens })).toBe(0);
    expect(verdictOn(print(SIX[1]), { size: 6, queens })).toBe(1);
  });

  test.each([[CLASH], [[1, 3, 1, 0, 2, 5]]])("is faulty for %j, alone or among others", (wrong) => {
    expect(verdictOn(print(wrong))).toBe(1);
    expect(verdictOn([SIX[0], wrong, SIX[1]].map(print).join("\n"))).toBe(1);
  });
});

test.each([40, 64])("a SAT model with %i variables needs the size", (end) => {
  const text = `v ${[...literalsOf(SIX[0]), ...further(36, end)].join(" ")} 0`;
  expect(() => check(text)).toThrow("give --size");
  expect([verdictOn(text, 6), verdictOn(text, 5), verdictOn(text, 9)]).toEqual([0, 1, 2]);
});

describe.each([
  ["lists", (solution) => `[${solution}]`],
  ["grids", (solution) => `${gridOf(solution).join("\n")}\n`],
  ["pairs", (solution) => solution.map((column, row) => `(${row}, ${column})`).join(" ")],
])("%s of several sizes", (_, print) => {
  const all = (list) => list.map(print).join("\n");
  const above = [
    "n = #",
    "Board size: #",
    "#x#",
    "--- #-Queens ---",
    "Solutions for # queens:",
    "#",
  ];

  test.each(above)("pass under %j", (title) => {
    const text = [SIX, FOUR, FIVE].map(
      (list) => `${title.replaceAll("#", list[0].length)}\n${all(list)}`,
    );
    const report = check(text.join("\n"), { complete: true });
    expect(report).toMatchObject({ passed: true, boards: 16, size: undefined });
    expect(verdictOn(text.join("\n"), 6)).toBe(1);
  });

  test("pass with each size behind them", () => {
    expect(verdictOn(`${all(FOUR)}\n2 for n = 4\n${all(SIX)}\n4 for n = 6`)).toBe(0);
  });

  test("are in doubt if the size is not stated, or is another", () => {
    expect(verdictOn(`${all(SIX)}\n${all(FOUR)}`)).toBe(2);
    expect(verdictOn(`${all(FOUR)}\n${all(SIX)}`)).toBe(2);
    expect(verdictOn(`n = 4\n${print(FOUR[0])}\nn = 6\n${print(FOUR[1])}`)).toBe(2);
  });

  test("fail if one of an unstated size is wrong", () => {
    expect(verdictOn(`${all(FOUR)}\n${print(CLASH)}`)).toBe(1);
  });

  test("under prose about another size are in doubt, which the size settles", () => {
    const text = `Tested up to n = 12\n${all(SIX)}`;
    expect(() => check(text)).toThrow(/^line 2: .*give --size/);
    expect(verdictOn(text, 6)).toBe(0);
  });
});

describe.each([".", "-", "_", "0", "*"])("a board of nothing but %s", (open) => {
  const [first, none, last] = [FOUR[0], [9, 9, 9, 9], FOUR[1]].map((solution) =>
    gridOf(solution, open).join("\n"),
  );

  test.each(["\n", "\n\n"])("is faulty, with %j between boards", (gap) => {
    const report = check([first, none, last].join(gap));
    expect(report).toMatchObject({ boards: 3, faulty: [{ position: 2 }] });
    expect(verdictOn([first, none].join(gap))).toBe(1);
    expect(verdictOn(none)).toBe(1);
  });
});

const TWELVE = [1, 3, 5, 7, 9, 11, 0, 2, 4, 6, 8, 10];
const cellsOf = (solution, queen, open) =>
  solution.map((at, row) => solution.map((_, column) => (column === at ? queen(row) : open)));

test.each([
  [1, "0", " "],
  [1, "0", ","],
  [1, ".", " "],
  [0, ".", " "],
  [1, "-", ""],
  [1, "", ","],
])("a queen may be her row from %i, among %j with %j between", (base, open, between) => {
  const print = (solution) =>
    cellsOf(solution, (row) => row + base, open)
      .map((cells) => cells.join(between))
      .join("\n");
  for (const all of [FOUR, FIVE, SIX, [TWELVE]]) {
    const report = check(all.map(print).join("\n\n"));
    expect(report).toMatchObject({ passed: true, boards: all.length, format: "grid" });
  }
  expect(verdictOn(print(CLASH))).toBe(1);
});

test.each([0, 1])("a 0/1 grid with rows numbered from %i is in doubt", (base) => {
  for (const all of [FOUR, SIX, [TWELVE]]) {
    const ruler = `  ${all[0].map((_, column) => column + base).join(" ")}\n`;
    const grids = all.map((solution) =>
      cellsOf(solution, () => 1, 0)
        .map((cells, row) => `${row + base} ${cells.join(" ")}\n`)
        .join(""),
    );
    for (const text of [grids[0], grids.join(""), grids.join("\n"), ruler + grids.join(ruler)])
      expect([verdictOn(text), verdictOn(text, all[0].length)], text).toEqual([2, 2]);
  }
});

test("lists from 0 and from 1 are in doubt, unless the format says which is meant", () => {
  const text = "1 3 0 2\n3 1 4 2";
  expect(() => check(text)).toThrow("line 2: this answer is right by itself");
  expect(check(text, { format: "columns-0" }).faulty).toMatchObject([{ line: 2 }]);
});

const EIGHT = [...solutions(8)].slice(20, 26);
const fromOne = (solution) => solution.map((column) => column + 1);
const boxes = (bar, end) => (solution) =>
  cellsOf(solution, (row) => row + 1, " ")
    .map((cells) => cells.join(bar) + end)
    .join("\n");
const pairsFrom = (first) => (solution, at) =>
  variables(solution, (r, c) => `${r} ${c}`, (at + first) % 2, (at + first) % 2).join("\n");

test.each([
  ["pairs from 0 and then from 1", pairsFrom(0)],
  ["pairs from 1 and then from 0", pairsFrom(1)],
  ["a number and a tab", (solution, at) => `${at + 2}\t${fromOne(solution).join(" ")}`],
  ["a number in the first cell", (solution, at) => `${at + 3},${solution}`],
  ["a score in the last cell", (solution) => `${solution},0`],
  ["blank boxes with no frame", boxes("|", "")],
  ["blank boxes with half a frame", boxes("│", "│")],
  ["spaces for open squares", (solution) => gridOf(solution, " ", "").join("\n")],
])("right answers with %s are refused, and not blamed", (_, print) => {
  for (const all of [FOUR, FIVE, SIX, EIGHT]) {
    const text = all.map(print).join("\n");
    expect([verdictOn(text), verdictOn(text, all[0].length)], text).toEqual([2, 2]);
  }
});

test.each(["15863724\n#", "0 4 7 5 2 6 1 3\n#", "Solution 1: 15863724\nSolution 2: #"])(
  "digits of another size are an answer in %j, but a count is not",
  (text) => {
    const verdicts = ["2413", "1243", "724"].map((digits) => verdictOn(text.replace("#", digits)));
    expect(verdicts).toEqual([2, 1, 0]);
  },
);

test("the number of an answer is not an answer", () => {
  expect(verdictOn(`${TWELVE.join(" ")}\nSolution 1023\n${TWELVE.toReversed().join(" ")}`)).toBe(0);
});

const abreast = (left, right) => gridOf(left).map((row, at) => `${row}    ${gridOf(right)[at]}`);

test.each([
  ["[]", 3, 0],
  ["[]", 4, 1],
  ["[]", { size: 4, queens: ["a1"] }, 0],
  ["[]", undefined, 2],
  ["s UNSATISFIABLE", 2, 0],
  ["unsat", 8, 1],
  ["n = 3: []\nn = 4: [[1, 3, 0, 2]]", undefined, 0],
  ["n = 4: [[1, 3, 0, 2]]\nn = 5: []", undefined, 1],
  ['{"blocked": [],\n"n": 4,\n"queens": [1, 3, 0, 2]}', undefined, 0],
  ["Population size: 100\n1 3 0 2", undefined, 0],
  ["n = 8\n1 3 0 2", undefined, 2],
  ["n = 8\n1 3 0 2", 8, 1],
  ["2 4 1 3\n2 0 3 1", 4, 2],
  ["(0,1) (1,3) (2,0) (3,2)\n(1,3) (2,1) (3,4) (4,2)", undefined, 2],
  ["0 1\n1 3\n2 0\n3 2\n0 1\n1 3\n2 5\n3 0\n4 2\n5 4", undefined, 2],
  ["[]\n[]\n[[1, 3, 0, 2], [2, 0, 3, 1]]", undefined, 2],
  ["[[1, 3, 0, 2],\n[]]", 4, 1],
  ["0 1 2 3", undefined, 1],
  ["queen1\n1 3 0 2", undefined, 0],
  ["1\t2 4 1 3\n2\t3 1 4 2", undefined, 2],
  [`0 2 1 3\n${gridOf(FOUR[0]).join("\n")}`, undefined, 1],
  [`v ${further(0, 16).join(" ")} 0`, undefined, 1],
  ["v 2 8 9 15 0", 4, 0],
  ["v 1 0", undefined, 0],
  ["v -1 2 -3 -4 -5", undefined, 2],
  ["(define-fun b () Bool true)", undefined, 2],
  [abreast(...FOUR).join("\n"), undefined, 2],
  [[...abreast(...FOUR), "", ...abreast(FOUR[1], FOUR[0])].join("\n"), undefined, 2],
  ["1 3 0 2    2 0 3 1", undefined, 2],
  [gridOf(FOUR[0], "0").join(" ").replaceAll("Q", "1"), undefined, 2],
  ["1 3 5 7 9 11 0 2 4 6\n8 10", undefined, 2],
  ["0 0 0 0 0 0 0 0", undefined, 1],
  ["c restarts 1 2 3 4\ns UNSATISFIABLE\nc 12 34 56", 3, 0],
  ["restarts   : 1\nconflicts   : 3 (3 /sec)\n\nUNSATISFIABLE", 3, 0],
  [`n = 4\nv ${literalsOf(FOUR[0]).join(" ")} 0\nn = 5\ns UNSATISFIABLE`, undefined, 1],
  [`n = 3\ns UNSATISFIABLE\nn = 4\nv ${literalsOf(FOUR[0]).join(" ")} 0`, undefined, 0],
  [`${gridOf(FOUR[0]).join("\n")}\nResult: 0 2 1 3`, undefined, 1],
  [`${gridOf(FOUR[0]).join("\n")}\nResult: 1032\nnodes: 1 2 4 3`, undefined, 0],
  ["q1,q2,q3,q4\n１,３,０,２", undefined, 0],
  ["q1,q2,q3,q4", undefined, 2],
  ["q1,q2,q3,q4,conflicts\n1,3,0,2,0", undefined, 2],
  ["n,q1,q2,q3,q4\n4,1,3,0,2", 4, 2],
  ["row,col,value\n0,1,1\n1,3,1\n2,0,1\n3,2,1", undefined, 2],
  ["0,1,1\n1,3,1\n2,0,1\n3,2,1", undefined, 2],
  ["n = 3\n0 2 1", 3, 1],
  ["0,2,1\n1,0,2", 3, 1],
  ["1,2,4,1,3\n2,3,1,4,2", undefined, 2],
  ["0,1,3,0,2\n1,2,0,3,1", 4, 2],
  ["0,1,3,0,2", 5, 1],
  ["8 0 4 7 5 2 6 1 3", undefined, 2],
  ["8 0 4 7 5 2 6 1 3", 9, 1],
  ["8 1 2 3 4 5 6 7 0", undefined, 1],
  ["IndexError: list index (8, 0)", undefined, 2],
])("%j on the board %j ends with %i", (text, board, verdict) => {
  expect(verdictOn(text, board)).toBe(verdict);
});

test.each([
  ["Final state", 1],
  ["Counterexample", 1],
  ["Solution after 12 nodes", 1],
  ["Best after 12 nodes", 1],
  ["Queens at depth 4", 1],
  ["Sol 2 time=3", 1],
  ["solutions per level", 0],
  ["time per solution", 0],
  ["Solution count per column", 0],
  ["Board stats", 0],
  ["nodesPerRow", 0],
  ["timestamp", 0],
])("a wrong list under the label %j ends with %i", (label, verdict) => {
  for (const list of ["2 0 3 3", "2 0 3", "2 0 3 1 1"])
    expect(verdictOn(`Solution: 1 3 0 2\n${label}: ${list}`, 4)).toBe(verdict);
});

describe("a program's arrays", () => {
  test("are never in doubt", () => {
    const lists = fc
      .integer({ min: 3, max: 9 })
      .chain((n) => fc.array(fc.nat(n - 1), { minLength: n, maxLength: n }));
    const isScored = (list) => {
      const attacked = list.flatMap((column, row) =>
        list.slice(row + 1).filter((other, at) => [0, at + 1].includes(Math.abs(other - column))),
      );
      expect(check([list]).faulty[0]?.attackingPairs ?? 0).toBe(attacked.length);
    };
    fc.assert(fc.property(lists, isScored), { seed: 1, numRuns: 500 });
  });

  test.each([{}, "no solution", false, null, 7, [], FIVE[0], [2, 4, 1, 3]].map((item) => [item]))(
    "fail with the item %j",
    (item) => {
      const report = check([FOUR[0], item, FOUR[1]]);
      expect(report).toMatchObject({ passed: false, boards: 3, faulty: [{ line: 2 }] });
    },
  );
});

test("the claim of no solution is tested on a board too large to list", () => {
  const report = check("[]", { board: 1000 });
  expect(describeReport(report).at(-1)).toContain("failed: 0 boards read, none faulty, at least 1");
  expect(verdictOn(`[${report.missing.solutions[0]}]`, 1000)).toBe(0);
  const rowsWithin = (rows, width) => {
    const squares = Array.from({ length: 200 * rows }, (_, at) => [Math.floor(at / 200), at % 200]);
    return { size: 200, blocked: squares.filter(([, column]) => column >= width) };
  };
  expect(verdictOn("[]", rowsWithin(3, 2))).toBe(0);
  expect(verdictOn("[]", { size: 200, queens: ["a1", "b2"] })).toBe(0);
  expect(() => check("[]", { board: rowsWithin(3, 3) })).toThrow("could not decide");
  expect(() => check("[]", { board: 1000, complete: true })).toThrow("should be complete");
}, 60_000);
