// Shows how well a count would spread over more threads than this machine has: times each job of
// the plan for that many, one after another, and replays the times as the worker pool deals them.

import { emptyPuzzle } from "../src/board/puzzle.ts";
import { countingKernel } from "../src/engines/split/bridge.ts";
import { split } from "../src/engines/split/index.ts";
import { validate } from "../src/index.ts";
import { PUBLISHED_COUNTS } from "../src/published.ts";
import { describeMachine } from "./machine.ts";

const [n = 20, threads = 64] = process.argv.slice(2).map(Number);
validate(n, { threads });

const ends = new Array<number>(threads).fill(0);
let total = 0n;
let jobCount = 0;
for (const job of split.plan(emptyPuzzle(n)).schedule({ threads }).jobs) {
  const startedAt = performance.now();
  for (const sum of split.count(emptyPuzzle(n), job)) total += sum;
  ends[ends.indexOf(Math.min(...ends))] += (performance.now() - startedAt) / 1000;
  jobCount++;
}
if (total !== PUBLISHED_COUNTS[n]) throw new Error(`n = ${n} gave ${total}`);

const busySeconds = ends.reduce((sum, end) => sum + end);
const lastEnd = Math.max(...ends);
console.log(describeMachine());
console.log(`n = ${n}: ${jobCount} jobs, ${busySeconds.toFixed(1)} core-seconds`);
console.log(`Work: ${countingKernel().workDone()} steps swept against a tile`);
console.log(
  `On ${threads} threads: ${lastEnd.toFixed(3)} s, ${((100 * busySeconds) / threads / lastEnd).toFixed(1)}% busy`,
);
