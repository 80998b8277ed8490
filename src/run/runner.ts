import { localThreads } from "#platform";
import { type Puzzle, upsideDown } from "../board/puzzle.ts";
import { engineForParts } from "../methods/choice.ts";
import { ENGINES, METHODS, type MethodName } from "../methods/index.ts";
import type { Plan } from "../methods/method.ts";
import { searchCost } from "../methods/search/cost.ts";
import { guardingNotices } from "./abort.ts";
import type { Executor } from "./executor.ts";
import { checkFeasible } from "./feasible.ts";
import { localExecutor } from "./local-executor.ts";
import type { CountOptions } from "./options.ts";
import { chosenMethod, isPartial, selectedChunks } from "./selection.ts";
import type { Store } from "./store.ts";
import { type Subject, subjectOf } from "./subject.ts";
import { Tally } from "./tally.ts";

/** A count shorter than this will not last long enough to be autosaved, even on a slow machine. */
const MIN_SECONDS_FOR_AUTOSAVE = 1;

/** Plans a valid count, hands its jobs to an executor, and adds up what comes back. */
export function run(puzzle: Puzzle, options: CountOptions): Promise<bigint> {
  return guardingNotices(options, (guarded) => runGuarded(puzzle, guarded));
}

async function runGuarded(given: Puzzle, options: CountOptions): Promise<bigint> {
  const { queue, checkpoint, autosave, signal } = options;
  signal?.throwIfAborted();

  const { puzzle, method = chosenMethod(puzzle, options) } = await resumable(given, options);
  const subject = subjectOf(puzzle, method);
  const chunks = selectedChunks(subject, options);
  const mayAutosave = autosave && METHODS[method].pieces;
  const storeFrom = (checkpoint ?? queue) ? 0 : mayAutosave ? MIN_SECONDS_FOR_AUTOSAVE : Infinity;
  const remote = queue
    ? await (await import("#stores")).openQueue(queue, chunks, options)
    : undefined;
  let store: Store | undefined;
  try {
    const threads = remote ? (options.threads ?? remote.threads) : localThreads(options.threads);
    let plan = METHODS[method].plan(puzzle, { chunks, threads, mergeBelow: storeFrom });
    // The empty board has a limit of its own, on n.
    if (!puzzle.isEmpty || method === "search") checkFeasible(plan.cost);
    if (plan.cost >= storeFrom) {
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
  onProgress?.(tally.progress(true));
  // Last, because the store lets go of the work once it is told that the count has succeeded.
  signal?.throwIfAborted();
  store?.finish();
  return tally.total;
}

/**
 * Saved work keeps its method, even if this release would choose the other. It may be on the board
 * upside down, as release 0.1.0 read completion files, which has as many solutions.
 */
async function resumable(
  puzzle: Puzzle,
  options: CountOptions,
): Promise<{ puzzle: Puzzle; method?: MethodName }> {
  const { checkpoint, queue, autosave } = options;
  if (
    puzzle.isEmpty ||
    !(checkpoint ?? queue ?? (autosave && searchCost(puzzle) >= MIN_SECONDS_FOR_AUTOSAVE))
  )
    return { puzzle };
  // The parts of the two differ, so a part is turned over only for a file that is asked for by name.
  const mayTurn = checkpoint || !isPartial(options);
  for (const one of mayTurn ? [puzzle, upsideDown(puzzle)] : [puzzle]) {
    const method = await savedWork(one, options);
    if (method) return { puzzle: one, method };
  }
  return { puzzle };
}

/** The method of the work that is saved for this count, if there is any. */
export async function savedWork(
  puzzle: Puzzle,
  options: CountOptions,
): Promise<MethodName | undefined> {
  const fixed = options.method ?? (isPartial(options) ? engineForParts(puzzle) : undefined);
  const { hasSavedWork } = await import("#stores");
  for (const method of fixed ? [fixed] : ENGINES) {
    const subject = subjectOf(puzzle, method);
    if (await hasSavedWork(subject, selectedChunks(subject, options), options)) return method;
  }
}
