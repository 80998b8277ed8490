import { spawn } from "node:child_process";
import { once } from "node:events";
import { describe, expect, test } from "vitest";
import packageJson from "../../package.json" with { type: "json" };
import { count } from "../../src/index.ts";
import { COMMAND, nqueens } from "../support/process.ts";

const words = (line: string) => line.split(" ");
const json = (line: string) => JSON.parse(nqueens(...words(line), "--json").stdout);

describe("output", () => {
  test.each([
    ["8", "92"],
    ["0", "1"],
    ["count 5", "10"],
    ["--method brute-force 6", "4"],
    ["15 --threads 2", "2279184"],
    ["8 --chunks 0..200,100..255", "partial sum (chunks 0..200,100..255) for n = 8: 92"],
    ["8 --shard 1/1", "partial sum (shard 1/1) for n = 8: 92"],
    ["4..6", " n  solutions\n 4          2\n 5         10\n 6          4"],
    ["--version", packageJson.version],
  ])("of nqueens %s", (line, output) => {
    expect(nqueens(...words(line))).toMatchObject({ status: 0, stdout: `${output}\n` });
  });

  test("--json gives decimal strings", () => {
    expect(json("8")).toEqual({ n: 8, count: "92" });
    expect(json("8..8 --time")).toEqual([{ n: 8, count: "92", seconds: expect.any(Number) }]);
  });

  test("a partial sum is labelled in JSON and in a table", async () => {
    const sum = `${await count(12, { shard: { index: 2, of: 3 } })}`;
    expect(json("12 --shard 2/3")).toEqual({ n: 12, partial: true, shard: "2/3", sum });
    expect(nqueens("8..9", "--chunks", "7").stdout).toContain("partial sum (chunks 7)");
  });

  test("--time leaves stdout to the count", () => {
    const { stdout, stderr } = nqueens("8", "--time");
    expect(stdout).toBe("92\n");
    expect(stderr).toMatch(/^\d+\.\d{3} s$/m);
  });

  test.each([[["--help"]], [[]], [["count", "--help"]]])("help for %j", (args) => {
    const { status, stdout } = nqueens(...args);
    expect(status).toBe(0);
    expect(stdout).toMatch(/--shard <I\/K>.*Examples:/s);
  });

  test("selftest passes", () => {
    const { status, stdout } = nqueens("selftest");
    expect(stdout.match(/^ok /gm)).toHaveLength(8);
    expect(status).toBe(0);
  });
});

test.each([
  ["-1", 'from 0 to 30, got "-1"'],
  ["2.5", 'from 0 to 30, got "2.5"'],
  ["", 'from 0 to 30, got ""'],
  ["1e3", 'from 0 to 30, got "1e3"'],
  ["31", "from 0 to 30, got 31"],
  ["99999999999999999999", 'got "99999999999999999999"'],
  ["4..", 'got "4.."'],
  ["4..99999999999", "got 99999999999"],
  ["9..4", "from low to high, got 9..4"],
  ["count", "give a board size"],
  ["8 9", "too many arguments"],
  ["8 --thraeds 2", "'--thraeds' (Did you mean --threads?)"],
  ["8 --threads", "argument missing"],
  ["8 --threads 0", "threads must be a whole number from 1 to 1024, got 0"],
  ["8 --method fast", 'search, split, boxes, got "fast"'],
  ["4..20 --method brute-force", "brute-force must be a whole number from 0 to 14, got 20"],
  ["8 --method mirror --shard 1/2", 'must be boxes, split or search, got "mirror"'],
  ["20 --chunks 0..99999999999", "from 0 to 4095, got 99999999999"],
  ["20 --chunks 1,,2", 'got ""'],
  ["8 --shard 0/3", "from 1 to 3, got 0"],
  ["8 --shard 3", 'I/K, such as 3/61, got "3"'],
])("nqueens %s is refused in one line", (line, message) => {
  const { status, stdout, stderr } = nqueens(...words(line));
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
  expect(stderr).toMatch(/^error: [^\n]+\n$/);
  expect(stderr).toContain(message);
});

test("a long count reports progress on stderr, and Ctrl-C ends it with no total", async () => {
  const child = spawn(process.execPath, [COMMAND, "24", "--threads", "1"]);
  const stdout = child.stdout.toArray();
  const [line] = await once(child.stderr, "data");
  child.kill("SIGINT");

  expect(await once(child, "close")).toEqual([null, "SIGINT"]);
  expect(`${line}`).toMatch(/^n = 24: \d+\.\d+% done, .*left.*\n/);
  expect(await stdout).toEqual([]);
});

test("a closed pipe ends a table quietly", async () => {
  const child = spawn(process.execPath, [COMMAND, "1..30"]);
  const stderr = child.stderr.toArray();
  child.stdout.destroy();

  expect(await once(child, "close")).toEqual([0, null]);
  expect(await stderr).toEqual([]);
});
