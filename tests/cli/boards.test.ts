import { spawnSync } from "node:child_process";
import { truncateSync, writeFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { scratch } from "../support/checkpoints.ts";
import { COMMAND, nqueens } from "../support/process.ts";

const run = (line) => nqueens(...line.split(" "));
const DIAGONALS = "n = 5\nnumdiags = 2\ndiags = [[0, 1], [4, 0]]\n";

function piped(input, line) {
  return spawnSync(process.execPath, [COMMAND, ...line.split(" ")], { input, encoding: "utf8" });
}

test.each([
  ["8 --queen b4 --queen d5", "2\n"],
  ["8 --queen B4,d5 --json", '{"n":8,"count":"2"}\n'],
  ["8 --block c3 --method split", "88\n"],
  ["4..5 --queen a1 --json", '[{"n":4,"count":"0"},{"n":5,"count":"2"}]\n'],
  ["list 4", ".Q..\n...Q\nQ...\n..Q.\n\n..Q.\nQ...\n...Q\n.Q..\n"],
  ["list 8 --format columns --limit 1", "0 4 7 5 2 6 1 3\n"],
  ["list 4 --queen a2 --format fen", "1Q2/3Q/Q3/2Q1\n"],
  ["list 4 --limit 0 --json", "[]\n"],
  ["squares 4 --format csv", "0,1,1,0\n1,0,0,1\n1,0,0,1\n0,1,1,0\n"],
  ["squares 1 --json", '{"n":1,"total":"1","counts":[["1"]]}\n'],
  [
    "squares 5 --queen a1",
    "n = 5: 2 solutions\n5  0   0   1██ 1██ 0\n4  0   1██ 0   0   1██\n3  0   1██ 0   0   1██\n2  0   0   1██ 1██ 0\n1  2██ 0   0   0   0\n   a   b   c   d   e\n",
  ],
])("nqueens %s", (line, stdout) => {
  expect(run(line)).toEqual({ status: 0, stdout, stderr: "" });
});

test("queens that attack each other give 0, and are named on stderr", () => {
  expect(run("40 --queen aa1 --queen aa40")).toEqual({
    status: 0,
    stdout: "0\n",
    stderr: "no solution: the queens on aa1 and aa40 attack each other along a column\n",
  });
});

describe("--board", () => {
  test("reads a file as Windows saves it, and adds the flags' squares", () => {
    const file = scratch("board.txt");
    writeFileSync(file, "\ufeff8/8/8/8/1Q6/8/8/8 w - - 0 1\r\n");
    expect(nqueens("--board", file, "--queen", "d5").stdout).toBe("2\n");
  });

  test.each([
    [DIAGONALS, "--board - --diagonals 0", "10\n"],
    [DIAGONALS, "--board - --diagonals 1", "8\n"],
    [DIAGONALS, "--board -", "0\n"],
    ["b4, d5", "8 --board -", "2\n"],
  ])("reads %j from stdin, with %s", (input, line, stdout) => {
    expect(piped(input, line)).toMatchObject({ status: 0, stdout });
  });

  test.each([
    ["little", (bytes) => bytes],
    ["big", (bytes) => bytes.swap16()],
  ])("reads %s-endian UTF-16 by its byte order mark", (_, order) => {
    const bytes = order(Buffer.from("\ufeff. × . .\r\n....\r\n....\r\n....\r\n", "utf16le"));
    expect(piped(bytes, "--board -")).toMatchObject({ status: 0, stdout: "1\n" });
  });

  test("names the file and the line of a mistake", () => {
    expect(piped("....\n...\n....\n....\n", "--board -")).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/^error: stdin: line 2/),
    });
  });

  test("refuses a file past 64 MB", () => {
    const file = scratch("huge.txt");
    writeFileSync(file, "");
    truncateSync(file, 2 ** 32);
    expect(nqueens("--board", file)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("64 MB"),
    });
  });
});

