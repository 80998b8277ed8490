import { afterEach, expect, test, vi } from "vitest";
import { Tally } from "../../src/run/tally.ts";

afterEach(() => vi.useRealTimers());

test("adds exactly past 64 bits", () => {
  const tally = new Tally(1);
  tally.add([2n ** 64n, 1n], 1);
  expect(tally.total).toBe(18446744073709551617n);
});

test("earlier work counts in the total and the share done, but not in the pace", () => {
  vi.useFakeTimers();
  const tally = new Tally(4, { sum: 100n, cost: 4 });
  vi.advanceTimersByTime(10_000);
  tally.add([1n], 2);
  expect(tally.progress()).toEqual({ done: 0.75, secondsElapsed: 10, secondsLeft: 10 });
  expect(tally.total).toBe(101n);
});

test("weighs progress and time left by cost, not by pieces", () => {
  vi.useFakeTimers();
  const tally = new Tally(8);
  vi.advanceTimersByTime(30_000);
  tally.add([1n], 6);
  expect(tally.progress()).toEqual({ done: 0.75, secondsElapsed: 30, secondsLeft: 10 });
});

test("a plan with no work goes from 0 to 1, never NaN", () => {
  const tally = new Tally(0);
  expect([tally.progress().done, tally.progress(true).done]).toEqual([0, 1]);
});
