import { expect, test } from "vitest";
import { emptyPuzzle } from "../../src/board/puzzle.ts";
import { split } from "../../src/engines/split/index.ts";
import { timeJob } from "../../src/engines/split/time-job.ts";
import { emptyLayout } from "../support/layouts.ts";
import { scheduleOf } from "../support/plans.ts";

// Not a test of speed: a phase scaled by the wrong factor would be off by 3 to 12 times.
test("thinned timings of a job scale up to about its real time", () => {
  const [job] = scheduleOf(split, emptyPuzzle(25), { threads: 1 }).jobs;
  const thinned = Array.from({ length: 24 }, () => timeJob(emptyLayout(25), job));
  const startedAt = performance.now();
  split.count(emptyPuzzle(25), { pieces: job.pieces });
  const ratio =
    thinned.reduce((a, b) => a + b) / thinned.length / ((performance.now() - startedAt) / 1000);
  expect(ratio).toBeGreaterThan(0.5);
  expect(ratio).toBeLessThan(2);
});
