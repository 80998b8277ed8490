// The one place where a request's engine is chosen.

import { formerReadings } from "../board/former-readings.ts";
import { fasterEngine, fasterOf, fastestCount } from "../engines/choice.ts";
import { type Engines, NUMBERED_ENGINES } from "../engines/index.ts";
import { isPartial, subjectOf } from "../work/subject.ts";
import { type Engine, planned, type Task } from "../work/work.ts";
import type { CountOptions } from "./options.ts";
import { isSaved } from "./saved-run.ts";
import { checkCount, type Request } from "./validate.ts";

/**
 * Takes the one that the request fixes, else that of its saved work,
 * even if this release would choose the other, else the faster.
 */
export async function chooseTask(
  request: Request,
  engines: Engines = NUMBERED_ENGINES,
): Promise<Task> {
  const { puzzle, engine, chunks, options, needsNumbering } = request;
  options.signal?.throwIfAborted();
  const fresh = engine
    ? planned(puzzle, engine, chunks)
    : needsNumbering
      ? fasterOf(puzzle, engines)
      : fastestCount(puzzle);
  if (!isSaved(fresh, options)) return fresh;

  const candidates = new Set([fresh.engine, ...Object.values(engines)]);
  const [saved, other] = await enginesOfSavedWork(request, candidates);
  // An engine of `squares` has another name than its method.
  const [otherMethod] = Object.entries(engines).find(([, one]) => one === other) ?? [];
  if (otherMethod)
    options.onNotice?.(`--method ${otherMethod} resumes other saved work on this count`);
  if (saved === fresh.engine) return fresh;
  if (saved) {
    // Any other choice rests on an estimate, or gains little.
    if (fresh.engine.numbering?.isForEmptyBoards)
      options.onNotice?.(
        `the saved work is by ${saved.name}; a new count with --method ${fresh.engine.name} is faster`,
      );
    return planned(puzzle, saved, chunks);
  }
  return (engines === NUMBERED_ENGINES && (await taskOfFormerReading(request))) || fresh;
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
    const [saved] = await enginesOfSavedWork(former, Object.values(NUMBERED_ENGINES), true);
    if (!saved) continue;
    options.onNotice?.(
      "the saved work has row 0 of this file at the bottom, so this count does too",
    );
    return planned(former.puzzle, saved, former.chunks);
  }
}

async function enginesOfSavedWork(
  { puzzle, engine, chunks, options }: Request,
  candidates: Iterable<Engine>,
  onlyVersion1 = false,
): Promise<Engine[]> {
  const { hasSavedWork } = await import("#saving");
  const found: Engine[] = [];
  for (const candidate of engine ? [engine] : candidates) {
    if (!candidate.numbering) continue;
    if (await hasSavedWork(subjectOf(puzzle, candidate), chunks, options, onlyVersion1))
      found.push(candidate);
  }
  return found;
}

export function noteFasterEngine({ puzzle, engine }: Task, options: CountOptions): void {
  if (!isPartial(options) || options.method || !options.onNotice) return;
  const faster = fasterEngine(puzzle);
  if (faster === engine) return;
  options.onNotice(
    `the parts of this board are counted by ${engine.name}; --method ${faster.name} may be faster, if you choose it for every part`,
  );
}
