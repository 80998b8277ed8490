import { describe, expect, test } from "vitest";
import { type Board, fullBoard } from "../../src/board/board.ts";
import { InvalidInputError } from "../../src/errors.ts";
import { MAX_FILE_BYTES, parseBoard } from "../../src/index.ts";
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
  "a title": (text) => `Puzzle 12, easy\nDate: May 3 2024\n=====\n${text}`,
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
  ["init = [[0, 0], [0, 0]] n = 2", { size: 2, queens: ["a2"] }],
  ["#####\n# Title\n#\nn = 3", { size: 3 }],
  ["#", { size: 1, blocked: ["a1"] }],
  ["3 1 4 4", { size: 4, queens: ["c4", "a3", "d2", "d1"] }],
  ["_Q_\n___\n___", { size: 3, queens: ["b3"] }],
  ["n = 0", { size: 0 }],
  ["num(1..2).\nblock(2,2). % a wall\nqueen(1,1).", TWO],
  ["#const n=2.\nnum(1..n).\nq(1,1). blocked(2,2).", TWO],
  ["Title: Puzzle v2\nQ.\n.x", TWO],
  ["2\nQ.\n.*", TWO],
  ["Q -\n- x", TWO],
  ["♛ ·\n· ×", TWO],
  ["👑⬜\n⬜❌", TWO],
  ["♕ □\n□ ■", TWO],
  ["Q o\no ✗", TWO],
  ["# - -\n- - -\n- Q -", { size: 3, queens: ["b1"], blocked: ["a3"] }],
  ["2 Q .\n1 . x", TWO],
  ["...\n×××\n...", { size: 3, blocked: ["a2", "b2", "c2"] }],
  ["# × ×\n. . .\n. . .", { size: 3, blocked: ["a3", "b3", "c3"] }],
  ["n = 8\nObstacles\nd2 g6", { size: 8, blocked: ["d2", "g6"] }],
  ["n = 8\nBlocked squares: d2\ng6", { size: 8, blocked: ["d2", "g6"] }],
  ["n = 8\nQueens: b4\nHoles: b4, c1", { size: 8, queens: ["b4"], blocked: ["b4", "c1"] }],
  ["n = 8\nBlocked:\n0 1\nQueens:\n4 2", { size: 8, queens: ["c4"], blocked: ["b8"] }],
  ["n = 8\n# No holes today\nQueens:\nb4", { size: 8, queens: ["b4"] }],
  ["n = 8\n// (col, row)\n(1, 0) (2, 4)", { size: 8, queens: ["b8", "c4"] }],
  ["n = 8\ncolumn 1, row 0\nrow 4, column 2", { size: 8, queens: ["b8", "c4"] }],
  [
    `n = 8\n${JSON.stringify(
      [
        [0, 1],
        [4, 2],
      ],
      null,
      1,
    )}`,
    { size: 8, queens: ["b8", "c4"] },
  ],
  ["+---+---+\n| Q |   |\n+---+---+\n|   | # |\n+---+---+", TWO],
  ['[["Q", "."], [".", "x"]]', TWO],
  ['{"name": "corner", "tags": ["easy"], "size": 2.0, "queens": ["a2"], "blocked": [[1, 1]]}', TWO],
  ["0 0 0\n0 0 1\n0 0 0", { size: 3, queens: ["c2"] }],
  ["*.*\n***\n***", { size: 3, blocked: "a3 c3 a2 b2 c2 a1 b1 c1".split(" ") }],
  ["n = 8\nQb4 Qd5", { size: 8, queens: ["b4", "d5"] }],
  ["n = 8\n(0, 1) (4, 2)", { size: 8, queens: ["b8", "c4"] }],
  ["q = [2, 4, 1, 3];", SOLUTION],
  ["q = array1d(1..4, [2, 4, 1, 3]);", SOLUTION],
  ['{"name": "mine",\n"board": [2, 4, 1, 3]}', SOLUTION],
  ['{"x": [2, 4, 1, 3]}', SOLUTION],
  ['[FEN "1Q2/3Q/Q3/2Q1 w - - 0 1"]', SOLUTION],
])("%j is read", (text, board) => {
  expect(parseBoard(text)).toEqual(fullBoard(board));
});

