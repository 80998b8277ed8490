import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { check, describeReport, InvalidInputError, solutions } from "../../src/index.ts";

const SIX = [...solutions(6)];

/** Writes a solution as a grid. */
const drawn =
  (queen, open, row = (cells, _) => cells.join(""), whole = (rows) => rows.join("\n")) =>
  (solution) =>
    whole(
      solution.map((at, index) =>
        row(
          solution.map((_, column) =>
            column === at ? queen : [open].flat().at((index + column) % [open].flat().length),
          ),
          index,
        ),
      ),
    );
const spaced = (cells) => cells.join(" ");
const boxed = (bar, border) => [
  (cells) => `${bar} ${cells.join(` ${bar} `)} ${bar}`,
  (rows) => `${border}\n${rows.join(`\n${border}\n`)}\n${border}`,
];
const fromOne = (solution) => solution.map((column) => column + 1);
const paired =
  (write, between, base = 1) =>
  (solution) =>
    solution.map((column, row) => write(row + base, column + base)).join(between);
const named = (write) => paired((row, column) => write("abcdefghij"[column], 6 - row), " ", 0);
const asFen = (solution) =>
  solution.map((column) => `${column || ""}Q${5 - column || ""}`).join("/");

const PRINTS = {
  "a grid": drawn("Q", "."),
  "a 0/1 matrix": drawn(1, 0, spaced),
  "a bare 0/1 matrix": drawn(1, 0),
  "a matrix with 0 for the queen": drawn(0, 1, spaced),
  "X and dots": drawn("X", "."),
  "X and O": drawn("X", "O", spaced),
  "O and X": drawn("O", "X"),
  dashes: drawn("Q", "-"),
  "stars on underscores": drawn("*", "_", spaced),
  "Q on stars": drawn("Q", "*"),
  "Q on hashes": drawn("Q", "#", spaced),
  "hashes on dashes": drawn("#", "-", spaced),
  "a checkered board": drawn("♛", ["□", "■"], spaced),
  emoji: drawn("👑", ["⬜", "⬛"]),
  "Q on plus signs": drawn("Q", "+", spaced),
  "hashes on zeros": drawn("#", "0"),
  "underlined boxes": drawn("_Q_|", "___|"),
  "color codes": drawn("\x1b[1;31mQ\x1b[0m", ".", spaced),
  boxes: drawn("Q", " ", ...boxed("|", `${"+---".repeat(6)}+`)),
  "boxes of dashes": drawn("Q", " ", ...boxed("|", "-".repeat(25))),
  "drawn boxes": drawn("♛", " ", ...boxed("│", `├${"───┼".repeat(5)}───┤`)),
  "a bracket for each square": drawn("[Q]", "[ ]"),
  "ranks and files": drawn(
    "Q",
    ".",
    (cells, row) => `${6 - row} ${spaced(cells)}`,
    (rows) => `${rows.join("\n")}\n  a b c d e f`,
  ),
  "numbered rows and columns": drawn(
    "Q",
    ".",
    (cells, row) => `${row} ${spaced(cells)}`,
    (rows) => `  0 1 2 3 4 5\n${rows.join("\n")}`,
  ),
  "a size line": drawn("Q", ".", spaced, (rows) => `6\n${rows.join("\n")}`),
  "CSV with empty cells": drawn("Q", "", (cells) => cells.join()),
  "a Python list for each row": drawn(1, 0, (cells) => `[${cells.join(", ")}]`),
  "nested lists of strings": drawn(
    "'Q'",
    "'.'",
    (cells) => `[${cells.join(", ")}]`,
    (rows) => `[${rows.join(", ")}]`,
  ),
  "LeetCode's rows": drawn(
    "Q",
    ".",
    (cells) => `"${cells.join("")}"`,
    (rows) => `[${rows.join()}]`,
  ),
  "Java's rows": drawn("Q", ".", undefined, (rows) => `[${rows.join(", ")}]`),
  "numpy floats": drawn(
    "1.",
    "0.",
    (cells) => `[${spaced(cells)}]`,
    (rows) => `[${rows.join("\n ")}]`,
  ),
  "numpy strings": drawn(
    "'Q'",
    "' '",
    (cells) => `[${spaced(cells)}]`,
    (rows) => `[${rows.join("\n ")}]`,
  ),
  "numpy booleans": drawn(
    " True",
    "False",
    (cells) => `[${cells.join(", ")}]`,
    (rows) => `array([${rows.join(",\n")}])`,
  ),
  columns: spaced,
  digits: (solution) => fromOne(solution).join(""),
  "a tuple": (solution) => `(${solution.join(", ")})`,
  "a set of braces": (solution) => `queens\t{${solution.join(", ")}}`,
  "a wrapped numpy array": (solution) =>
    `[${spaced(solution.slice(0, 4))}\n ${spaced(solution.slice(4))}]`,
  "numpy scalars": (solution) => `[${solution.map((column) => `np.int64(${column})`).join(", ")}]`,
  floats: (solution) => `[${solution.map((column) => `${column}.0`).join(", ")}]`,
  "indented JSON": (solution) => JSON.stringify({ n: 6, time: 0.25, queens: solution }, null, 2),
  "a Prolog answer": (solution) => `Qs = [${fromOne(solution)}] ;`,
  "a Prolog fact": (solution) => `solution([${fromOne(solution)}]).`,
  "a label": (solution, index) => `Solution ${index + 1}: ${spaced(solution)}`,
  "a label with a hash": (solution, index) => `Solution #${index + 1} ${spaced(solution)}`,
  "a label with a dash": (solution, index) => `Solution ${index + 1} - ${spaced(solution)}`,
  "a number in brackets": (solution, index) => `[${index + 1}] [${solution}]`,
  "a word": (solution) => `found ${spaced(solution)}`,
  "a log line": (solution) => `2024-05-03 12:00:01 INFO: ${spaced(solution)}`,
  "a numbered list": (solution, index) => `${index + 1}. ${spaced(solution)}`,
  "a time behind it": (solution) => `${spaced(solution)} (0.01 s)`,
  tuples: (solution) => `[${paired((r, c) => `(${r}, ${c})`, ", ", 0)(solution)}]`,
  "pairs in a line": paired((r, c) => `(${r},${c})`, " "),
  "a pair on each line": paired((r, c) => `${r} ${c}`, "\n"),
  "a labelled pair on each line": paired((r, c) => `Queen ${r}: (${r}, ${c})`, "\n"),
  "a dict": (solution) => `{${paired((r, c) => `${r}: ${c}`, ", ", 0)(solution)}}`,
  "rows and columns in words": paired((r, c) => `Queen at row ${r}, column ${c}`, "\n"),
  "an object for each queen": (solution) =>
    JSON.stringify(solution.map((col, row) => ({ row, col }))),
  "Z3's variables": (solution) => `[${paired((r, c) => `Q_${r} = ${c}`, ", ")(solution)}]`,
  "a dict of variables": (solution) => `{${paired((r, c) => `'Q${r}': ${c}`, ", ", 0)(solution)}}`,
  "an element on each line": paired((r, c) => `q[${r}] = ${c}`, "\n", 0),
  "ASP facts with full stops": paired((r, c) => `q(${r},${c}).`, " "),
  "Prolog pairs": (solution) => `S = [${paired((r, c) => `${r}/${c}`, ", ")(solution)}].`,
  "Prolog terms": (solution) => `[${paired((r, c) => `q(${r},${c})`, ",")(solution)}]`,
  "ASP among other predicates": (solution) =>
    `num(1) edge(1,2) edge(2,3) ${paired((r, c) => `queen(${r},${c})`, " ")(solution)}`,
  names: named((file, rank) => file + rank),
  "names with a piece": named((file, rank) => `Q${file}${rank}`),
  FEN: asFen,
  "FEN in a PGN tag": (solution) => `[FEN "${asFen(solution)} w - - 0 1"]`,
  "FEN in quotes, with a slash behind it": (solution) => `"${asFen(solution)}/"`,
};

