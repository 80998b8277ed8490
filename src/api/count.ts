// The path of a count: choose its engine, run it, and check its total.

import { adviceOnLarge } from "../board/board.ts";
import { InvalidInputError } from "../errors.ts";
import { insistOnTotal } from "../published.ts";
import { describeDuration } from "../reports/amounts.ts";
import type { Estimate } from "../reports/estimate.ts";
import { type RunOptions, run } from "../run/runner.ts";
import { isEveryChunk } from "../work/subject.ts";
import type { Task } from "../work/work.ts";
import { chooseTask, noteFasterEngine } from "./choose.ts";
import type { CountOptions } from "./options.ts";
import { isSaved, runSaving } from "./saved-run.ts";
import type { Request } from "./validate.ts";

const MOST_CORE_YEARS = 100;
const SECONDS_PER_YEAR = 365 * 86_400;

export async function runCount(request: Request): Promise<bigint> {
  const [total] = await runTask(await chooseTask(request), request.options);
  return total;
}

export async function estimateCount(request: Request): Promise<Estimate> {
  const task = await chooseTask(request);
  noteFasterEngine(task, request.options);
  return (await import("../run/estimate.ts")).runEstimate(task, request.options);
}

/** A task that is not summed by chunk is a count of solutions. */
export function runTask(task: Task, given: CountOptions, isByChunk = false): Promise<bigint[]> {
  checkFeasible(task);
  async function runAndCheck(options: CountOptions & RunOptions): Promise<bigint[]> {
    noteFasterEngine(task, options);
    const totals = await run(task, { ...options, isByChunk });
    const { puzzle, engine, chunks } = task;
    if (puzzle.isEmpty && !isByChunk && isEveryChunk(puzzle, engine, chunks))
      insistOnTotal(puzzle.n, totals[0], options.onNotice);
    return totals;
  }
  return isSaved(task, given) ? runSaving(task, given, runAndCheck) : runAndCheck(given);
}

function checkFeasible({ puzzle, plan }: Task): void {
  if (plan.cost <= MOST_CORE_YEARS * SECONDS_PER_YEAR) return;
  throw new InvalidInputError(
    `this count could never finish: it is estimated at ${describeDuration(plan.cost)} of core time, and the limit is ${MOST_CORE_YEARS} years`,
    adviceOnLarge(puzzle.rows.length),
  );
}
