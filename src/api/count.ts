// The path of a call: choose its counter, open its queue and its store, and run it.

import { adviceOnLarge } from "../board/board.ts";
import { formerReadings } from "../board/former-readings.ts";
import { delayOf } from "../delays.ts";
import type { Estimate } from "../describe.ts";
import { type Counters, ENGINES, fasterEngine, fasterOf, fastestCount } from "../engines/index.ts";
import { InvalidInputError } from "../errors.ts";
import { insistOnTotal } from "../published.ts";
import { type RunOptions, run } from "../run/runner.ts";
import { guardingNotices } from "../work/abort.ts";
import type { Store } from "../work/ledger.ts";
import { isEveryChunk, isPartial, subjectOf } from "../work/subject.ts";
import { type Counter, planned, type Task } from "../work/work.ts";
import type { CountOptions } from "./options.ts";
import { checkCount, type Request } from "./validate.ts";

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

/**
 * The one place where a counter is chosen: the one that the request fixes, else that of its saved
 * work, even if this release would choose the other, else the faster.
 */
export async function chooseTask(request: Request, engines: Counters = ENGINES): Promise<Task> {
  const { puzzle, counter, chunks, options, needsEngine } = request;
  options.signal?.throwIfAborted();
  const fresh = counter
    ? planned(puzzle, counter, chunks)
    : needsEngine
      ? fasterOf(puzzle, engines)
      : fastestCount(puzzle);
  if (!isSaved(fresh, options)) return fresh;

  const candidates = new Set([fresh.counter, ...Object.values(engines)]);
  const saved = await counterOfSavedWork(request, candidates);
  if (saved === fresh.counter) return fresh;
  if (saved) {
    // Any other choice rests on an estimate, or gains little.
    if (fresh.counter.numbering?.isForEmptyBoards)
      options.onNotice?.(
        `the saved work is by ${saved.name}; a new count with --method ${fresh.counter.name} is faster`,
      );
    return planned(puzzle, saved, chunks);
  }
  return (engines === ENGINES && (await taskOfFormerReading(request))) || fresh;
}

/** The one case in which saved work is on another board than the one that is asked for. */
async function taskOfFormerReading({ board, options }: Request): Promise<Task | undefined> {
  for (const reading of formerReadings(board)) {
    let former: Request;
    try {
      former = checkCount(reading, { ...options, onNotice: undefined });
    } catch {
      // It lacks a chunk that is asked for, say, and so was never counted.
      continue;
    }
    const saved = await counterOfSavedWork(former, Object.values(ENGINES), true);
    if (!saved) continue;
    options.onNotice?.(
      "the saved work has row 0 of this file at the bottom, so this count does too",
    );
    return planned(former.puzzle, saved, former.chunks);
  }
}

async function counterOfSavedWork(
  { puzzle, counter, chunks, options }: Request,
  candidates: Iterable<Counter>,
  onlyVersion1 = false,
): Promise<Counter | undefined> {
  const { hasSavedWork } = await import("#saving");
  for (const candidate of counter ? [counter] : candidates) {
    if (!candidate.numbering) continue;
    if (await hasSavedWork(subjectOf(puzzle, candidate), chunks, options, onlyVersion1))
      return candidate;
  }
}

/** A task that is not summed by chunk is a count of solutions. */
export function runTask(task: Task, given: CountOptions, isByChunk = false): Promise<bigint[]> {
  checkFeasible(task);
  async function runAndCheck(options: CountOptions & RunOptions): Promise<bigint[]> {
    noteFasterEngine(task, options);
    const totals = await run(task, { ...options, isByChunk });
    const { puzzle, counter, chunks } = task;
    if (puzzle.isEmpty && !isByChunk && isEveryChunk(puzzle, counter, chunks))
      insistOnTotal(puzzle.n, totals[0], options.onNotice);
    return totals;
  }
  if (!isSaved(task, given)) return runAndCheck(given);

  return guardingNotices(given, async (options) => {
    const { openQueue, openStore } = await import("#saving");
    const remote = options.queue ? await openQueue(options.queue, options.onNotice) : undefined;
    let store: Store | undefined;
    let totals: bigint[] | undefined;
    try {
      store = await openStore(task, options);
      const threads = options.threads ?? remote?.threads;
      const found = await runAndCheck({ ...options, threads, store, executor: remote?.execute });
      // A notice may have thrown. The store lets go of its work only if the caller gets the result.
      options.signal.throwIfAborted();
      totals = found;
      return totals;
    } finally {
      remote?.close();
      await store?.close(totals !== undefined);
    }
  });
}

/** Keeps the autosaves of several tasks until all of `job` has succeeded. */
export async function untilDone<T>(
  autosave: CountOptions["autosave"],
  job: (autosave: CountOptions["autosave"]) => Promise<T>,
): Promise<T> {
  if (autosave !== true) return job(autosave);
  const done: Promise<T> = Promise.resolve().then(() => job(done));
  // Awaited, so that the autosaves hear of the end before the caller does.
  return await done;
}

function isSaved({ counter, plan }: Task, { checkpoint, queue, autosave }: CountOptions): boolean {
  const isWorthSaving = autosave && counter.numbering && 1000 * plan.cost >= delayOf("worthSaving");
  return Boolean(checkpoint ?? queue ?? isWorthSaving);
}

function noteFasterEngine({ puzzle, counter }: Task, options: CountOptions): void {
  if (!isPartial(options) || options.method || !options.onNotice) return;
  const faster = fasterEngine(puzzle);
  if (faster === counter) return;
  options.onNotice(
    `the parts of this board are counted by ${counter.name}; --method ${faster.name} may be faster, if you choose it for every part`,
  );
}

function checkFeasible({ puzzle, plan }: Task): void {
  const years = plan.cost / SECONDS_PER_YEAR;
  if (years <= MOST_CORE_YEARS) return;
  throw new InvalidInputError(
    `this count could never finish: it is estimated at ${Number(years.toPrecision(1))} core-years, and the limit is ${MOST_CORE_YEARS}`,
    adviceOnLarge(puzzle.rows.length),
  );
}