const SURROUNDINGS = {
  alone: (texts) => texts.join("\n"),
  "with blank lines": (texts) => texts.join("\n\n"),
  "between rules": (texts) => `==========\n${texts.join("\n------\n")}\n******\n`,
  "with titles and totals": (texts) =>
    `Queens solver v2, 2024-05-03\n${texts.map((text, at) => `Answer ${at + 1}\n${text}`).join("\n")}\nTotal: 2680\n4\n100\nnodes: 123456\ntime: 0.001\nFound 4 solutions for 6 x 6 in 3 ms (1 thread)\n`,
};

describe.each(Object.entries(PRINTS))("%s", (_, print) => {
  test.each(Object.entries(SURROUNDINGS))("%s", (_, surround) => {
    const report = check(surround(SIX.map(print)), { complete: true });
    expect(report, describeReport(report).join("\n")).toMatchObject({
      passed: true,
      boards: 4,
      size: 6,
    });
  });

  test("is faulty if two queens clash", () => {
    const report = check(SIX.with(2, [0, 2, 4, 1, 3, 5]).map(print).join("\n\n"));
    expect(report).toMatchObject({ boards: 4, faultyBoards: 1, faulty: [{ position: 3 }] });
  });
});

const SOLVERS = new URL("../fixtures/solvers/", import.meta.url);
test.each(readdirSync(SOLVERS))("what a real solver printed, in %s, is complete", (name) => {
  expect(check(readFileSync(new URL(name, SOLVERS), "utf8"), { complete: true })).toMatchObject({
    passed: true,
    boards: 4,
  });
});

