// Which engine counts a puzzle soonest, and which one counts its parts.

import { hasDeadLine, indicesOf, type Puzzle } from "../board/puzzle.ts";
import { planned, type SyncEngine, type Task } from "../work/work.ts";
import { boxes } from "./boxes/index.ts";
import { fewRows, hasFewRows } from "./few-rows.ts";
import { type EngineForAnyBoard, type Engines, METHODS, NUMBERED_ENGINES } from "./index.ts";
import { split } from "./split/index.ts";

/** Below this size, setting up `split` takes longer than all of `mirror`. */
const SPLIT_FROM_N = 12;
/** From this size on, `boxes` counts an empty board sooner than `split`. */
const BOXES_FROM_N = 22;
/** What `split` takes on top of its modelled cost, mostly for V8 to optimize its kernel. */
const SPLIT_START_SECONDS = 0.005;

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
