// Answers boards that are too small to share out, one after the other, on whichever thread calls it.

import type { FullBoard } from "../board/board.ts";
import { boardOfLine, idOf, parseBoardLine } from "../board/board-line.ts";
import { puzzleOf } from "../board/puzzle.ts";
import { fastestCount } from "../engines/choice.ts";
import { type Solved, solvedWithin, solving } from "../engines/large/solve.ts";
import { sumNow } from "../engines/planning.ts";
import { InvalidInputError } from "../errors.ts";
import { insistOnTotal } from "../published.ts";
import type { Approximation } from "../reports/approximation.ts";

/** What each question gives for one board. */
export interface Results {
  readonly count: { readonly count: bigint };
  readonly solve: Solved;
  readonly approximate: Approximation;
}
export type Question = keyof Results;
export type Answer<Q extends Question = Question> = Results[Q] & {
  readonly id?: string | number;
  readonly n: number;
  readonly error?: undefined;
};

export interface Asking {
  readonly question: Question;
  readonly seed: number;
  /** The most that the first board of a group may take. Without it, all must be quick, as the others must. */
  readonly seconds?: number;
}

/** No answer waits much longer for the rest of its group. */
const GROUP_SECONDS = 0.02;
/** A longer count is worth the start of threads of its own. */
const SMALL_SECONDS = 0.5;
/** A larger empty board takes seconds, and one of n = 30 even to plan. */
const MOST_EMPTY_ROWS = 20;

/**
 * Answers the first few lines, and stops before one that is not quick. One that is faulty or large
 * gets undefined, and is left to the caller.
 */
export function answerSome(lines: readonly string[], asking: Asking): (Answer | undefined)[] {
  const end = performance.now() + 1000 * GROUP_SECONDS;
  const answers: (Answer | undefined)[] = [];
  for (const line of lines) {
    const seconds = answers.length === 0 ? asking.seconds : undefined;
    try {
      const given = parseBoardLine(line);
      const board = boardOfLine(given, line);
      const result = resultOf(board, asking, seconds ?? GROUP_SECONDS);
      if (seconds === undefined && (!result || isUnknown(result))) break;
      answers.push(result && { ...idOf(given), n: board.size, ...result });
    } catch (error) {
      if (!(error instanceof InvalidInputError)) throw error;
      answers.push(undefined);
    }
    if (performance.now() > end) break;
  }
  return answers;
}

function isUnknown(result: Results[Question]): boolean {
  return "kind" in result && result.kind === "unknown";
}

function resultOf(
  board: FullBoard,
  { question, seed }: Asking,
  seconds: number,
): Results[Question] | undefined {
  // A search for one solution never uses more than one thread, so it is never large.
  if (question === "solve") return solvedWithin(solving(board, seed), seconds);
  const puzzle = puzzleOf(board);
  if (puzzle.isEmpty && puzzle.n > MOST_EMPTY_ROWS) return undefined;
  const task = fastestCount(puzzle);
  if (task.plan.cost > Math.min(seconds, SMALL_SECONDS) || task.plan.mayStall) return undefined;
  const count = sumNow(task);
  if (puzzle.isEmpty) insistOnTotal(puzzle.n, count);
  return question === "count" ? { count } : { kind: "exact", count };
}
