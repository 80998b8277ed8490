import type { Puzzle } from "../board/puzzle.ts";
import { addUp, type Sampler } from "./method.ts";
import { search } from "./search/index.ts";
import { split } from "./split/index.ts";
import { TEACHING_METHODS } from "./teaching.ts";

export const METHODS = { ...TEACHING_METHODS, search, split };

export type MethodName = keyof typeof METHODS;

/** Every method, slowest first on an empty board. */
export const METHOD_NAMES: readonly MethodName[] = Object.freeze(
  Object.keys(METHODS) as MethodName[],
);

/** The methods that take any board, and whose work can be saved and shared out. */
export const ENGINES = ["search", "split"] as const;
export type Engine = (typeof ENGINES)[number];

/** The whole count, blocking the calling thread. */
export function sumAll(puzzle: Puzzle, name: MethodName): bigint {
  const method = METHODS[name];
  const { jobs } = method.plan(puzzle, { threads: 1, mergeBelow: Infinity });
  return addUp(Array.from(jobs, ({ pieces }) => addUp(method.countPieces(puzzle, pieces))));
}

export function samplerOf(puzzle: Puzzle, method: MethodName): Promise<Sampler> {
  const sampler = METHODS[method].sampler?.(puzzle);
  if (!sampler) throw new Error(`${method} has no estimates`);
  return sampler;
}