const GRID = ".Q..\n...Q\nQ...\n..Q.";

test.each([
  ["1 3 0 2\n3 1 2 4", 2, '"4" is not a column'],
  ["1 3 oops 2\n2 0 3 1", 1, '"oops" is not a column'],
  ["1 3 0 2\n2 0 3 -1", 2, '"-1" is not a column'],
  ["1 3 0 2\n20 10 30 40", 2, '"20" is not a column'],
  ["Solution: 7 8 9 9\n1 3 0 2", 1, '"7" is not a column'],
  ["Solution: e5 f6 g7 h8\na2 b4 c1 d3", 1, '"e5" is not a square'],
  ["1 3 0 2\n2,,3,1", 2, '"" is not a column'],
  ["0 4 7 5 2 6 1 3\n0 5", 2, "is not a column"],
  ["q = [2, 4, 1, 3];\nq = [3, 1, 4", 2, "is not a column"],
  ["[[1, 3, 0, 2],\n[null, null, null, 1]]", 2, '"null" is not a column'],
  ["[1, 3, 0, 2]\n[2, None, None, None]", 2, '"None" is not a column'],
  ["1 3 0 2\n2 0 None None", 2, '"None" is not a column'],
  ["1 3 0 2\n2 x x 1", 2, '"x" is not a column'],
  ["Q = [2,4,1,3] ;\nQ = [3,_G1,_G2,_G3] ;", 2, '"_G1" is not a column'],
  ["[[1, 3, 0, 2],\nnull]", 2, '"null" is not a column'],
  ["[[1, 3, 0, 2],\n[2]]", 2, "is not a column"],
  ["List(1, 3, 0, 2)\nVector(2, 0, 3, 3)", 2, "attack each other"],
  ["15863724\n1683742x", 2, '"x" is not a column'],
  ["0 1\n1 3\n2 0\n3 2\n3 3", 5, "has no queen"],
  ["q(1,2) q(2,4) q(3,1) q(4,3)\nq(1,3)", 2, "has no queen"],
  ["Mine: b4\nd3\na2\nc1\nb1", 5, "has no queen"],
  ["1Q2/3Q/Q3/2Q1\n2K1/K3/3K/1K2", 2, "may hold only Q"],
  ["1Q2/3Q/Q3/2Q1\nFEN: 4/4/4/4", 2, "has no queen"],
  [`${GRID}\n\n..Q.\n?...\n...Q\n.Q..`, 7, '"?" is one symbol too many'],
  ["[1/2, 2/4, 3/1, 4/3]\n[1/3, 2/1, 3/4", 2, "has no queen"],
  ["{0: 1, 1: 3, 2: 0, 3: 2}\n{0: 2, 1: 0, 2: 3, 3:", 2, "has no queen"],
  ["15863724\n1683742", 2, "is not a column"],
  ["Answer: 1133\n2413", 1, "attack each other"],
  [`Q...\n...Q\n.Q..\n\n${GRID}`, 1, "4 wide and 3 high"],
  [`${GRID}\n\n..Q.\nQ..\n...Q\n.Q..`, 7, "this row has 3 squares"],
  [`${GRID}\n\n..Q.`, 6, "4 wide and 1 high"],
  [`${GRID}\n\n..Q.\n....\n...Q\n.Q..`, 6, "rank 3 has no queen"],
  ["1Q2/3Q/Q3/2Q1\n2Q1/Q3/3Q/1Q1", 2, "is 3 wide"],
  ["1Q2/3Q/Q3/2Q1\n2Q1/Q3/3K/1Q2", 2, "may hold only Q"],
  ["b4 d3 a2 c1\nc4 a3 d2 b9", 2, '"b9" is not a square'],
  ["q(1,2) q(2,4) q(3,1) q(4,3)\nq(1,3) q(2,1) q(3,4)", 2, "has no queen"],
  ["(0,1) (1,3) (2,0) (3,2)\n(0,2) (1,0) (2,3) (3,1) (4,x)", 2, "is not a square"],
])("in %j, line %i is a fault", (text, line, message) => {
  const { boards, faulty } = check(text);
  expect({ boards, lines: faulty.map((board) => board.line) }).toEqual({
    boards: 2,
    lines: [line],
  });
  expect(faulty[0].faults[0].message).toContain(message);
});

