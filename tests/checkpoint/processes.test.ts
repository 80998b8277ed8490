import { existsSync, readdirSync, statSync, truncateSync } from "node:fs";
import { dirname } from "node:path";
import { beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { count } from "../../src/index.ts";
import { checkpointOf, linesOf, scratch } from "../support/checkpoints.ts";
import { useDelays } from "../support/delays.ts";
import { COMMAND, eventually, nqueens, run, startNqueens } from "../support/process.ts";

beforeEach(() => useDelays({ staleLock: 1500 }));

const hasRecords = (file) => eventually(() => expect(linesOf(file).length).toBeGreaterThan(1));

test("a killed count resumes after its lock has gone stale, on other threads", async () => {
  const file = scratch();
  const killed = startNqueens(["19", "--checkpoint", file, "--threads", "1"]);
  await hasRecords(file);
  expect((await killed.kill()).stdout).toBe("");
  expect(existsSync(`${file}.lock`)).toBe(true);

  const { status, stdout, stderr } = nqueens("19", "--checkpoint", file, "--threads", "2");
  expect({ status, stdout }).toEqual({ status: 0, stdout: "4968057848\n" });
  expect(stderr).toMatch(/is locked; waiting[\s\S]*resuming: \d+ pieces/);
  expect(readdirSync(dirname(file))).toEqual(["count.ckpt"]);
});

test("a second writer is refused and adds nothing, and Ctrl-C frees the lock", async () => {
  const file = scratch();
  const first = startNqueens(["23", "--method", "split", "--checkpoint", file, "--threads", "1"]);
  await eventually(() => expect(linesOf(file)[0]).toContain("n=23"));
  const second = await startNqueens(["23", "--chunks", "4000", "--checkpoint", file]).ended;
  expect(second).toMatchObject({ status: 1, stdout: "" });
  expect(second.stderr).toContain("is in use by another count");

  await first.kill("SIGINT");
  expect(nqueens("merge", file, "--chunks", "4000").stderr).toContain("no total");
  expect(existsSync(`${file}.lock`)).toBe(false);
});

test("a suspended writer that has lost its lock leaves the new holder's alone", async () => {
  const file = scratch();
  const args = ["23", "--checkpoint", file, "--threads", "1"];
  const first = startNqueens(args);
  await eventually(() => expect(linesOf(file)[0]).toContain("n=23"));
  first.kill("SIGSTOP");
  const firstLock = statSync(`${file}.lock`).mtimeMs;
  startNqueens(args);
  await eventually(() => expect(statSync(`${file}.lock`).mtimeMs).toBeGreaterThan(firstLock));

  first.kill("SIGTERM");
  await first.kill("SIGCONT");
  expect(existsSync(`${file}.lock`)).toBe(true);
});

test("a file that may grow no more gives one clear line, and resumes", () => {
  const file = scratch();
  const args = [process.execPath, COMMAND, "16", "--checkpoint", file];
  const { status, stdout, stderr } = run("sh", ["-c", 'ulimit -f 16; exec "$@"', "sh", ...args]);
  expect({ status, stdout }).toEqual({ status: 1, stdout: "" });
  expect(stderr).toMatch(/^error: cannot save to .*EFBIG.*\n$/);
  const resumed = nqueens("16", "--checkpoint", file);
  expect(resumed.stdout).toBe("14772512\n");
  expect(resumed.stderr).toContain("resuming");
});

test.each([-3_600_000, 15_000])(
  "a live lock is not taken by a machine whose clock is %i ms off",
  async (offset) => {
    const file = scratch();
    startNqueens(["23", "--method", "split", "--checkpoint", file, "--threads", "1"]);
    await eventually(() => expect(linesOf(file)[0]).toContain("n=23"));
    vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + offset, shouldAdvanceTime: true });
    onTestFinished(() => void vi.useRealTimers());
    await expect(count(23, { checkpoint: file })).rejects.toThrow("in use by another count");
  },
);

test("a file that a crash has padded with NULs is read, and mended by the next count", async () => {
  const file = await checkpointOf(12);
  const { size } = statSync(file);
  // Longer than any string can be. The file is sparse, and takes no room.
  truncateSync(file, 640 * 2 ** 20);
  expect(nqueens("merge", file)).toMatchObject({
    status: 0,
    stdout: "14200\n",
    stderr: expect.stringContaining("NUL bytes"),
  });
  expect(await count(12, { checkpoint: file })).toBe(14200n);
  expect(statSync(file).size).toBe(size);
});

test("a bad path is named before the search for symmetric solutions, which takes minutes here", () => {
  expect(nqueens("30", "--unique", "--checkpoint", scratch("no/x"))).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("cannot write"),
  });
});
