import { coreCount } from "#platform";
import type { Puzzle } from "../board/puzzle.ts";
import { InvalidInputError } from "../errors.ts";
import { METHODS, type MethodName } from "../methods/index.ts";
import type { Plan } from "../methods/method.ts";
import { searchCost } from "../methods/search/cost.ts";
import { onCallingThread } from "./calling-thread.ts";
import type { Executor } from "./executor.ts";
import type { CountOptions } from "./options.ts";
import { chosenMethod, isPartial, selectedChunks } from "./selection.ts";
import type { Store } from "./store.ts";
import { puzzleIn, type Subject, subjectOf } from "./subject.ts";
import { Tally } from "./tally.ts";
import { FIND_ONE } from "./validate.ts";

/** Starting a worker takes about 30 ms, so each must have more work than that. */
const MIN_SECONDS_PER_WORKER = 0.05;
/** Below this, starting workers and warming them up takes longer than they save. */
const MIN_SECONDS_FOR_WORKERS = 0.2;
/** A lone worker speeds nothing up. It starts only to keep a long count off the event loop. */
const MIN_SECONDS_FOR_LONE_WORKER = 0.5;
/** On larger boards a single row set can take seconds, whatever its modelled cost. */
const MAX_ROWS_ON_CALLING_THREAD = 20;
/** A count shorter than this will not last long enough to be autosaved, even on a slow machine. */
const MIN_SECONDS_FOR_AUTOSAVE = 1;
const SECONDS_PER_YEAR = 365 * 86_400;
const MOST_CORE_YEARS = 100;

/** Plans a valid count, hands its jobs to an executor, and adds up what comes back. */
export async function run(puzzle: Puzzle, options: CountOptions): Promise<bigint> {
  const { queue, checkpoint, autosave, signal } = options;
  signal?.throwIfAborted();

  const method = (await savedMethod(puzzle, options)) ?? chosenMethod(puzzle, options);
  const subject = subjectOf(puzzle, method);
  const chunks = selectedChunks(subject, options);
  const mustStore = Boolean(checkpoint ?? queue);
  const remote = queue
    ? await (await import("#stores")).openQueue(queue, chunks, options)
    : undefined;
  let store: Store | undefined;
  try {
    const threads = options.threads ?? remote?.threads ?? coreCount();
    let plan = METHODS[method].plan(puzzle, { chunks, threads, mayMerge: !mustStore });
    // The empty board has a limit of its own, on n.
    if (!puzzle.isEmpty || method === "search") checkFeasible(plan.cost);
    if (
      mustStore ||
      (autosave && METHODS[method].pieces && plan.cost >= MIN_SECONDS_FOR_AUTOSAVE)
    ) {
      store = await (await import("#stores")).openStore(subject, chunks, options);
    }
    if (store?.isDone)
      plan = METHODS[method].plan(puzzle, { chunks, threads, isDone: store.isDone });
    const execute = remote?.execute ?? (await localExecutor(subject, plan.cost, threads));
    return await runPlan(subject, plan, execute, store, options);
  } finally {
    remote?.close();
    await store?.close();
  }
}

async function runPlan(
  subject: Subject,
  { cost, jobs }: Plan,
  execute: Executor,
  store: Store | undefined,
  { signal, onProgress }: CountOptions,
): Promise<bigint> {
  const tally = new Tally(cost, store?.before);
  onProgress?.(tally.progress());
  await execute({
    task: "count",
    subject,
    jobs,
    signal,
    record(job, counted) {
      if (counted.sums.length !== job.pieces.length) {
        throw new Error(
          `a job of ${job.pieces.length} pieces came back with ${counted.sums.length} sums`,
        );
      }
      if (job.pieces.length === 0) return;
      const sums = store ? store.add(job, counted) : counted.sums;
      tally.add(sums, (job.cost * sums.length) / job.pieces.length);
      onProgress?.(tally.progress());
    },
  });
  store?.finish();
  onProgress?.(tally.progress(true));
  return tally.total;
}

/** Saved work keeps its method, even if this release would choose the other. */
async function savedMethod(puzzle: Puzzle, options: CountOptions): Promise<MethodName | undefined> {
  const { method, checkpoint, autosave } = options;
  if (method || puzzle.isEmpty || isPartial(options)) return undefined;
  const mayBeSaved = checkpoint ?? (autosave && searchCost(puzzle) >= MIN_SECONDS_FOR_AUTOSAVE);
  return mayBeSaved ? (await import("#stores")).savedEngine(puzzle, options) : undefined;
}

export function checkFeasible(cost: number): void {
  const years = cost / SECONDS_PER_YEAR;
  if (years <= MOST_CORE_YEARS) return;
  throw new InvalidInputError(
    `this count could never finish: it is estimated at ${Number(years.toPrecision(1)).toExponential()} core-years, and the limit is ${MOST_CORE_YEARS}. ${FIND_ONE}`,
  );
}

export async function localExecutor(
  subject: Subject,
  cost: number,
  threads: number,
): Promise<Executor> {
  const workers = Math.max(1, Math.min(threads, Math.floor(cost / MIN_SECONDS_PER_WORKER)));
  const isShort = cost < (workers === 1 ? MIN_SECONDS_FOR_LONE_WORKER : MIN_SECONDS_FOR_WORKERS);
  const mayBlock =
    subject.method === "split" && puzzleIn(subject).rows.length > MAX_ROWS_ON_CALLING_THREAD;
  if (isShort && !mayBlock) return onCallingThread;
  const { onWorkers } = await import("./worker-pool.ts");
  return onWorkers(workers);
}
