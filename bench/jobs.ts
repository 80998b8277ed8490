// Times random jobs of an empty board's count, whole and on one thread, and scales their CPU time up.
//   npm run bench:jobs -- N JOBS METHOD[=CHECKOUT]...
// CHECKOUT is another built clone, whose engine is then timed. The engines take turns, job by job.

import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { marginOfError, meanOf } from "../src/statistics.ts";

const [n, jobs] = process.argv.slice(2, 4).map(Number);

function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

/** Times one more job for each line that is asked of it. */
async function* timingsOf(name: string): AsyncGenerator<string> {
  const [method, checkout = "."] = name.split("=");
  const load = (file: string) => import(pathToFileURL(resolve(checkout, "src", file)).href);
  const engine = (await load("engines/index.ts")).METHODS[method];
  const puzzle = (await load("board/puzzle.ts")).emptyPuzzle(n);
  const { cost } = engine.plan(puzzle);
  // A job is drawn as often as its modelled cost says, so its time over that cost is a fair sample.
  const ratios: number[] = [];
  let longest = 0;
  for (const job of (await engine.sampler(puzzle)).randomJobs(undefined)) {
    const startedAt = cpuSeconds();
    engine.count(puzzle, job);
    const seconds = cpuSeconds() - startedAt;
    longest = Math.max(longest, seconds);
    ratios.push(seconds / job.cost);
    const hours = ((meanOf(ratios) * cost) / 3600).toPrecision(3);
    const percent = Math.round((100 * marginOfError(ratios)) / meanOf(ratios));
    const margin = ratios.length > 1 ? ` ± ${percent}%` : "";
    yield `n = ${n} by ${name}, ${ratios.length} jobs: ${hours} core-hours${margin}, longest job ${longest.toFixed(1)} s`;
  }
}

const timings = process.argv.slice(4).map(timingsOf);
for (let job = 0; job < jobs; job++)
  for (const timing of timings) console.log((await timing.next()).value);
console.log(`Peak memory: ${(process.resourceUsage().maxRSS / 1000).toFixed(0)} MB`);