test.each([
  [
    "x = [2, 4, 1, 3];\n-----\n% a comment\n",
    "passed: 1 board read, none faulty (4 x 4, column list from 1, 1 line passed over)",
  ],
  [
    "[0, 2, 4, 6, 1, 3, 5]",
    "passed: 1 board read, none faulty (7 x 7, column list from 0, 0 lines passed over)",
  ],
  [`Mine\n${GRID}`, "passed: 1 board read, none faulty (4 x 4, grid, 1 line passed over)"],
])("the verdict on %j says what was read", (text, verdict) => {
  expect(describeReport(check(text))).toEqual([verdict]);
});

test.each([
  `--- 1 ---\n${GRID}`,
  `${GRID}\n-=-=-=-`,
  "1 3 0 2\nnodes per depth: 1 4 6 4 2",
  "1 3 0 2\nsolutions 2 nodes 17 fails 4 depth 3",
  "1 3 0 2\nnodes per depth: 1 4 4 2",
  "1 3 0 2\n1024",
  "q = [1];\n----------\n==========",
])("%j is one good solution", (text) => {
  expect(check(text)).toMatchObject({ passed: true, boards: 1 });
});

test.each([
  "[0, 0]",
  "1 3 3 2\nseed 2413",
  "q(1,2) q(2,3) q(3,1)",
  "block(1,2) block(2,4) block(3,1) block(4,3) queen(1,1) queen(2,2) queen(3,3) queen(4,3)",
])("%j is one faulty solution", (text) => {
  expect(check(text)).toMatchObject({ boards: 1, faultyBoards: 1 });
});

test("a named format decides between two in one text", () => {
  const text = `${GRID}\n0 1 2 3`;
  expect([check(text).passed, check(text, { format: "columns" }).passed]).toEqual([true, false]);
});

test.each([
  ["one solution", SIX[0], 1],
  ["several", SIX, 4],
  ["a generator", solutions(6), 4],
  ["typed arrays", SIX.map((solution) => Uint8Array.from(solution)), 4],
  ["rows", [GRID.split("\n")], 1],
  ["pairs", SIX[0].map((column, row) => [row, column]), 1],
])("check takes %s", (_, answers, boards) => {
  expect(check(answers)).toMatchObject({ passed: true, boards });
});

test.each([
  ["", "the file is empty"],
  ["UNSATISFIABLE\nModels: 0", "no solution is claimed, so give the board or its size"],
  ["No solution\nnodes: 3142", "found no solution"],
  ["=====\n-----", "found no solution"],
  ["2\n4\n1\n3", "found no solution"],
  [Buffer.from("1 3 0 2", "utf16le").toString(), "UTF-16"],
  [5, "must be a string"],
])("%j cannot be read", (text, message) => {
  expect(() => check(text)).toThrow(InvalidInputError);
  expect(() => check(text)).toThrow(message);
});
