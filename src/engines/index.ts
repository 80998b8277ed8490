// Every counter by name, and the choice among them.

import { hasDeadLine, indicesOf, type Puzzle } from "../board/puzzle.ts";
import { decodePuzzle } from "../board/puzzle-code.ts";
import type { Subject } from "../work/subject.ts";
import { type Counter, planned, type SyncCounter, type Task } from "../work/work.ts";
import { boxes } from "./boxes/index.ts";
import { fewRows, hasFewRows } from "./few-rows.ts";
import { search } from "./search/index.ts";
import { split } from "./split/index.ts";
import { squaresBySearch } from "./squares/by-search.ts";
import { squaresBySplit } from "./squares/by-split.ts";
import { TEACHING_METHODS } from "./teaching/index.ts";
import { turns } from "./turns.ts";

/** The methods whose work can be saved and shared out. */
export const ENGINES = { search, split, boxes };
export type Engine = keyof typeof ENGINES;
export type EngineForAnyBoard = Exclude<Engine, "boxes">;
/** The ways to count one thing: solutions, or those on each square. */
export type Counters = Record<EngineForAnyBoard, SyncCounter>;

// Marked as pure, so that a bundle that does not count leaves out the kernels.
export const METHODS = /* @__PURE__ */ (() => ({ ...TEACHING_METHODS, ...ENGINES }))();
export type MethodName = keyof typeof METHODS;
/** Every method, slowest first on an empty board. */
export const METHOD_NAMES: readonly MethodName[] = /* @__PURE__ */ Object.freeze(
  /* @__PURE__ */ Object.keys(METHODS) as MethodName[],
);

/** For each engine, the counter of the solutions on each square. */
export const SQUARE_COUNTERS = { search: squaresBySearch, split: squaresBySplit };

function allCounters(): Counter[] {
  return [...Object.values(METHODS), ...Object.values(SQUARE_COUNTERS), turns];
}

/** Below this size, setting up `split` takes longer than all of `mirror`. */
const SPLIT_FROM_N = 12;
/** From this size on, `boxes` counts an empty board sooner than `split`. */
const BOXES_FROM_N = 22;
/** What `split` takes on top of its modelled cost, mostly for V8 to optimize its kernel. */
const SPLIT_START_SECONDS = 0.005;

export function counterNamed(name: string): Counter | undefined {
  return allCounters().find((counter) => counter.name === name);
}

/** Undefined unless this release can count the subject, which may come from anywhere. */
export function readSubject({
  n,
  board,
  method,
}: Subject): { puzzle: Puzzle; counter: Counter } | undefined {
  const counter = allCounters().find(
    ({ numbering }) => numbering?.name === method && n <= numbering.maxN,
  );
  const puzzle = counter && decodePuzzle(n, board);
  if (!puzzle || (counter.numbering?.isForEmptyBoards && !puzzle.isEmpty)) return undefined;
  return { puzzle, counter };
}

/** The same, but only for a count of solutions: not for `squares` or the symmetric search. */
export function readCount(subject: Subject): ReturnType<typeof readSubject> {
  return Object.hasOwn(ENGINES, subject.method) ? readSubject(subject) : undefined;
}

/** A whole count by the method that is soonest done, whether or not it can be saved. */
export function fastestCount(puzzle: Puzzle): Task<SyncCounter> {
  if (puzzle.isEmpty && puzzle.n < SPLIT_FROM_N) return planned(puzzle, METHODS.mirror);
  return hasFewRows(puzzle) ? planned(puzzle, fewRows) : fasterOf(puzzle, ENGINES);
}

/** Plans nothing for an empty board. */
export function fasterEngine(puzzle: Puzzle): SyncCounter {
  return puzzle.isEmpty ? engineForEmpty(puzzle.n) : fasterOf(puzzle, ENGINES).counter;
}

function engineForEmpty(n: number): SyncCounter {
  return n < BOXES_FROM_N ? split : boxes;
}

/** The split is planned only if it matters, since that takes longer than a short search. */
export function fasterOf(puzzle: Puzzle, counters: Counters): Task<SyncCounter> {
  if (puzzle.isEmpty && counters === ENGINES) return planned(puzzle, engineForEmpty(puzzle.n));
  const bySearch = planned(puzzle, counters.search);
  const lead = puzzle.n > split.numbering.maxN ? 0 : bySearch.plan.cost - SPLIT_START_SECONDS;
  const bySplit = lead > 0 ? planned(puzzle, counters.split) : undefined;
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
