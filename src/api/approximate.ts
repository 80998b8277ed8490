// About how many solutions a board has: its exact count if the time allows, else a sample's range.

import { localThreads } from "#platform";
import { hasDeadLine, type Puzzle } from "../board/puzzle.ts";
import { encodePuzzle } from "../board/puzzle-code.ts";
import { fastestCount } from "../engines/choice.ts";
import { DEFAULT_SECONDS, sampleJobs } from "../engines/large/approximation.ts";
import { rangeOf } from "../engines/large/range.ts";
import { Searcher } from "../engines/search/searcher.ts";
import { split } from "../engines/split/index.ts";
import type { Approximation } from "../reports/approximation.ts";
import type { Progress } from "../reports/progress.ts";
import { onThreads } from "../run/worker-pool.ts";
import { endsWithin } from "../work/abort.ts";
import { runTask } from "./count.ts";
import type { ApproximateOptions } from "./options.ts";

/** A count is tried if its modelled time is up to so many times the time allowed. */
const MOST_OVERRUN_TRIED = 2;
/** After this share of the time, a count whose pace says that it will be late is given up. */
const SHARE_TO_JUDGE_PACE = 0.2;
const MOST_LATENESS = 1.2;
/** However little is allowed, a tiny board gets the time to be counted. */
const LEAST_SECONDS = 0.1;
/** The sample gets at least this share of the time, even after a count that used it all. */
const LEAST_SHARE_FOR_SAMPLE = 0.25;

export async function runApproximate(
  puzzle: Puzzle,
  options: ApproximateOptions,
): Promise<Approximation> {
  options.signal?.throwIfAborted();
  const { onProgress } = options;
  const seconds = Math.max(LEAST_SECONDS, options.seconds ?? DEFAULT_SECONDS);
  const startedAt = performance.now();
  const elapsed = (): number => (performance.now() - startedAt) / 1000;
  const report = (done = Math.min(0.99, elapsed() / seconds)): void =>
    onProgress?.({ done, secondsElapsed: elapsed(), secondsLeft: (1 - done) * seconds });

  const timed = { ...options, seconds, onAdvance: () => report() };
  report();
  const count = await countInTime(puzzle, timed);
  const secondsLeft = Math.max(seconds - elapsed(), LEAST_SHARE_FOR_SAMPLE * seconds);
  const result: Approximation =
    count === undefined ? await sampleCount(puzzle, timed, secondsLeft) : { kind: "exact", count };
  report(1);
  return result;
}

type Timed = ApproximateOptions & { readonly seconds: number; onAdvance?(): void };

async function countInTime(
  puzzle: Puzzle,
  { seconds, threads, signal, onAdvance }: Timed,
): Promise<bigint | undefined> {
  if (hasDeadLine(puzzle.open)) return 0n;
  const isCountable = puzzle.isEmpty
    ? puzzle.n <= split.numbering.maxN
    : puzzle.rows.length === 0 || Searcher.takes(puzzle);
  if (!isCountable) return undefined;
  const task = fastestCount(puzzle);
  if (task.plan.cost / localThreads(threads) > MOST_OVERRUN_TRIED * seconds) return undefined;
  let count: bigint | undefined;
  await endsWithin(seconds, signal, async (signal, giveUp) => {
    function watchPace(progress: Progress): void {
      const { secondsElapsed, secondsLeft = 0 } = progress;
      if (
        secondsElapsed > SHARE_TO_JUDGE_PACE * seconds &&
        secondsElapsed + secondsLeft > MOST_LATENESS * seconds
      )
        giveUp();
      onAdvance?.();
    }
    [count] = await runTask(task, { threads, signal, onProgress: watchPace });
  });
  return count;
}

export async function sampleCount(
  puzzle: Puzzle,
  options: Timed,
  secondsLeft = options.seconds,
): Promise<Approximation> {
  const { seconds, seed = 0, threads, signal, onAdvance } = options;
  const code = { n: puzzle.n, board: encodePuzzle(puzzle) };
  const logarithms: number[] = [];
  await onThreads(localThreads(threads), {
    jobs: sampleJobs(puzzle, seed, seconds, secondsLeft),
    signal,
    perform: (thread, job) => thread.sample(code, job),
    record({ runs }, found) {
      for (const [at, run] of runs.entries()) logarithms[run] = found[at];
      onAdvance?.();
    },
  });
  const runs = logarithms.length;
  const range = rangeOf(logarithms, puzzle.rows.length);
  if (!range)
    return { kind: "unknown", runs, runsThatFoundOne: logarithms.filter(Number.isFinite).length };
  const [log10, lowLog10, highLog10] = [range.middle, range.low, range.high].map(
    (logarithm) => logarithm / Math.LN10,
  );
  return { kind: "range", log10, lowLog10, highLog10, runs };
}
