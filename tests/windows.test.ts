// The command under a stand-in for Windows. No shell expands its arguments.

import fs from "node:fs";
import { dirname, join } from "node:path";
import { beforeEach, expect, test, vi } from "vitest";
import { checkpointOf, linesOf, scratch } from "./support/checkpoints.ts";
import { useDelays } from "./support/delays.ts";
import { COMMAND, eventually, nqueens, ROOT, run, startNqueens } from "./support/process.ts";

let home: string;
const hasRecords = (file) => eventually(() => expect(linesOf(file).length).toBeGreaterThan(1));
const LONG_COUNT = ["21", "--threads", "1"];

beforeEach(() => {
  home = dirname(scratch());
  useDelays({ worthSaving: 0, autosave: 20, staleLock: 1000 });
  vi.stubEnv("NODE_OPTIONS", `--require "${join(ROOT, "tests/support/windows.cjs")}"`);
  vi.stubEnv("LOCALAPPDATA", home);
  vi.stubEnv("TEMP", home);
});

test.each([
  ["no file", undefined],
  ["a torn header", 30],
  ["a torn record", -9],
])("a count saves itself from %s", async (_, end) => {
  const file = scratch();
  if (end) fs.writeFileSync(file, fs.readFileSync(await checkpointOf(12)).subarray(0, end));
  expect(nqueens("12", "--checkpoint", file)).toMatchObject({ status: 0, stdout: "14200\n" });
  expect(nqueens("merge", file)).toEqual({ status: 0, stdout: "14200\n", stderr: "" });
});

test("an autosave outlives a kill, and goes when the count is done", async () => {
  const folder = join(home, "nqueens/Log");
  const killed = startNqueens(["19", "--threads", "1"]);
  await hasRecords(join(folder, "split-19-whole.ckpt"));
  await killed.kill();
  expect(nqueens("19")).toMatchObject({
    stdout: "4968057848\n",
    stderr: expect.stringContaining("resuming"),
  });
  expect(fs.readdirSync(folder)).toEqual([]);
});

test("an autosave that is removed is written again in its place", async () => {
  const file = join(home, "nqueens/Log/split-21-whole.ckpt");
  startNqueens(LONG_COUNT);
  await hasRecords(file);
  fs.rmSync(file);
  await hasRecords(file);
});

test("an autosave goes to %TEMP% if the state folder cannot be made", async () => {
  fs.writeFileSync(join(home, "nqueens"), "a file in its way");
  startNqueens(LONG_COUNT);
  await hasRecords(join(home, "nqueens-state/split-21-whole.ckpt"));
});

test("a checkpoint that a copy replaces is noticed", async () => {
  const file = scratch();
  const counting = startNqueens([...LONG_COUNT, "--checkpoint", file]);
  await hasRecords(file);
  fs.copyFileSync(file, `${file}.copy`);
  fs.renameSync(`${file}.copy`, file);
  expect((await counting.ended).stderr).toContain("was replaced");
});

test.each(["SIGINT", "SIGHUP"] as const)("%s frees the lock", async (signal) => {
  const file = scratch();
  const counting = startNqueens([...LONG_COUNT, "--checkpoint", file]);
  await eventually(() => expect(linesOf(file)[0]).toContain("n=21"));
  await counting.kill(signal);
  expect(fs.readdirSync(dirname(file))).toEqual(["count.ckpt"]);
});

test("a closed pipe ends a list quietly", () => {
  const script = 'set -o pipefail; "$0" "$1" list 14 | head -1';
  expect(run("bash", ["-c", script, process.execPath, COMMAND])).toMatchObject({
    status: 0,
    stderr: "",
  });
});

test("status, merge and audit expand wildcards", async () => {
  for (const index of [1, 2]) {
    const file = join(home, `run (${index})/q12-${index}.ckpt`);
    fs.mkdirSync(`${file}.lock`, { recursive: true });
    fs.copyFileSync(await checkpointOf(12, { shard: { index, of: 2 } }), file);
    for (const other of ["._q12-1.ckpt", "q13-1xckpt"])
      fs.writeFileSync(join(dirname(file), other), "something else");
  }
  for (const patterns of [
    ["run (?)/Q12-*.CKPT"],
    ["*/*.ckpt"],
    ["*/q12-*"],
    ["*/q12-1.ckpt", "run (2)/../*2)/q12-?.ckpt"],
  ]) {
    const files = patterns.map((pattern) => `${home}/${pattern}`);
    expect(nqueens("merge", ...files)).toEqual({ status: 0, stdout: "14200\n", stderr: "" });
  }
  expect(nqueens("status", `${home}/*/*.ckpt`).stdout).toContain("100.0%");
  expect(nqueens("audit", `${home}/*/*.ckpt`, "--pieces", "1").status).toBe(0);
  expect(nqueens("merge", `${home}/*/q14-*`)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(`cannot read ${home}/*/q14-*: ENOENT`),
  });
});