test.each([
  ["5 3 5 0 4 1", "columns-0", { size: 6, queens: "f6 d5 f4 a3 e2 b1".split(" ") }],
  ["0 0 3 0", "columns-1", { size: 4, queens: ["c2"] }],
  ["1 3 1 2", "columns-1", { size: 4, queens: ["a4", "c3", "a2", "b1"] }],
  ["n = 8\n(1, 2) (5, 3)", "pairs-1", { size: 8, queens: ["b8", "c4"] }],
  ["n = 8\n// the holes\nb4", "blocked", { size: 8, blocked: ["b4"] }],
  ["n = 8\n# With 2 walls\n1 2\n5 3", "blocked-1", { size: 8, blocked: ["b8", "c4"] }],
  ["n = 8\n8 2\n1 3", "pairs-1", { size: 8, queens: ["b1", "c8"] }],
  ["1 1 0\n0 0 0\n0 0 0", "blocked", { size: 3, blocked: ["a3", "b3"] }],
  ["# Obstacle map\n0 1 0\n0 0 0\n0 0 0", "blocked", { size: 3, blocked: ["b3"] }],
  ["□■□■\n■□■□\n□■□■\n■□■□", "grid", { size: 4, blocked: "b4 d4 a3 c3 b2 d2 a1 c1".split(" ") }],
])("%j is in doubt, which the format %s settles", (text, format, board) => {
  expect(() => parseBoard(text)).toThrow("--input-format");
  expect(parseBoard(text, { format })).toEqual(fullBoard(board));
});

test.each([
  [" \n", "the file is empty"],
  ["hello there", 'line 1: found no board in any known format; it starts with "hello there"'],
  ["...\r\n..\r\n...", "line 2: this row has 2 squares, not 3"],
  [".Qx.\n....\n..?.\n....", 'line 3: "?" is no symbol of a grid'],
  ["Q.\n.B", 'line 2: "b" is no symbol of a grid'],
  ["...\n.🐍.\n...", 'line 2: "🐍" is no symbol of a grid'],
  ["...\n.O.\n...", 'line 2: "o" is a second symbol for an open square'],
  ["Q.\n.x forbidden", 'line 2: "forbidden" stands beside the board'],
  ["..\n..\n× ×", "line 3: "],
  ["2/2 b2", 'line 1: "b2" stands beside'],
  ["1 2 0 three", 'line 1: "three" stands beside'],
  ["n = 6: [1, 3, 0, 2]", "line 1: the size is stated as 6"],
  ['{"n": 4, "base": 1, "queens": [[1, 2]]}', 'unknown key "base"'],
  [".abc\n....\n....\n....", "4 wide and 3 high"],
  ["..\n..\n..", "line 3: a second board starts here, or the first has a row too many"],
  ["..\n..\n\n..\n..", "line 4: a second board starts here"],
  ["..\n..\nblock a1", 'line 3: "block a1" is no entry'],
  ["5\n..\n..", "line 1: the size is stated as 5"],
  ["4/4/3/4", 'line 1: rank 2 of the FEN, "3", is 3 wide'],
  ["2/K1", "may hold only Q and numbers"],
  ["2/2 2/2", "line 1: "],
  [
    "n = 4\nblocks = [[1, 1],\n[0, 2]]",
    "line 2: [0,2] is off the 4 x 4 board; this format counts from 1",
  ],
  ["n = 4\ninit = [[4, 0]]", "line 2: [4,0] is off the 4 x 4 board"],
  ["n = 4\ninit = [[1, 0, 2]]", "line 2: a queen must be [row, column]"],
  ["n = 4\ninit = [[1, 0]", "line 2: a value cannot be read"],
  ["bloks = [[1, 1]]\nn = 4", 'line 1: unknown key "bloks"'],
  ["n = 4\nwalls = [[0, 1]]", 'line 2: unknown key "walls"'],
  ["leting blocks = [[1, 1]]\nletting n = 4", "line 1: "],
  ["n = 8\nb4 # given", 'line 2: "b4" is not understood here'],
  ['{"size": 8, "queens": ["b4:"]}', '"b4:"'],
  ["n = 4\nN = 5", "line 2: n is given twice"],
  ["n = 4.5", "got 4.5"],
  ["n = 5000001", "line 1: a board's size must be a whole number from 0 to 5000000"],
  ["blocked = a1\n..\n..", 'line 1: "blocked = a1" is no entry, and not plainly a title'],
  ["init = []", "line 1: the board's size is not given"],
  ["n = 4\ninit = []\nblocks = []", "cannot share a file"],
  ["n = 4\nnumdiags = 2\ndiags = [[0, 1]]", "line 2: numdiags is not 1"],
  ["n = 4\ndiags = [[7, 1]]", "line 2: a diagonal's index must be"],
  ["n = 4\ndiags = [[1, 2]]", "line 2: a diagonal's type must be"],
  ["num(1..4).\nwall(1,2).", "line 2: expected num(1..n)"],
  ["num(1..4).\n:- queen(1,2).", "line 2: expected num(1..n)"],
  ['{"n": 4,\n"n": 4}', "line 2: n is given twice"],
  ['{"size": 4,\n"queen": "a1"}', 'line 2: unknown key "queen"'],
  ['{"size": 2, "board": ["Q.", ".."]}', 'unknown key "board"'],
  ['{"size": 4, "fen": "Q3/4/4/4"}', 'unknown key "fen"'],
  ['{"size": 4, "forbidden_row": 3}', 'unknown key "forbidden_row"'],
  ["row(1..4). col(1..6).", "size is given twice"],
  ["block 1 2\nnum(1..4).", "not plainly a title"],
  ['{"size": 4,\n"walls": [[0, 1]]}', 'line 2: unknown key "walls"'],
  ['{"size": 4,\n"queens": ["e1"]}', "line 2: e1 is off the 4 x 4 board"],
  ['[["Q"],\n["Q"]]', "line 2: a second board starts here"],
  ["b4, d5", "line 1: this is no whole solution, so give its size"],
  ["0 4 1 2", 'line 1: "4" is not a column'],
  ["0 1 0 0\n0 0 yes 0\n0 0 0 0\n0 0 0 0", 'line 2: "0 0 yes 0" has a cell that is neither'],
  ["0,1,0,0\n0,0,0,0\n0,0,0,0\n0,0,0,yes", 'line 4: "0,0,0,yes" has a cell that is neither'],
  ["0.5 1 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0", 'line 1: "0.5 1 0 0" has a cell that is neither'],
  ["0,1,5\n2,4,5", "line 1: three numbers make no square"],
  ["n = 8\n(0,1,1) (2,4,1)", "line 2: three numbers make no square"],
  ["0 1 1\n1 0 1\n2 2 1\n3 1 1", "three numbers make no square"],
  ['{"size": 4,\n"cols": 6}', 'line 2: unknown key "cols"'],
  ['{"n": 4, "width": 6}', 'unknown key "width"'],
  ['{"n": 4, "rule": "no corners"}', 'unknown key "rule"'],
  ['{"width": 3, "board": ["Q.", ".."]}', "line 1: "],
  ["1,,0,2", 'line 1: "" is not a column'],
  ["12", 'an empty board is written as "n = 8"'],
])("%j is refused", (text, message) => {
  expect(() => parseBoard(text)).toThrow(InvalidInputError);
  expect(() => parseBoard(text)).toThrow(message);
});

