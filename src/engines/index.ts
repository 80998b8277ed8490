// Every engine by name, and the choice among them.

import { hasDeadLine, indicesOf, type Puzzle } from "../board/puzzle.ts";
import { decodePuzzle } from "../board/puzzle-code.ts";
import type { Subject } from "../work/subject.ts";
import { type Engine, planned, type SyncEngine, type Task } from "../work/work.ts";
import { boxes } from "./boxes/index.ts";
import { fewRows, hasFewRows } from "./few-rows.ts";
import { search } from "./search/index.ts";
import { split } from "./split/index.ts";
import { squaresBySearch } from "./squares/by-search.ts";
import { squaresBySplit } from "./squares/by-split.ts";
import { TEACHING_METHODS } from "./teaching/index.ts";
import { turns } from "./turns.ts";

/** Those of a count whose work can be saved and shared out. */
export const NUMBERED_ENGINES = { search, split, boxes };
export type EngineName = keyof typeof NUMBERED_ENGINES;
export type EngineForAnyBoard = Exclude<EngineName, "boxes">;
/** The ways to count one thing: solutions, or those on each square. */
export type Engines = Record<EngineForAnyBoard, SyncEngine>;

// Those of a count, by the names that `method` takes.
// Marked as pure, so that a bundle that does not count leaves out the kernels.
export const METHODS = /* @__PURE__ */ (() => ({ ...TEACHING_METHODS, ...NUMBERED_ENGINES }))();
export type MethodName = keyof typeof METHODS;
/** Every method, slowest first on an empty board. */
export const METHOD_NAMES: readonly MethodName[] = /* @__PURE__ */ Object.freeze(
  /* @__PURE__ */ Object.keys(METHODS) as MethodName[],
);

/** Those of `squares`, by the names that its `method` takes. */
export const SQUARE_ENGINES = { search: squaresBySearch, split: squaresBySplit };

function allEngines(): Engine[] {
  return [...Object.values(METHODS), ...Object.values(SQUARE_ENGINES), turns];
}

/** Below this size, setting up `split` takes longer than all of `mirror`. */
const SPLIT_FROM_N = 12;
/** From this size on, `boxes` counts an empty board sooner than `split`. */
const BOXES_FROM_N = 22;
/** What `split` takes on top of its modelled cost, mostly for V8 to optimize its kernel. */
const SPLIT_START_SECONDS = 0.005;

export function engineNamed(name: string): Engine | undefined {
  return allEngines().find((engine) => engine.name === name);
}

/** Undefined unless this release can count the subject, which may come from anywhere. */
export function readSubject({
  n,
  board,
  method,
}: Subject): { puzzle: Puzzle; engine: Engine } | undefined {
  const engine = allEngines().find(
    ({ numbering }) => numbering?.name === method && n <= numbering.maxN,
  );
  const puzzle = engine && decodePuzzle(n, board);
  if (!puzzle || (engine.numbering?.isForEmptyBoards && !puzzle.isEmpty)) return undefined;
  return { puzzle, engine };
}

/** The same, but only for a count of solutions: not for `squares` or the symmetric search. */
export function readCount(subject: Subject): ReturnType<typeof readSubject> {
  return Object.hasOwn(NUMBERED_ENGINES, subject.method) ? readSubject(subject) : undefined;
}

/** A whole count by the method that is soonest done, whether or not it can be saved. */
export function fastestCount(puzzle: Puzzle): Task<SyncEngine> {
  if (puzzle.isEmpty && puzzle.n < SPLIT_FROM_N) return planned(puzzle, METHODS.mirror);
  return hasFewRows(puzzle) ? planned(puzzle, fewRows) : fasterOf(puzzle, NUMBERED_ENGINES);
}

/** Plans nothing for an empty board. */
export function fasterEngine(puzzle: Puzzle): SyncEngine {
  return puzzle.isEmpty ? engineForEmpty(puzzle.n) : fasterOf(puzzle, NUMBERED_ENGINES).engine;
}

function engineForEmpty(n: number): SyncEngine {
  return n < BOXES_FROM_N ? split : boxes;
}

/** The split is planned only if it matters, since that takes longer than a short search. */
export function fasterOf(puzzle: Puzzle, engines: Engines): Task<SyncEngine> {
  if (puzzle.isEmpty && engines === NUMBERED_ENGINES)
    return planned(puzzle, engineForEmpty(puzzle.n));
  const bySearch = planned(puzzle, engines.search);
  const lead = puzzle.n > split.numbering.maxN ? 0 : bySearch.plan.cost - SPLIT_START_SECONDS;
  const bySplit = lead > 0 ? planned(puzzle, engines.split) : undefined;
  return bySplit && lead > bySplit.plan.cost ? bySplit : bySearch;
}

/**
 * Each engine has chunks of its own, so parts add up only if the same one counts them all, on any
 * machine and in any release. This rule therefore uses no estimate, and never changes.
 */
export function engineForParts({ n, open }: Puzzle): EngineForAnyBoard {
  const squares = open.flatMap(indicesOf).length;
  return n <= split.numbering.maxN && !hasDeadLine(open) && 3 * squares >= 2 * open.length ** 2
    ? "split"
    : "search";
}
