import { expect, test } from "vitest";
import { fullBoard } from "../../src/board/board.ts";
import { parseBoard } from "../../src/formats/read-board.ts";
import { check } from "../../src/index.ts";

const GRID = ".Q..\n...Q\nQ...\n..Q.";
const FEN = "1Q2/3Q/Q3/2Q1";
const ROWS = '[".Q..","...Q","Q...","..Q."]';
const SOLUTION = fullBoard({ size: 4, queens: ["b4", "d3", "a2", "c1"] });

test.each([
  "Nauck 1850",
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
])("%j is harmless above any board", (title) => {
  for (const board of [GRID, FEN, ROWS, "2 4 1 3", "b4 d3 a2 c1"]) {
    expect(parseBoard(`${title}\n${board}`)).toEqual(SOLUTION);
  }
});

test.each(["n = 6", "6x6", "N=6 queens", "Puzzle (6 x 6)", "4x6"])(
  "%j contradicts a board of 4",
  (title) => {
    for (const board of [GRID, FEN, ROWS, "2413"]) {
      expect(() => parseBoard(`${title}\n${board}`)).toThrow("line 1: the size is stated as 6");
    }
  },
);

test.each([
  [`block b4\n${GRID}`, 'line 1: "block b4" could be a title or a constraint; --input-format grid'],
  [`Bob: .Q..\n${GRID}`, "line 5: "],
  ["Blocked: b4\nd5", "line 1: "],
  ["Blocked squares\nb4 d5", 'line 1: "Blocked squares" suggests blocked squares'],
  ["Queens: b4, d5\nn = 8", "could be a title or a constraint"],
  [`Puzzle\n____\n${GRID}`, "line 2: this could be a rule"],
  [`####\n# Puzzle\n####\n${GRID}`, "line 1: this could be a rule"],
  [`****\nPuzzle\n****\n${GRID}`, "line 1: this could be a rule"],
  [`${GRID}\n####`, "line 5: this could be a rule"],
  ["____\n____\n____\n_", "line 4: this row has 1 squares"],
  ["# Puzzle\n#\n# by me", "only comments"],
])("%j is refused as a board", (text, message) => {
  expect(() => parseBoard(text, { defaultSize: 8 })).toThrow(message);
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
