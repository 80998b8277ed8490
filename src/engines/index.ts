// Every engine by name.

import type { Puzzle } from "../board/puzzle.ts";
import { decodePuzzle } from "../board/puzzle-code.ts";
import type { Subject } from "../work/subject.ts";
import type { Engine, SyncEngine } from "../work/work.ts";
import { boxes } from "./boxes/index.ts";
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
