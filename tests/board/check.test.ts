import { expect, test } from "vitest";
import { fullBoard } from "../../src/board/board.ts";
import { checkSolutions as checkRead } from "../../src/board/check.ts";
import { describeReport } from "../../src/board/report.ts";
import { readSolutions } from "../../src/formats/read-solutions.ts";

const BOTH = [
  [1, 3, 0, 2],
  [2, 0, 3, 1],
];
const every = () => BOTH;
const checkSolutions = (text, options) =>
  checkRead(readSolutions(text, options.board?.size), { complete: "every" in options, ...options });
/** Without the account of how they were read. */
const linesOf = (text, options = {}) =>
  describeReport(checkSolutions(text, options)).map((line) =>
    line.replace(/ \(.* passed over\)$/, ""),
  );

test.each([
  "1 3 0 2\n2 0 3 1",
  "Solutions of 4 queens\n2413\n3142",
  "[2,4,1,3]\n[3,1,4,2]",
  "b4 d3 a2 c1\nb1 d2 a3 c4",
  "1Q2/3Q/Q3/2Q1 w - - 0 1\n2Q1/Q3/3Q/1Q2",
  "Solution 1:\n.Q..\n...Q\nQ...\n..Q.\nSolution 2:\n..Q.\nQ...\n...Q\n.Q..\n2 solutions",
  '[{"size": 4, "queens": ["b4", "d3", "a2", "c1"]}, {"size": 4, "queens": ["b1", "d2", "a3", "c4"]}]',
])("%j is complete", (text) => {
  expect(linesOf(text, { every })).toEqual(["passed: 2 boards read, none faulty, none missing"]);
});

test("a clash between rows that are not neighbors is found", () => {
  const report = checkSolutions("1 3 0 4 2", {});
  expect(JSON.parse(JSON.stringify(report))).toEqual(report);
  expect(report).toMatchObject({ passed: false, boards: 1, faultyBoards: 1 });
  expect(report.faulty[0].faults).toMatchObject([
    { message: "b5 and e2 attack each other along a diagonal" },
    {
      kind: "clash",
      first: [2, 0],
      second: [4, 2],
      along: "diagonal",
      message: "a3 and c1 attack each other along a diagonal",
    },
  ]);
});

test.each([
  ["Q..Q\n....\n....\n....", "board 1 (line 1): a4 and d4 attack each other along a row"],
  ["1 3 1 2\n1 3 0 2", "board 1 (line 1): b4 and b2 attack each other along a column"],
  ["n = 4\ninit = [[0, 1], [1, 3], [2, 0]]", "board 1 (line 2): rank 1 has no queen"],
  ["b4 d3 a2 c1\nb1 a3 c4", "board 2 (line 2): rank 2 has no queen"],
  ["b4 d3 a2 c1\n\nc1 a2 d3 b4", "board 2 (line 3): it repeats board 1 (line 1)"],
  ["1 3 0 2\n0 2 4 3 1", "board 2 (line 2): it is 5 x 5, not 4 x 4"],
])("%j has a fault", (text, line) => {
  expect(linesOf(text)).toContain(line);
});

test("solutions are held to the board", () => {
  const diagonals = [{ direction: "rising", index: 5 }];
  const board = fullBoard({ size: 4, queens: ["c4"], blocked: ["d3"], diagonals });
  expect(linesOf("1 3 0 2\n2 0 3 1\n0 1", { board })).toEqual([
    "board 1 (line 1): the given queen on c4 is absent",
    "board 1 (line 1): the queen on d3 is on a blocked square",
    "board 1 (line 1): the queen on c1 is on an excluded diagonal",
    "board 2 (line 2): the queen on d2 is on an excluded diagonal",
    "board 3 (line 3): it is 2 x 2, not 4 x 4",
    "board 3 (line 3): it has 1 attacking pair",
    "failed: 3 boards read, 3 faulty",
  ]);
});

test("missing solutions are named", () => {
  expect(linesOf("1 3 0 2", { every })).toEqual([
    "missing: c4 a3 d2 b1",
    "failed: 1 board read, none faulty, 1 solution missing",
  ]);
  expect(checkSolutions("[]", { board: fullBoard(3), every: () => [] }).passed).toBe(true);
  expect(() => checkSolutions("[]", { every })).toThrow("give the board");
});

test("the search for missing solutions stops early", () => {
  function* endless() {
    for (;;) yield BOTH[1];
  }
  const report = checkSolutions("1 3 0 2", { every: endless });
  expect(report.missing?.solutions).toHaveLength(100);
  expect(describeReport(report).at(-1)).toContain("more than 100 solutions missing");
});

test("lists are cut, and totals are exact", () => {
  const report = checkSolutions(`${[...Array(30).keys()].join(" ")}\n`.repeat(250), {});
  expect(report).toMatchObject({ boards: 250, faultyBoards: 250 });
  expect(report.faulty).toHaveLength(100);
  expect(report.faulty[0].faults).toHaveLength(20);
  expect(report.faulty[0].hasMoreFaults).toBe(true);
  expect(describeReport(report)).toContain("and 150 more faulty boards");
});
