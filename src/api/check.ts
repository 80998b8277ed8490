import { type FullBoard, fullBoard, MAX_OPEN_ROWS, type Solution } from "../board/board.ts";
import { type CheckReport, checkSolutions } from "../board/check.ts";
import { puzzleOf } from "../board/puzzle.ts";
import { checkWholeNumber } from "../checks.ts";
import { solving } from "../engines/large/solve.ts";
import { searchSolutions } from "../engines/search/solutions.ts";
import { InvalidInputError } from "../errors.ts";
import { readSolutions } from "../formats/read-solutions.ts";
import type { CheckOptions } from "./options.ts";

/** Some seconds, and enough for the largest empty board. Turns, so that every machine agrees. */
const MOST_TURNS = 1000;

export function runCheck(answers: string | Iterable<unknown>, options: CheckOptions): CheckReport {
  const board = options.board === undefined ? undefined : fullBoard(options.board);
  const read = readSolutions(answers, board?.size, options.format);
  const { complete } = options;
  return checkSolutions(read, { board, complete, every: (board) => every(board, complete) });
}

function every(board: FullBoard, complete = false): Iterable<Solution | "more"> {
  const openRows = Math.max(0, board.size - board.queens.length);
  if (openRows > MAX_OPEN_ROWS && !complete) return oneOrNone(board);
  const name = "the open rows of a board whose list should be complete";
  checkWholeNumber(name, openRows, 0, MAX_OPEN_ROWS);
  return searchSolutions(puzzleOf(board));
}

/** One solution is enough against the claim that there is none. */
function oneOrNone(board: FullBoard): (Solution | "more")[] {
  const turns = solving(board, 0);
  for (let turn = 0; turn < MOST_TURNS; turn++) {
    const solved = turns.next().value;
    if (solved) return solved.kind === "solution" ? [solved.solution, "more"] : [];
  }
  throw new InvalidInputError(
    "no solution is claimed, but a short search could not decide that; solve can search for longer",
  );
}