test("a size is taken where the format has none, and checked elsewhere", () => {
  const queens = ["b4", "aa27"];
  expect(parseBoard("b4 AA27", { size: 30 })).toEqual(fullBoard({ size: 30, queens }));
  expect(() => parseBoard("a1\nb9", { size: 8 })).toThrow(
    'line 2: "b9" is not a square of the 8 x 8 board',
  );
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

  test("a grid with too many blocked squares is refused", () => {
    expect(parseBoard(gridOf(100, () => "x")).blocked).toHaveLength(100 * 100);
    expect(() => parseBoard(gridOf(1500, () => "x"))).toThrow("over 2000000 blocked");
  });

  test("a crowd of queens is kept whole, up to the limit", () => {
    expect(parseBoard(gridOf(500, () => "Q")).queens).toHaveLength(500 * 500);
    expect(() => parseBoard(gridOf(1500, () => "Q"))).toThrow(
      "over 2000000 blocked squares or queens",
    );
  });

  test("an endless row or list is refused", () => {
    for (const piece of ["1 ", "Q/"]) {
      expect(() => parseBoard(piece.repeat(5_000_002))).toThrow("the limit is 5000000 rows");
    }
    expect(() => parseBoard(". ".repeat(5000))).toThrow("5000 wide and 1 high");
  });

  test("a text over the limit is refused", () => {
    expect(() => parseBoard(" ".repeat(MAX_FILE_BYTES + 1))).toThrow("limit of 64 MB");
  });
});

test("the blocks of a MiniZinc array count from 1", () => {
  for (const empty of ["[||]", "[| |]"])
    expect(parseBoard(`n = 6;\nblocks = ${empty};`).blocked).toEqual([]);
  expect(parseBoard("n = 6;\nblocks = [| 1, 2\n| 3, 4 |];").blocked).toEqual([
    [0, 1],
    [2, 3],
  ]);
});

test.each([
  '{"size": 8, "queens": ["b4"], "note": "queens: two"}',
  '{"size": 8, "description": "a \\"board\\", with: blocks", "queens": ["b4"]}',
  "{'note': 'a, b: c', 'size': 8, 'queens': ['b4']}",
])("a description holds no key: %s", (text) => {
  expect(parseBoard(text)).toMatchObject({ size: 8, queens: [[4, 1]] });
});