test.each([
  ["--queen a1", "give a board size, or --board FILE"],
  ["8 --queen 4b", 'such as b4, got "4b"'],
  ["8 --block a9", "a9 is off the 8 x 8 board"],
  ["8 --diagonals 2", "--diagonals needs a file"],
  ["4..6 --board x", "does not go with the range"],
  ["--board no-such-file", "cannot read no-such-file"],
  ["8 --queen a1 --unique", "need an empty board"],
  ["31", "nqueens approx"],
  ["list 100", "nqueens solve"],
  ["approx 10001", "up to 10000 rows"],
  ["solve 5000 --format grid", "use columns, json or fen"],
  ["solve 8 --seconds soon", "seconds must be a number"],
  ["50 --queen a1", "could never finish"],
  ["list 65", "up to 64 rows"],
  ["list 8 --limit x", "--limit must be a whole number"],
  ["list 8 --json --format fen", "--json does not go with --format fen"],
  ["squares 8 --format xml", 'one of table, csv, json, got "xml"'],
  ["check - --queen a1", "give --size N"],
])("nqueens %s is refused", (line, cause) => {
  expect(run(line)).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining(cause),
  });
});

test("an endless list ends quietly when its pipe closes", () => {
  const script = `set -o pipefail; "$0" "$1" list 40 --format columns | head -3 | wc -l`;
  const { status, stdout, stderr } = spawnSync("bash", ["-c", script, process.execPath, COMMAND], {
    encoding: "utf8",
    timeout: 60_000,
  });
  expect([status, stdout.trim(), stderr]).toEqual([0, "3", ""]);
});

describe("check", () => {
  test.each(["grid", "columns", "fen", "leetcode", "json"])(
    "passes what list writes as %s",
    (format) => {
      const { stdout } = run(`list 8 --block c3 --format ${format}`);
      expect(piped(stdout, "check - --complete --size 8 --block c3").status).toBe(0);
      const { missing } = JSON.parse(piped(stdout, "check - --complete --json").stdout);
      expect(missing.solutions).toHaveLength(4);
    },
  );

  test.each([
    ["[]", "check - --size 3", 0],
    ["[]", "check - --size 4", 1],
    ["[]", "check -", 2],
    ["1 3 0 9", "check -", 2],
  ])("ends on %j and %s with code %i", (input, line, status) => {
    expect(piped(input, line).status).toBe(status);
  });

  test("fails a clash between rows that are not neighbors", () => {
    expect(piped("1 3 0 4 2", "check -")).toMatchObject({
      status: 1,
      stdout: expect.stringContaining("b5 and e2 attack each other"),
    });
  });
});

test("the command says how it read a board, and that a board has no solution", () => {
  expect(piped("x..\n...\n..Q", "list --board -")).toMatchObject({
    status: 0,
    stdout: "",
    stderr:
      "read stdin (grid): 3 x 3, 1 given queen, 1 blocked square\nthis board has no solution\n",
  });
  expect(piped("0 0 1 0", "--board - --input-format columns-1").stdout).toBe("1\n");
});

describe("a completion file", () => {
  function completion() {
    const file = scratch("board.param");
    writeFileSync(file, "letting n = 8\nletting init = [[0, 1]]\n");
    return file;
  }

  test("has its rows in the order of a solver's answer", () => {
    expect(piped("1 3 5 7 2 0 6 4", `check - --board ${completion()}`).status).toBe(0);
  });
});

test.each([
  ["solve 4 --queen b4", 0, ".Q..\n...Q\nQ...\n..Q.\n", ""],
  ["solve 65", 0, expect.stringMatching(/^(\d+ ){64}\d+\n$/), ""],
  ["solve 3", 1, "", "no solution: the search has ruled out every placement\n"],
  ["solve 3 --json", 1, "[]\n", expect.stringContaining("no solution")],
  ["solve 2000000 --seconds 0", 3, "", expect.stringContaining("proves nothing")],
  ["approx 8", 0, "exactly 92\n", ""],
  ["approx 8 --json", 0, '{"n":8,"kind":"exact","count":"92"}\n', ""],
  [
    "approx 40 --seconds 0.5",
    0,
    expect.stringMatching(/^about [\d.]+e3\d \(\S+ to \S+\)\n$/),
    expect.anything(),
  ],
  [
    "approx 500 --seconds 0",
    3,
    expect.stringContaining("cannot support a range"),
    expect.anything(),
  ],
])("nqueens %s ends with code %i", (line, status, stdout, stderr) => {
  expect(nqueens(...line.split(" "))).toMatchObject({ status, stdout, stderr });
});
