import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test, vi } from "vitest";
import { chooseTask } from "../../src/api/choose.ts";
import { checkCount } from "../../src/api/validate.ts";
import { PUBLISHED_COUNTS } from "../../src/published.ts";
import { scratch } from "../support/checkpoints.ts";
import { nqueens } from "../support/process.ts";

const run = (line, ...files) => nqueens(...line.split(" "), ...files);
const chosen = async (board, options) => (await chooseTask(checkCount(board, options))).engine.name;

test.each([
  [21, {}, "split"],
  [22, {}, "boxes"],
  [30, { queue: "redis://localhost" }, "boxes"],
  [22, { shard: { index: 1, of: 2 } }, "split"],
  [22, { chunks: [5] }, "split"],
  [{ size: 22, blocked: ["a1"] }, {}, "split"],
])("%j with %j is counted by %s", async (board, options, name) => {
  expect(await chosen(board, options)).toBe(name);
});

test("saved work resumes with its own method", async () => {
  const [bySplit, byBoxes] = [scratch(), scratch()];
  const { stderr } = run("22 --chunks 2040 --checkpoint", bySplit);
  expect(stderr).toContain("--method boxes may be faster");
  expect(await chosen(22, { checkpoint: bySplit })).toBe("split");

  run("15 --method boxes --shard 1/2 --checkpoint", byBoxes);
  expect(run("15 --checkpoint", byBoxes)).toMatchObject({
    stdout: `${PUBLISHED_COUNTS[15]}\n`,
    stderr: expect.stringContaining("resuming"),
  });
  expect(run("status", byBoxes).stdout).toContain("n = 15, boxes");
});

test("shards merge, a gap's command fills it, and an audit agrees", () => {
  const files = [scratch(), scratch(), scratch()];
  for (const index of [1, 2])
    run(`14 --method boxes --shard ${index}/3 --checkpoint`, files[index - 1]);
  const [, chunks] = /14 --method boxes .* --chunks (\S+)/.exec(
    run("merge", ...files.slice(0, 2)).stderr,
  );
  run(`14 --method boxes --chunks ${chunks} --checkpoint`, files[2]);
  expect(run("merge", ...files).stdout).toBe(`${PUBLISHED_COUNTS[14]}\n`);
  expect(run("audit --pieces 9", ...files).stdout).toMatch(/9 by plain enumeration[\s\S]*agrees/);
});

test.each([20, 21])("the audit recounts boxes of n = %i upside down", (n) => {
  const file = scratch();
  expect(run(`${n} --method boxes --chunks 100,110,120 --checkpoint`, file).stdout).toMatch(
    /: [1-9]/,
  );
  expect(run("audit --pieces 3", file).stdout).toMatch(
    /3 by the kernel, on the board turned[\s\S]*agrees/,
  );
});

test("what needs ColorSplit's chunks says that these are others", () => {
  const [byBoxes, bySplit, theirs] = [scratch(), scratch(), scratch()];
  run("12 --method boxes --checkpoint", byBoxes);
  run("12 --checkpoint", bySplit);
  writeFileSync(theirs, run("merge --export chunks", bySplit).stdout);
  for (const refused of [
    run("merge --export chunks", byBoxes),
    run("audit", byBoxes, "--against", theirs),
    run("merge", byBoxes, bySplit),
    run("12 --shard 1/2 --checkpoint", byBoxes),
  ]) {
    expect(refused).toMatchObject({
      status: 2,
      stdout: "",
      stderr: expect.stringMatching(/chunks.*--method split/),
    });
  }
});

test("no other engine is suggested for a count that is refused", () => {
  const file = scratch();
  run("12 --checkpoint", file);
  const { status, stderr } = run("22 --chunks 2040 --checkpoint", file);
  expect(status).not.toBe(0);
  expect(stderr).not.toContain("may be faster");
});

test("an estimate names its engine", () => {
  expect(JSON.parse(run("estimate 12 --json").stdout).method).toBe("split");
  expect(JSON.parse(run("estimate 12 --method boxes --json").stdout).method).toBe("boxes");
  const { stdout, stderr } = run("estimate 22 --chunks 2040 --json");
  expect(JSON.parse(stdout).method).toBe("split");
  expect(stderr).toContain("--method boxes may be faster");
});

test("a partial sum of boxes says so", () => {
  const file = scratch();
  const line = "partial sum (shard 1/2 of boxes) for n = 12: 2705\n";
  expect(run("12 --method boxes --shard 1/2 --checkpoint", file).stdout).toBe(line);
  expect(run("merge --shard 1/2", file).stdout).toBe(line);
  expect(JSON.parse(run("merge --shard 1/2 --json", file).stdout).method).toBe("boxes");
});

test("a partial sum names its engine unless that is the one that parts get by default", () => {
  const label = (method) => run(`12 --shard 1/2 --method ${method}`).stdout.split(" for ")[0];
  expect(label("search")).toBe("partial sum (shard 1/2 of search)");
  expect(label("split")).toBe("partial sum (shard 1/2)");
});

test("of two autosaves, that of the faster method is resumed, and the other is named", async () => {
  const folder = join(dirname(scratch()), "nqueens");
  vi.stubEnv("XDG_STATE_HOME", dirname(folder));
  mkdirSync(folder);
  const notices = [];
  const options = { autosave: true, onNotice: (notice) => notices.push(notice) };
  for (const method of ["split", "boxes"]) {
    run(
      `22 --method ${method} --chunks 2040 --checkpoint`,
      join(folder, `${method}-22-whole.ckpt`),
    );
    expect(await chosen(22, options)).toBe(method);
  }
  expect(notices).toEqual([
    expect.stringContaining("--method boxes is faster"),
    expect.stringContaining("--method split resumes other saved work"),
  ]);
});

test("only an empty board is taken", () => {
  expect(run("8 --method boxes --queen a1")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("split or search"),
  });
  expect(run("squares 8 --method boxes").status).toBe(2);
  expect(run("12 --method boxes --unique").stdout).toBe("1787\n");
});
