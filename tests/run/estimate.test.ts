import { availableParallelism } from "node:os";
import { expect, test, vi } from "vitest";
import { emptyPuzzle } from "../../src/board/puzzle.ts";
import { METHODS } from "../../src/engines/index.ts";
import { estimate, InvalidInputError } from "../../src/index.ts";
import { runEstimate } from "../../src/run/estimate.ts";
import { planned } from "../../src/work/work.ts";
import { useDelays } from "../support/delays.ts";
import { nqueens } from "../support/process.ts";

test("an estimate is for the threads that the machine has", async () => {
  const { seconds, threads } = await estimate(10, { threads: 1024 });
  expect(threads).toBe(availableParallelism());
  expect(seconds).toBeGreaterThan(0);
});

test("a long count's estimate is its cost, at the pace of the jobs that were timed", async () => {
  useDelays({ sampling: 0 });
  const task = planned(emptyPuzzle(20), METHODS.split);
  const costing = (cost) => runEstimate({ ...task, plan: { ...task.plan, cost } }, { threads: 1 });
  // No noise comes near a factor of a million.
  const ratio = (await costing(1e9)).seconds / (await costing(1e3)).seconds;
  expect(Math.round(Math.log10(ratio) / 3)).toBe(2);
});

test("core time is CPU time, however long the threads waited for a core", async () => {
  useDelays({ sampling: 0 });
  const clock = vi.spyOn(process, "cpuUsage");
  const usingMicroseconds = (user) => {
    clock.mockReturnValueOnce({ user: 0, system: 0 }).mockReturnValueOnce({ user, system: 0 });
    return estimate(20, { threads: 1 });
  };
  const [starved, served] = [await usingMicroseconds(1), await usingMicroseconds(1e12)];
  clock.mockRestore();
  expect(starved.coreSeconds).toBeLessThan(starved.seconds / 1000);
  expect(served.coreSeconds).toBe(served.seconds);
});

test("an estimate can be aborted", async () => {
  const signal = AbortSignal.timeout(200);
  await expect(estimate(28, { signal })).rejects.toMatchObject({ name: "TimeoutError" });
});

test.each([
  [31, {}, "got 31"],
  [8, { method: "mirror" }, 'got "mirror"'],
])("estimate(%i, %j) is refused", async (n, options, message) => {
  await expect(estimate(n, options)).rejects.toThrow(InvalidInputError);
  await expect(estimate(n, options)).rejects.toThrow(message);
});

test("the command words an estimate, or prints it as JSON", () => {
  expect(nqueens("estimate", "12", "--shard", "1/3", "--threads", "1").stdout).toMatch(
    /^n = 12, shard 1\/3: about [\d.]+ s \([\d.]+ s to [\d.]+ s\) on 1 thread\n$/,
  );
  const records = JSON.parse(nqueens("estimate", "8..9", "--json").stdout);
  expect(records).toMatchObject([8, 9].map((n) => ({ n, seconds: expect.any(Number) })));
});
