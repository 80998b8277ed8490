import { afterEach, expect, test, vi } from "vitest";
import { Tally } from "../../src/run/tally.ts";

afterEach(() => vi.useRealTimers());

test("adds exactly past 64 bits", () => {
  const tally = new Tally(1);
  tally.add({ pieces: [0, 1], cost: 1 }, [2n ** 64n, 1n]);
  expect(tally.total).toBe(18446744073709551617n);
});

test("refuses a result with a sum missing", () => {
  expect(() => new Tally(1).add({ pieces: [0, 1], cost: 1 }, [5n])).toThrow("1 sums");
});

test("weighs progress and time left by cost, not by pieces", () => {
  vi.useFakeTimers();
  const tally = new Tally(8);
  vi.advanceTimersByTime(30_000);
  tally.add({ pieces: [0], cost: 6 }, [1n]);
  expect(tally.progress()).toEqual({ done: 0.75, secondsElapsed: 30, secondsLeft: 10 });
});

test("a plan with no work goes from 0 to 1, never NaN", () => {
  const tally = new Tally(0);
  expect([tally.progress().done, tally.progress(true).done]).toEqual([0, 1]);
});
