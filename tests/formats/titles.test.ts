import { expect, test } from "vitest";
import { fullBoard } from "../../src/board/board.ts";
import { parseBoard } from "../../src/formats/read-board.ts";
import { check } from "../../src/index.ts";

const GRID = ".Q..\n...Q\nQ...\n..Q.";
const FEN = "1Q2/3Q/Q3/2Q1";
const ROWS = '[".Q..","...Q","Q...","..Q."]';
const SOLUTION = fullBoard({ size: 4, queens: ["b4", "d3", "a2", "c1"] });

test.each([
  "Author: Nauck",
  "My puzzle",
  "The N-Queens problem",
  "=== Example 2 (hard) ===",
  "Puzzle 12",
  "Year: 1850",
  "# Puzzle\n#\n# by me",
  "########\n# Puzzle\n########",
  "Puzzle\n______",
  "Puzzle\n******",
  "Test\n----",
  "Puzzle\n===",
  "No. 4",
  "Ex. 4",
  "Puzzle [1]",
  "N=4 queens",
  "n = 4",
  "4x4",
  "Size: 4 x 4",
  "Board: 4x4",
  "Queens: 4",
  "Solution 1:",
  "Initial board:",
  "Starting position",
  "Test case 1",
  "Homework 3: N-Queens completion",
  "Pre-placed queens",
])("%j is harmless above any board", (title) => {
  for (const board of [GRID, FEN, ROWS, "2 4 1 3", "b4 d3 a2 c1"]) {
    expect(parseBoard(`${title}\n${board}`)).toEqual(SOLUTION);
  }
});

test.each([
  "Mines",
  "Gesperrt",
  "Gesperrt:",
  "禁止",
  "Empty squares",
  "Nauck 1850",
  "No queens on the main diagonal",
  "Absolutely no corners",
  "Puzzle: the board wraps around",
  "Queen in row 3",
])("%j is no title above any board", (line) => {
  const named = ["n = 4\nblocks = [[1, 1]]", '{"size": 4}', "num(1..4)."];
  for (const board of [GRID, FEN, ROWS, "2 4 1 3", "b4 d3 a2 c1", "b4", "(0, 1)", ...named]) {
    expect(() => parseBoard(`${line}\n${board}`, { size: 4 })).toThrow(/^line 1: /);
  }
});

test.each([FEN, ROWS, "2 4 1 3", "b4 d3 a2 c1"])(
  "an unknown label before %j is refused",
  (board) => {
    expect(() => parseBoard(`Gesperrt: ${board}`)).toThrow("stands beside the board");
  },
);

test.each(["n = 6", "6x6", "N=6 queens", "Puzzle (6 x 6)", "4x6"])(
  "%j contradicts a board of 4",
  (title) => {
    for (const board of [GRID, FEN, ROWS, "2413"]) {
      expect(() => parseBoard(`${title}\n${board}`)).toThrow("line 1: the size is stated as 6");
    }
  },
);

test.each([
  [`block b4\n${GRID}`, 'line 1: "block b4" is no entry, and not plainly a title'],
  [`Bob: .Q..\n${GRID}`, "line 5: "],
  ["Queens: b4, d5\nn = 8", "not plainly a title"],
  ["x y\n0 1", "line 1: "],
  ["c 3\nd5", 'line 1: "c 3" is no entry'],
  ["cc\nd5", 'line 1: "cc" is no entry'],
  ["3c\nd5", 'line 1: "3c" is no entry'],
  ["Queens: c 3\nd5", "line 1: "],
  ["Queen: c\nQueen: d5", "line 1: "],
  ["(0, l)\n(0, 2)", "line 1: "],
  ["rov 1, column 2\nrow 0, column 4", "line 1: "],
  ["row 0, column 4; row 3, colum 1", "stands beside the board"],
  ["(0,1) 3 4x (5,6)", "stands beside the board"],
  ["b3: d5", "stands beside the board"],
  ["b4\nnot d5", 'line 2: "not" stands beside the board'],
  ["wall(0,7)", "leaves in doubt what is listed"],
  ["mauer(0,7)", '"mauer" stands beside the board'],
  ["x,y\n0,1", "add the header row,column or column,row"],
  ["Queens:\n- b4\n- d5", 'line 2: "-" stands beside the board'],
  ["row,column\n0,1\n2,x\n3,4", 'line 3: "2,x" is no entry'],
  ["q4,q3,q2,q1\n2,4,1,3", "line 1: "],
  ["0 1 0 0\n0 0 0 0\n0 0 -1 0\n0 0 0 0", 'line 3: "0 0 -1 0" has a cell that is neither'],
  ["-1,0,0,0\n0,0,0,0\n0,0,1,0\n0,0,0,0", 'line 1: "-1,0,0,0" has a cell that is neither'],
  ["# With holes\nb4 d5", 'line 1: "# With holes" leaves in doubt'],
  ["% unavailable cells\n0 1\n4 2", "line 1: "],
  ["b4 d5\n# these are obstacles", "line 2: "],
  ["Queens\n# forbidden\nb4", "line 2: "],
  ["Blocked:\nb4\n# and a queen\nd5", "line 3: "],
  ["Queens: 2\nBlocked: 0\nb4 d5", "line 2: "],
  ["Blocked\n1 3 0 2", "line 1: "],
  ["8 1\n3 4", "line 1: this could state the size"],
  ["# rank,file\n0,1", 'line 1: "# rank,file" leaves the order in doubt'],
  ["// x, y\n0 1", "leaves the order in doubt"],
  ["Zeile;Spalte\n0;1", "not plainly a title"],
  [`Puzzle\n____\n${GRID}`, "line 2: this could be a rule"],
  [`####\n# Puzzle\n####\n${GRID}`, "line 1: this could be a rule"],
  [`****\nPuzzle\n****\n${GRID}`, "line 1: this could be a rule"],
  [`${GRID}\n####`, "line 5: this could be a rule"],
  ["____\n____\n____\n_", "line 4: this row has 1 squares"],
  ["# Puzzle\n#\n# by me", "only comments"],
])("%j is refused as a board", (text, message) => {
  expect(() => parseBoard(text, { defaultSize: 8 })).toThrow(message);
});

