// The sample of an approximate count: independent runs, each with an estimate of its own.

import { indicesOf, type Puzzle } from "../../board/puzzle.ts";
import { oncePer, range } from "../planning.ts";
import { Searcher } from "../search/searcher.ts";
import { growOnce } from "./growth.ts";
import { fewestRuns } from "./range.ts";
import { sampleTree } from "./tree-sample.ts";

export interface SampleJob {
  /** Their numbers. */
  readonly runs: readonly number[];
  readonly seed: number;
  /** In each run: nodes of the tree, or tries to slide. They take about as long. */
  readonly steps: number;
}

export const DEFAULT_SECONDS = 10;
/** On a usual core. It sizes the runs, so that they depend on the options and not on the machine. */
const STEPS_PER_SECOND = 25e6;
/** Longer runs gain less than more of them: the last few queens can hardly slide, however long they try. */
const SLIDES_PER_SQUARE = 30;
/** For each thread. */
const USUAL_JOBS = 40;
/** On a slow or busy machine it takes longer, rather than do less than this share of the jobs. */
const LEAST_SHARE_OF_JOBS = 0.25;
/** Runs grow longer as a board closes, but no further than for this open share. */
const LEAST_OPEN_SHARE = 0.01;
const FEWEST_STEPS = 3000;

const isSearched = oncePer((puzzle: Puzzle) => Searcher.takes(puzzle));

/** The natural logarithm of each run's estimate. */
export function sample(puzzle: Puzzle, { runs, seed, steps }: SampleJob): number[] {
  const runOnce = isSearched(puzzle) ? sampleTree : growOnce;
  return runs.map((run) => runOnce(puzzle, steps, seed, run));
}

/** `seconds` sizes the runs, and new ones start for `secondsLeft`. */
export function* sampleJobs(
  puzzle: Puzzle,
  seed: number,
  seconds: number,
  secondsLeft: number,
): Generator<SampleJob> {
  const threadSteps = seconds * STEPS_PER_SECOND;
  const leastRuns = fewestRuns(puzzle.rows.length);
  const usefulSteps = isSearched(puzzle)
    ? threadSteps / USUAL_JOBS
    : (SLIDES_PER_SQUARE * puzzle.rows.length ** 2) / Math.max(LEAST_OPEN_SHARE, openShare(puzzle));
  const steps = Math.max(FEWEST_STEPS, Math.min(usefulSteps, threadSteps / leastRuns));
  const runs = Math.max(1, Math.floor(threadSteps / USUAL_JOBS / steps));
  const jobSeconds = (runs * steps) / STEPS_PER_SECOND;
  const leastJobs = Math.max(leastRuns / runs, (LEAST_SHARE_OF_JOBS * seconds) / jobSeconds);
  const end = performance.now() + 1000 * (secondsLeft - jobSeconds / 2);
  for (let job = 0; job < leastJobs || performance.now() < end; job++)
    yield { runs: range(job * runs, runs), seed, steps };
}

/** In some of the rows. Only that share of the tries to slide can succeed. */
function openShare({ open }: Puzzle): number {
  const some = open.filter((_, row) => row % Math.ceil(open.length / 50) === 0);
  return open.length && some.flatMap(indicesOf).length / (some.length * open.length);
}
