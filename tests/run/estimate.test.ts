import { expect, test } from "vitest";
import { estimate, InvalidInputError } from "../../src/index.ts";
import { nqueens } from "../support/process.ts";

test.each([10, 26])("the estimate for n = %i is a finite time with a range", async (n) => {
  const { seconds, lowSeconds, highSeconds, threads } = await estimate(n, { threads: 1 });
  expect(threads).toBe(1);
  expect(lowSeconds).toBeGreaterThan(0);
  expect(seconds).toBeGreaterThan(lowSeconds);
  expect(highSeconds).toBeGreaterThan(seconds);
  expect(highSeconds).toBeLessThan(Infinity);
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
