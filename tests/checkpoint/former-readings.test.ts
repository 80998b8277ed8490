// Release 0.1.0 saved the version 1 files of fixtures/completion, as shard 1/2 of board.param. Release 0.2.0
// saved the version 2 file, as that shard of n = 10 with a queen on b2: the same board upside down.

import { copyFileSync, mkdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { count, parseBoard } from "nqueens";
import { expect, test, vi } from "vitest";
import { scratch } from "../support/checkpoints.ts";
import { useDelays } from "../support/delays.ts";
import { nqueens, ROOT } from "../support/process.ts";

const fixture = (name) => join(ROOT, "tests/fixtures/completion", name);
const COMPLETION = ["--board", fixture("board.param")];
const RESUMED = /row 0 of this file at the bottom[\s\S]*resuming/;

function copyOf(name, file = scratch()) {
  mkdirSync(dirname(file), { recursive: true });
  copyFileSync(fixture(name), file);
  return file;
}

test.each([
  ["version-1.ckpt", "--shard 1/2", "partial sum (shard 1/2) for n = 10: 26"],
  ["version-1.ckpt", "--threads 1", "62"],
  ["version-1-with-blocks.ckpt", "--block d3,h1", "49"],
  ["version-1-with-blocks.ckpt", "--block d8,h10", "49"],
])("a completion file resumes %s with %s", (name, flags, result) => {
  expect(nqueens(...COMPLETION, ...flags.split(" "), "--checkpoint", copyOf(name))).toEqual({
    status: 0,
    stdout: `${result}\n`,
    stderr: expect.stringMatching(RESUMED),
  });
});

test("it resumes in the library too, twice", async () => {
  const checkpoint = copyOf("version-1-with-blocks.ckpt");
  const board = { ...parseBoard(readFileSync(COMPLETION[1], "utf8")), blocked: ["d8", "h10"] };
  expect(await count(board, { checkpoint })).toBe(49n);
  expect(await count(board, { checkpoint, shard: { index: 1, of: 2 } })).toBe(20n);
});

test.each([
  ["version-1.ckpt", COMPLETION, true],
  ["version-2.ckpt", COMPLETION, false],
  ["version-1.ckpt", ["10", "--queen", "b9"], false],
])("the autosave %s with %j is resumed: %s", (name, board, isResumed) => {
  const home = dirname(scratch());
  useDelays({ worthSaving: 0 });
  vi.stubEnv("XDG_STATE_HOME", home);
  copyOf(name, join(home, "nqueens/split-10-eff84d621671cc6f322d-whole.ckpt"));
  const { stdout, stderr } = nqueens(...board, "--method", "split");
  expect([stdout, stderr.includes("resuming")]).toEqual(["62\n", isResumed]);
});

test("an autosave of version 1 still resumes after a run has written it anew", async () => {
  const home = dirname(scratch());
  vi.stubEnv("XDG_STATE_HOME", home);
  useDelays({ worthSaving: 0 });
  copyOf("version-1.ckpt", join(home, "nqueens/split-10-eff84d621671cc6f322d-whole.ckpt"));
  const board = parseBoard(readFileSync(COMPLETION[1], "utf8"));
  // The promise is never fulfilled, so the file stays.
  expect(await count(board, { method: "split", autosave: new Promise(() => {}) })).toBe(62n);
  expect(nqueens(...COMPLETION, "--method", "split").stderr).toMatch(RESUMED);
});

test.each([
  ["version-2.ckpt", COMPLETION],
  ["version-2.ckpt", ["10", "--queen", "b9"]],
  ["version-1.ckpt", ["10", "--queen", "b9"]],
])("%s is refused for %j", (name, board) => {
  const file = copyOf(name);
  expect(nqueens(...board, "--shard", "1/2", "--checkpoint", file)).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining("is for another count"),
  });
  expect(readFileSync(file)).toEqual(readFileSync(fixture(name)));
});

test("a shard is never answered by that of the board upside down", async () => {
  const [shard, checkpoint] = [{ index: 1, of: 2 }, scratch()];
  expect(await count({ size: 12, queens: ["b2"] }, { shard, checkpoint })).toBe(493n);
  const turned = { size: 12, queens: ["b11"] };
  await expect(count(turned, { shard, checkpoint })).rejects.toThrow("is for another count");
  expect(await count(turned, { shard })).toBe(572n);
});