test("naming the format drops no line", () => {
  for (const text of ["c 3\nd5", "Holes in it\nd5"])
    expect(() => parseBoard(text, { size: 8, format: "squares" })).toThrow("line 1: ");
});

test("a rule that makes the grid square is its row", () => {
  expect(parseBoard("Puzzle\n###\n...\n...").blocked).toHaveLength(3);
  expect(parseBoard("Puzzle\n______\n___\n___\n___")).toEqual(fullBoard(3));
  expect(parseBoard("Easy\n____\n_Q__\n____\n____").queens).toEqual([[1, 1]]);
});

test("squares take a stated size, and never shrink the default", () => {
  const two = fullBoard({ size: 8, queens: ["b4", "d5"] });
  expect(parseBoard("n = 8\nQueens: b4, d5", { defaultSize: 6 })).toEqual(two);
  expect(parseBoard("b4, d5", { defaultSize: 8 })).toEqual(two);
  expect(parseBoard("b4, d5", { size: 8, defaultSize: 6 })).toEqual(two);
  expect(parseBoard(GRID, { defaultSize: 8 })).toEqual(SOLUTION);
  expect(parseBoard("b4 d3 a2 c1", { defaultSize: 3 })).toEqual(SOLUTION);
  expect(parseBoard("a1", { defaultSize: 8 })).toEqual(fullBoard({ size: 8, queens: ["a1"] }));
});

test.each([
  `Solution 1\n${FEN}\nSolution 2\n2Q1/Q3/3Q/1Q2`,
  "Solution 1\n1 3 0 2\n\nSolution 2\n2 0 3 1\n2 solutions",
  "Solution 1: 1 3 0 2\nSolution 2: 2 0 3 1",
  `Input: n = 4\nOutput: [${ROWS},["..Q.","Q...","...Q",".Q.."]]`,
  `Solution 1\n${ROWS}\nSolution 2: ["..Q.","Q...","...Q",".Q.."]`,
  "a2\nb4\nc1\nd3\n\na3\nb1\nc4\nd2",
  "a2\n\nb4\n\nc1\n\nd3\n\na3\n\nb1\n\nc4\n\nd2",
])("%j is two good solutions", (text) => {
  expect(check(text)).toMatchObject({ passed: true, boards: 2 });
});

test.each(["Answer: 1133\n2413", "a2\nb4\nc1\nd3\na2\nb4\nc1\nd3"])(
  "%j has a faulty board",
  (text) => {
    expect(check(text)).toMatchObject({ boards: 2, faultyBoards: 1 });
  },
);

test.each([
  ...[
    "Qb4",
    "♛b4",
    "Q: b4",
    "Given: b4",
    "Solution: b4",
    "Position: b4",
    "Start: b4",
    "# placed\nb4",
  ].map((entry) => [`Blocked: d2\n${entry}`, /line 2: .* leaves in doubt/]),
  ["Blocked: d2 Qb4", /line 1: .* leaves in doubt/],
  ["Blocked:\n(0,1)\nq(2,3)", /line 3: .* leaves in doubt/],
  ...["# Empty squares", "# bad cells", "# Mines", "Title: Pawns", "# Ｈｏｌｅ"].map((title) => [
    `${title}\nb4 d5`,
    /line 1: .* leaves in doubt/,
  ]),
  ...["# (c, r)", "# j i", "# column first", "col,row\n# was row,col"].map((title) => [
    `${title}\n0 1`,
    "leaves the order in doubt",
  ]),
  ["# col,row\nn = 8\ninit = [[0, 1]]", "has the row first"],
  ['{"size": 8, "toroidal": true}', 'unknown key "toroidal"'],
  ...["- b4", "* b4", "• (0, 1)", "- 0 1"].map((item) => [`Queens:\n${item}`, "line 2: "]),
  ["0,1,0,0\n0,0,0,0\n0,0,2,0\n0,0,0,0", 'line 3: "2" is no symbol'],
  ["0 1 0 0\n0 0 0 0\n0 0 11 0\n0 0 0 0", 'line 3: "0 0 11 0" has a cell that is neither'],
  ["row,col,weight\n0,1,5\n2,4,5", 'line 1: the column "weight"'],
])("%j could change its meaning, and is refused", (text, message) => {
  expect(() => parseBoard(text, { defaultSize: 8 })).toThrow(message);
});

test("a queen is no blocked square, whatever the format says", () => {
  const options = { size: 20, format: "blocked" };
  expect(() => parseBoard("d2 Qb4", options)).toThrow("leaves in doubt");
  expect(parseBoard("20 queens\nq20", options).blocked).toEqual([[0, 16]]);
});

test.each([
  "Positions:\nb4 d3 a2 c1",
  "1. b4\n2. d3\n3. a2\n4. c1",
  "q1,q2,q3,q4\n2,4,1,3",
  "id,q0,q1,q2,q3\n7,1,3,0,2",
  "0,1,2,3\n0,1,0,0\n0,0,0,1\n1,0,0,0\n0,0,1,0",
  "ｂ４，ｄ３，ａ２，ｃ１",
  "- Q - -\n- - - Q\nQ - - -\n- - Q -",
])("%j is a whole solution", (text) => {
  expect(parseBoard(text)).toEqual(SOLUTION);
});
