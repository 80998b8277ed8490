// Finds one solution, or proves that there is none. The local search, the exact one and a quick
// refutation take turns. Turns are measured in work and not in time, so a seed gives the same
// solution on every machine.

import type { FullBoard, Solution } from "../../board/board.ts";
import { faultFinder } from "../../board/faults.ts";
import { puzzleOfRemainder } from "../../board/puzzle.ts";
import { completed, type Remainder, remainderOf } from "../../board/remainder.ts";
import type { Notify } from "../../work/work.ts";
import { MAX_SEARCHED_ROWS, Searcher } from "../search/searcher.ts";
import { LocalSearch } from "./local-search.ts";
import { refuting } from "./refutation.ts";

/** "none" is proved. "unknown" means that the time ran out, which proves nothing. */
export type Solved =
  | { readonly kind: "solution"; readonly solution: Solution }
  | { readonly kind: "none" }
  | { readonly kind: "unknown" };

type Finding = Solution | "none";

export const SECONDS_TO_SOLVE = 60;

/** Takes about as long as one advance of the exact search: under a millisecond. */
const TRIES_PER_TURN = 30_000;
/** Most boards that the exact search can decide at all take it fewer turns. Until then it gets most. */
const EARLY_TURNS = 2000;
const EARLY_TURNS_PER_LOCAL_TURN = 16;

/** Takes at least one turn. After "unknown" it may be called again. */
export function solvedWithin(turns: Generator<void, Solved>, seconds: number): Solved {
  const end = performance.now() + 1000 * seconds;
  for (;;) {
    const solved = turns.next().value;
    if (solved) return solved;
    if (performance.now() >= end) return { kind: "unknown" };
  }
}

/** Yields after each turn, until it knows. */
export function* solving(board: FullBoard, seed: number, notify?: Notify): Generator<void, Solved> {
  const remainder = remainderOf(board, notify);
  const finding = remainder ? yield* searching(remainder, seed) : "none";
  if (finding === "none") return { kind: "none" };
  const [fault] = faultFinder(board, 1)({ line: 1, size: board.size, columns: finding });
  if (fault)
    throw new Error(`the search gave a wrong solution, and it is withheld: ${fault.message}`);
  return { kind: "solution", solution: finding };
}

function* searching(remainder: Remainder, seed: number): Generator<void, Finding> {
  if (remainder.rows.length === 0) return remainder.given;
  const local = new LocalSearch(remainder, seed, TRIES_PER_TURN);
  const refutation = refuting(remainder, TRIES_PER_TURN);
  const exact = exactSearch(remainder, seed);
  for (let turn = 0; ; turn++) {
    const isLocalTurn = !exact || turn > EARLY_TURNS || turn % EARLY_TURNS_PER_LOCAL_TURN === 1;
    const finding = exact?.() ?? (isLocalTurn ? local.advance() : undefined);
    if (finding) return finding;
    if (refutation.next().value) return "none";
    yield;
  }
}

/** Returns what takes a turn, unless too much of the board is open. */
function exactSearch(remainder: Remainder, seed: number): (() => Finding | undefined) | undefined {
  const puzzle = remainder.rows.length <= MAX_SEARCHED_ROWS && puzzleOfRemainder(remainder);
  if (!puzzle || !Searcher.takes(puzzle)) return undefined;
  const searcher = new Searcher(puzzle);
  searcher.shuffle(seed);
  searcher.start();
  return () => {
    let solution: Solution | undefined;
    const hasMore = searcher.advance((bytes, first) => {
      solution ??= completed(puzzle, (row) => bytes[first + row]);
    });
    return solution ?? (hasMore ? undefined : "none");
  };
}
