import { describe, expect, test } from "vitest";
import { type Board, fullBoard } from "../../src/board/board.ts";
import { MAX_FILE_BYTES, parseBoard } from "../../src/board/formats/parse-board.ts";
import { InvalidInputError } from "../../src/errors.ts";
import { FIXTURES, fixture } from "./fixtures.ts";

const AS_SAVED: Record<string, (text: string) => string> = {
  clean: (text) => text,
  "CRLF and a byte order mark": (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`,
  "CR alone": (text) => text.replaceAll("\n", "\r"),
  "upper case": (text) => text.toUpperCase(),
  "lower case": (text) => text.toLowerCase(),
  tabs: (text) => text.replaceAll(" ", "\t"),
  "no-break spaces": (text) => text.replaceAll(" ", "\u00a0"),
  "blank lines and indents": (text) => `\n  ${text.replaceAll("\n", " \n\n  ")}`,
  "no last line end": (text) => text.trimEnd(),
  "a title": (text) => `Puzzle 12, May 3 2024\n=====\n${text}`,
  "a Markdown fence": (text) => `~~~text\n${text}~~~`.replaceAll("~", "`"),
  comments: (text) => `# 8 queens\n% a\n$ b\n// c\n${text}# the end\n`,
};

describe.each(Object.entries(FIXTURES))("%s", (name, board) => {
  test.each(Object.keys(AS_SAVED))("%s", (way) => {
    expect(parseBoard(AS_SAVED[way](fixture(name)))).toEqual(fullBoard(board));
  });
});

const SOLUTION = FIXTURES["columns.txt"];
const TWO = { size: 2, queens: ["a2"], blocked: ["b1"] };

test.each<[string, Board]>([
  ["[1,3,0,2]", SOLUTION],
  ["[1 3 0 2]", SOLUTION],
  ["(2, 4, 1, 3)", SOLUTION],
  ["2413", SOLUTION],
  ["[\n1,\n3,\n0,\n2\n]", SOLUTION],
  ["[[1,3,0,2]]", SOLUTION],
  ["['.Q..', '...Q', 'Q...', '..Q.']", SOLUTION],
  ["b4 d3\na2 c1", SOLUTION],
  ["  a b\n2 Q . 2\n1 . # 1\n  a b", TWO],
  ["AB\n2Q.\n1.x", TWO],
  ["N = 2\n♛.\n.#", TWO],
  ["2x2\nQ.\n.#", TWO],
  ["##\n#.", { size: 2, blocked: ["a2", "b2", "a1"] }],
  ["QQ\n..", { size: 2, queens: ["a2", "b2"] }],
  [`Q10${"/11".repeat(9)}/10Q`, { size: 11, queens: ["a11", "k1"] }],
  ["Q w - - 0 1", { size: 1, queens: ["a1"] }],
  ["init = [[0, 0], [0, 0]] n = 2", { size: 2, queens: ["a1"] }],
  ["#####\n# Title\n#\nn = 3", { size: 3 }],
  ["#", { size: 1, blocked: ["a1"] }],
  ["n = 0", { size: 0 }],
])("%j is read", (text, board) => {
  expect(parseBoard(text)).toEqual(fullBoard(board));
});

test.each([
  [" \n", "the file is empty"],
  ["hello there", 'line 1: found no board, only text such as "hello there"'],
  ["...\r\n..\r\n...", "line 2: this row has 2 squares, but the first, on line 1, has 3"],
  [".o.\n...\n...", 'line 1: unknown character "o"'],
  ["#o.\n...\n...", 'line 1: unknown character "o"'],
  [".abc\n....\n....\n....", "3 high, but a board is square; line 1 was not read as a row"],
  ["..\n..\n..", "line 3: one row too many"],
  ["..\n..\n\n..\n..", "line 4: a second board starts here"],
  ["..\n..\nblock a1", 'line 3: "block a1" could be a title or hold data'],
  ["..\n..\nno corners", "line 3: unexpected text below the grid"],
  ["1 . .\n2 . .", "line 1: this row is rank 2, not 1"],
  ["4/4/3/4", 'line 1: rank 2 of the FEN, "3", has 3 squares'],
  ["2/K1", 'line 1: unknown character "K" in a FEN'],
  ["2/2 2/2", "line 1: expected FEN's other fields"],
  ["n = 4\nblocks = [[1, 1],\n[0, 2]]", "line 3: [0, 2] is off the 4 x 4 board"],
  ["n = 4\ninit = [[4, 0]]", "line 2: [4, 0] is off the 4 x 4 board"],
  ["n = 4\ninit = [[1, 0, 2]]", "line 2: expected the end of a pair"],
  ["n = 4\ninit = [[1, 0]", 'expected "," or "]", got the end of the file'],
  ["bloks = [[1, 1]]\nn = 4", 'line 1: unknown key "bloks"'],
  ["leting blocks = [[1, 1]]\nletting n = 4", "line 1: "],
  ["n = 4\nN = 5", "line 2: n is given twice, first on line 1"],
  ["n = 4.5", "line 1: expected a name"],
  ["n = 4097", "line 1: the board is larger than the limit of 4096 x 4096"],
  ["blocked = a1\n..\n..", 'line 1: unknown key "blocked"'],
  ["init = []", "line 1: no value is given for n"],
  ["n = 4\ninit = []\nblocks = []", "line 3: init and blocks are from formats"],
  ["n = 4\nnumdiags = 2\ndiags = [[0, 1]]", "line 2: numdiags is 2, but diags has 1"],
  ["n = 4\ndiags = [[7, 1]]", "line 2: diagonal 7 is off"],
  ["n = 4\ndiags = [[1, 2]]", "line 2: a diagonal's type must be 0 or 1"],
  ['{"n": 4,\n"n": 4}', "line 2: n is given twice"],
  ['{"n": 4,\n"queens": []}', "line 2: queens does not go with n"],
  ['{"size": 4,\n"queens": ["e1"]}', "line 2: e1 is off the 4 x 4 board"],
  ['[["Q"],\n["Q"]]', "line 2: a second board starts here"],
  ["[]", "an empty list"],
  ["b4, d5", "line 1: these squares are not a whole solution, so give the board's size"],
  ["1 3 1 2", "nothing shows whether columns count from 0 or from 1"],
  ["0 0 3 0", "the repeated 0 could be the first column or an empty row"],
  ["0 4 1 2", "line 1: column 4 is off the board"],
  ["1,,0,2", "line 1: a column is left out"],
  ["12", 'write an empty board as "n = 8"'],
])("%j is refused", (text, message) => {
  expect(() => parseBoard(text)).toThrow(InvalidInputError);
  expect(() => parseBoard(text)).toThrow(message);
});

test("a size is taken where the format has none, and checked elsewhere", () => {
  const queens = ["b4", "aa27"];
  expect(parseBoard("b4 AA27", { size: 30 })).toEqual(fullBoard({ size: 30, queens }));
  expect(() => parseBoard("a1\nb9", { size: 8 })).toThrow("line 2: b9 is off the 8 x 8 board");
  expect(() => parseBoard("n = 6", { size: 8 })).toThrow("6 x 6, but the size given is 8");
  expect(() => parseBoard("a1", { size: -1 })).toThrow("size must be a whole number");
});

test("the first few diagonals can be kept", () => {
  const text = fixture("diagonals.param");
  const all = parseBoard(text).diagonals;
  for (const diagonals of [0, 2, 3]) {
    expect(parseBoard(text, { diagonals }).diagonals).toEqual(all.slice(0, diagonals));
  }
  for (const diagonals of [4, -1, 1.5]) {
    expect(() => parseBoard(text, { diagonals })).toThrow("the file has 3");
  }
});

describe("large input", () => {
  const gridOf = (size: number, cell: (row: number, column: number) => string) =>
    Array.from({ length: size }, (_, row) =>
      Array.from({ length: size }, (_, column) => cell(row, column)).join(""),
    ).join("\n");

  test("a large grid keeps only the blocked squares that matter", () => {
    const board = parseBoard(gridOf(66, (row, column) => (row === column && row > 0 ? "Q" : "x")));
    expect(board.queens).toHaveLength(65);
    expect(board.blocked).toEqual([[0, 0]]);
  });

  test("a grid with too many open rows is refused", () => {
    expect(parseBoard(gridOf(64, () => "x")).blocked).toHaveLength(64 * 64);
    expect(() => parseBoard(gridOf(65, () => "x"))).toThrow("65 rows without a queen");
  });

  test("a crowd of queens is thinned, but keeps a clash in each row", () => {
    const { queens } = parseBoard(gridOf(500, () => "Q"));
    expect(queens.length).toBeLessThan(110_000);
    expect(queens.filter(([row]) => row === 499)).toHaveLength(2);
  });

  test("an endless row or list is refused", () => {
    for (const piece of [". ", "1 ", "1/"]) {
      expect(() => parseBoard(piece.repeat(5000))).toThrow("limit of 4096 x 4096");
    }
    expect(() => parseBoard("a1 ".repeat(100_001))).toThrow("more than 100000 squares");
  });

  test("a text over the limit is refused", () => {
    expect(() => parseBoard(" ".repeat(MAX_FILE_BYTES + 1))).toThrow("limit of 64 MB");
  });
});
