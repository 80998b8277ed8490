// Which method counts a puzzle, unless the caller names one.

import { firstBits, indicesOf, type Puzzle } from "../board/puzzle.ts";
import type { Engine, MethodName } from "./index.ts";
import { searchCost } from "./search/cost.ts";
import { split } from "./split/index.ts";

/** Below this size, setting up `split` takes longer than all of `mirror`. */
const SPLIT_FROM_N = 12;
/** What `split` takes on top of its modelled cost, mostly for V8 to optimize its kernel. */
const SPLIT_START_SECONDS = 0.005;

export function fastestMethod(puzzle: Puzzle): MethodName {
  return puzzle.isEmpty && puzzle.n < SPLIT_FROM_N ? "mirror" : fastestEngine(puzzle);
}

export function fastestEngine(puzzle: Puzzle): Engine {
  if (puzzle.isEmpty) return "split";
  return cheaperEngine(puzzle, () => split.plan(puzzle, { threads: 1 }).cost);
}

/** `splitCost` is asked only if it matters: working it out takes longer than a short search. */
export function cheaperEngine(puzzle: Puzzle, splitCost: () => number): Engine {
  const lead = puzzle.n > split.maxN ? 0 : searchCost(puzzle) - SPLIT_START_SECONDS;
  return lead > 0 && lead > splitCost() ? "split" : "search";
}

/**
 * Each engine has chunks of its own, so parts add up only if the same one counts them all, on any
 * machine and in any release. This rule therefore uses no estimate, and never changes.
 */
export function engineForParts({ n, open }: Puzzle): Engine {
  const squares = open.flatMap(indicesOf).length;
  const hasDeadLine =
    open.includes(0n) || open.reduce((all, row) => all | row, 0n) !== firstBits(open.length);
  return n <= split.maxN && !hasDeadLine && 3 * squares >= 2 * open.length ** 2
    ? "split"
    : "search";
}
