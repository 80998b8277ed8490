// Estimates a count's time from a random sample of its jobs. Jobs are drawn in proportion to their
// modelled cost, so the mean of time over cost, times the plan's cost, is the whole time.

import { cpuSeconds, localThreads, yieldToEventLoop } from "#platform";
import { delayOf } from "../delays.ts";
import type { Estimate } from "../reports/estimate.ts";
import { marginOfError, meanOf } from "../statistics.ts";
import { endsWithin } from "../work/abort.ts";
import type { Job, Task } from "../work/work.ts";
import { type RunOptions, run } from "./runner.ts";
import { onWorkers } from "./worker-pool.ts";

/** A count this short is simply timed. */
const LONGEST_TIMED_SECONDS = 2;
const FEWEST_SAMPLES = 4;
/** The least relative error to admit to: a machine's speed drifts, and thinning has its bias. */
const LEAST_ERROR = 0.1;

export async function runEstimate(
  task: Task,
  options: Pick<RunOptions, "threads" | "signal">,
): Promise<Estimate> {
  const threads = localThreads(options.threads, task.plan.bytesPerThread);
  const { cost } = task.plan;
  const method = task.engine.name;

  if (cost / threads < LONGEST_TIMED_SECONDS) {
    const startedAt = performance.now();
    const shareOfCores = watchCores();
    const deadline = 1.5 * LONGEST_TIMED_SECONDS;
    if (await endsWithin(deadline, options.signal, (signal) => run(task, { threads, signal }))) {
      const seconds = (performance.now() - startedAt) / 1000;
      return { method, ...withRange(seconds, 0, threads, shareOfCores(seconds * threads)) };
    }
  }

  await yieldToEventLoop();
  const draws = (await task.engine.sampler?.(task.puzzle))?.randomJobs(task.chunks) ?? [];
  await yieldToEventLoop();
  const ratios: number[] = [];
  const shareOfCores = watchCores();
  let threadSeconds = 0;
  await onWorkers("time", threads, {
    task,
    jobs: forSomeSeconds(draws),
    signal: options.signal,
    record(job, { seconds, secondsSpent }) {
      ratios.push(seconds / job.cost);
      threadSeconds += secondsSpent;
    },
  });
  const mean = meanOf(ratios);
  const [seconds, error] = [(mean * cost) / threads, marginOfError(ratios) / mean];
  return { method, ...withRange(seconds, error, threads, shareOfCores(threadSeconds)) };
}

/** Tells later for what share of their time the threads had a core, which on a busy machine is less than 1. */
function watchCores(): (threadSeconds: number) => number {
  const before = cpuSeconds() ?? 0;
  return (threadSeconds) => Math.min(1, ((cpuSeconds() ?? Infinity) - before) / threadSeconds);
}

function* forSomeSeconds(jobs: Iterable<Job>): Generator<Job> {
  const end = performance.now() + delayOf("sampling");
  let drawn = 0;
  for (const job of jobs) {
    if (drawn++ >= FEWEST_SAMPLES && performance.now() > end) return;
    yield job;
  }
}

function withRange(
  seconds: number,
  samplingError: number,
  threads: number,
  shareOfCores: number,
): Omit<Estimate, "method"> {
  const factor = 1 + Math.hypot(samplingError, LEAST_ERROR);
  return {
    seconds,
    lowSeconds: seconds / factor,
    highSeconds: seconds * factor,
    threads,
    coreSeconds: seconds * threads * shareOfCores,
  };
}
