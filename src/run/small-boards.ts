// Answers boards that are too small to share out, one after the other, on whichever thread calls it.

import { type FullBoard, fullBoard } from "../board/board.ts";
import { idOf, parseBoardLine } from "../board/board-line.ts";
import { puzzleOf } from "../board/puzzle.ts";
import type { Approximation } from "../describe.ts";
import { fastestCount } from "../engines/index.ts";
import { type Solved, solvedWithin, solving } from "../engines/large/solve.ts";
import { sumNow } from "../engines/planning.ts";
import { InvalidInputError } from "../errors.ts";
import { insistOnTotal } from "../published.ts";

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
};

export interface Asking {
  readonly question: Question;
  readonly seed: number;
  /** The most that the first board of a group may take. The others must be quick. */
  readonly seconds: number;
  /** Whether a search that takes longer has had its time. */
  readonly isFinal: boolean;
}

/** No answer waits much longer for the rest of its group. */
const GROUP_SECONDS = 0.02;
/** A larger empty board takes seconds, and one of n = 30 even to plan. */
const MOST_EMPTY_ROWS = 20;

/** Answers the first few lines. One that is faulty or large gets undefined, and is left to the caller. */
export function answerSome(lines: readonly string[], asking: Asking): (Answer | undefined)[] {
  const end = performance.now() + 1000 * GROUP_SECONDS;
  const answers: (Answer | undefined)[] = [];
  for (const line of lines) {
    const isFirst = answers.length === 0;
    try {
      const given = parseBoardLine(line);
      const board = fullBoard(given);
      const limits = isFirst ? asking : { ...asking, seconds: GROUP_SECONDS, isFinal: false };
      const result = resultOf(board, limits);
      if (!result && !isFirst) break;
      answers.push(result && { ...idOf(given), n: board.size, ...result });
    } catch (error) {
      if (!(error instanceof InvalidInputError)) throw error;
      answers.push(undefined);
    }
    if (performance.now() > end) break;
  }
  return answers;
}

function resultOf(board: FullBoard, asking: Asking): Results[Question] | undefined {
  const { question, seed, seconds, isFinal } = asking;
  if (question === "solve") {
    const solved = solvedWithin(solving(board, seed), seconds);
    return solved.kind !== "unknown" || isFinal ? solved : undefined;
  }
  const puzzle = puzzleOf(board);
  if (puzzle.isEmpty && puzzle.n > MOST_EMPTY_ROWS) return undefined;
  const task = fastestCount(puzzle);
  if (task.plan.cost > seconds || task.plan.mayStall) return undefined;
  const count = sumNow(task);
  if (puzzle.isEmpty) insistOnTotal(puzzle.n, count);
  return question === "count" ? { count } : { kind: "exact", count };
}
