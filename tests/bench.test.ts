import { expect, test } from "vitest";
import { mustRun, run } from "./support/process.ts";

const bench = (...args: string[]) =>
  run("npm", ["run", "--silent", "bench", "--", "--runs", "1", ...args]);

test.each([
  ["a rival", ["--rival", "echo size {n} has 92 solutions"]],
  ["ourselves on a slice", ["--shard", "1/1", "--threads", "2", "--rival-threads", "1"]],
])("the benchmark reports times, their ratio and memory against %s", (_, args) => {
  expect(bench("8", ...args).stdout).toMatch(/^\| 8 \| 92( \| \d+\.\d+){3} \| \d+ \|$/m);
});

test("the benchmark rejects a rival's wrong count", () => {
  const { status, stderr } = bench("8", "--rival", "echo 920 in 0.92 s");
  expect(status).toBe(1);
  expect(stderr).toContain("not 92");
});

test.each([
  [["bench/replay.ts", "12", "4"], "On 4 threads"],
  [["bench/boards.ts", "tests/fixtures/boards/diagonals.param:1"], "| diagonals.param:1 |"],
])("%j runs", (args, expected) => {
  expect(mustRun("node_modules/.bin/tsx", args)).toContain(expected);
});
