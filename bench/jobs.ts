// Times random jobs of an empty board's count, whole and on one thread, and scales them up.
//   npm run bench:jobs -- N JOBS METHOD [CHECKOUT]
// CHECKOUT is another built clone, whose engine is then timed.

import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { marginOfError, meanOf } from "../src/statistics.ts";

const [n, jobs] = process.argv.slice(2, 4).map(Number);
const [method, checkout = "."] = process.argv.slice(4);
const load = (file: string) => import(pathToFileURL(resolve(checkout, "src", file)).href);
const counter = (await load("engines/index.ts")).ENGINES[method];
const puzzle = (await load("board/puzzle.ts")).emptyPuzzle(n);

// A job is drawn as often as its modelled cost says, so its time over that cost is a fair sample.
const ratios: number[] = [];
let longest = 0;
for (const job of (await counter.sampler(puzzle)).randomJobs(undefined)) {
  const startedAt = performance.now();
  counter.count(puzzle, job);
  const seconds = (performance.now() - startedAt) / 1000;
  longest = Math.max(longest, seconds);
  if (ratios.push(seconds / job.cost) === jobs) break;
}
const hours = (meanOf(ratios) * counter.plan(puzzle).cost) / 3600;
const margin = (100 * marginOfError(ratios)) / meanOf(ratios);
const peak = process.resourceUsage().maxRSS / 1000;
console.log(
  `n = ${n} by ${method}: ${hours.toPrecision(3)} core-hours ± ${margin.toFixed(0)}%, longest job ${longest.toFixed(1)} s, peak ${peak.toFixed(0)} MB`,
);
