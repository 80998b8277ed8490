import { indicesOf, type Puzzle } from "../board/puzzle.ts";
import { addUp, type Sampler } from "./method.ts";
import { searchCost } from "./search/cost.ts";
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

/** Below this size, setting up `split` takes longer than all of `mirror`. */
const SPLIT_FROM_N = 12;
/** What `split` takes on top of its modelled cost, mostly for V8 to optimize its kernel. */
const SPLIT_START_SECONDS = 0.005;

export function fastestMethod(puzzle: Puzzle): MethodName {
  return puzzle.isEmpty && puzzle.n < SPLIT_FROM_N ? "mirror" : fastestEngine(puzzle);
}

export function fastestEngine(puzzle: Puzzle): Engine {
  if (puzzle.isEmpty) return "split";
  return fasterEngine(puzzle, () => split.plan(puzzle, { threads: 1 }).cost);
}

/** `splitCost` is asked only if it matters: working it out takes longer than a short search. */
export function fasterEngine(puzzle: Puzzle, splitCost: () => number): Engine {
  const lead = puzzle.n > split.maxN ? 0 : searchCost(puzzle) - SPLIT_START_SECONDS;
  return lead > 0 && lead > splitCost() ? "split" : "search";
}

/**
 * Each engine has chunks of its own, so parts add up only if the same one counts them all, on any
 * machine and in any release. This rule therefore uses no estimate, and never changes.
 */
export function engineForParts({ n, open }: Puzzle): Engine {
  const squares = open.flatMap(indicesOf).length;
  return n <= split.maxN && 3 * squares >= 2 * open.length ** 2 ? "split" : "search";
}

/** The whole count, blocking the calling thread. */
export function sumAll(puzzle: Puzzle, name: MethodName): bigint {
  const method = METHODS[name];
  const { jobs } = method.plan(puzzle, { threads: 1 });
  return addUp(Array.from(jobs, ({ pieces }) => addUp(method.countPieces(puzzle, pieces))));
}

export function samplerOf(puzzle: Puzzle, method: MethodName): Promise<Sampler> {
  const sampler = METHODS[method].sampler?.(puzzle);
  if (!sampler) throw new Error(`${method} has no estimates`);
  return sampler;
}
