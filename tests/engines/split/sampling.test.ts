import { expect, test } from "vitest";
import { emptyPuzzle } from "../../../src/board/puzzle.ts";
import { newKernel } from "../../../src/engines/split/bridge.ts";
import { split } from "../../../src/engines/split/index.ts";
import { orient } from "../../../src/engines/split/orientation.ts";
import { layerOf } from "../../../src/engines/split/pieces/layout.ts";
import { randomJobs } from "../../../src/engines/split/random-jobs.ts";
import { sumRowSets } from "../../../src/engines/split/sum.ts";
import { emptyLayout } from "../../support/layouts.ts";
import { scheduleOf } from "../../support/plans.ts";
import { USUAL_TUNING } from "../../support/tunings.ts";

test.each([[undefined], [[3, 100, 777]]])(
  "random jobs of chunks %j are jobs of the plan, drawn as often as they cost",
  (chunks) => {
    const n = 21;
    const layerOfJob = ({ pieces }) => layerOf(emptyLayout(n), orient(emptyLayout(n), pieces[0]));
    const planned = [...scheduleOf(split, emptyPuzzle(n), { chunks, threads: 1 }).jobs];
    const draws = randomJobs(emptyLayout(n), chunks);
    const drawn = Array.from({ length: 100 }, () => draws.next().value);
    for (const job of drawn) {
      expect(job).toEqual(planned.find(({ pieces }) => pieces[0] === job.pieces[0]));
    }
    const costOf = (jobs) => jobs.reduce((sum, { cost }) => sum + cost, 0);
    const inLayer6 = (jobs) => jobs.filter((job) => layerOfJob(job) === 6);
    expect(inLayer6(drawn).length / 100).toBeCloseTo(
      costOf(inLayer6(planned)) / costOf(planned),
      1,
    );
  },
);

test("the thinned shares of a job's work add up to all of it", () => {
  const kernel = newKernel();
  const tuning = { ...USUAL_TUNING, sliceCost: 1 };
  const { pieces } = [...scheduleOf(split, emptyPuzzle(20), { threads: 1 }).jobs].find(
    ({ batch }) => batch?.layer === 5,
  );
  function workOf(starts, blocks, seed) {
    const before = kernel.workDone();
    sumRowSets(emptyLayout(20), pieces.slice(0, 40), {
      tuning,
      kernel,
      thinning: { starts, blocks, seed },
    });
    return kernel.workDone() - before;
  }
  const shares = [0, 1, 2, 3, 4, 5].map((seed) => workOf(3, 2, seed));
  expect(shares.every((share) => share > 0n)).toBe(true);
  expect(shares.reduce((a, b) => a + b)).toBe(workOf(1, 1, 0));
});
