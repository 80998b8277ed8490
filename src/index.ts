import { runCheck } from "./api/check.ts";
import { estimateCount, runCount } from "./api/count.ts";
import type {
  ApproximateOptions,
  BadBoard,
  Boards,
  CheckOptions,
  CountOptions,
  EstimateOptions,
  ListOptions,
  ManyOptions,
  SolveOptions,
  Squares,
  SquaresOptions,
  SymmetryClasses,
  SymmetryOptions,
} from "./api/options.ts";
import { runSquares } from "./api/squares.ts";
import { runSymmetry } from "./api/symmetry.ts";
import {
  checkApproximate,
  checkCount,
  checkEstimate,
  checkHasClasses,
  checkMany,
  checkOptions,
  checkSquares,
  checkSymmetry,
} from "./api/validate.ts";
import { type Board, fullBoard, type Solution } from "./board/board.ts";
import type { CheckReport } from "./board/check.ts";
import { oneOfEachClass } from "./board/classes.ts";
import { emptyPuzzle, puzzleOf } from "./board/puzzle.ts";
import { checkWholeNumber } from "./checks.ts";
import { fastestCount } from "./engines/choice.ts";
import type { Solved } from "./engines/large/solve.ts";
import { sumNow } from "./engines/planning.ts";
import { searchSolutions } from "./engines/search/solutions.ts";
import { insistOnTotal } from "./published.ts";
import type { Approximation } from "./reports/approximation.ts";
import type { Estimate } from "./reports/estimate.ts";
import type { Answer, Question } from "./run/small-boards.ts";

export type {
  ApproximateOptions,
  BadBoard,
  Boards,
  CheckOptions,
  CountOptions,
  EstimateOptions,
  ListOptions,
  ManyOptions,
  SolveOptions,
  Squares,
  SquaresOptions,
  SymmetryClasses,
  SymmetryOptions,
} from "./api/options.ts";
export { MAX_N } from "./api/validate.ts";
export { type Ban, bansOf } from "./board/bans.ts";
export {
  type Board,
  type Diagonal,
  type FullBoard,
  MAX_BOARD_SIZE,
  MAX_GRID_SIZE,
  MAX_OPEN_ROWS,
  MAX_SAMPLED_ROWS,
  type Solution,
} from "./board/board.ts";
export type { CheckReport, Fault, FaultyBoard } from "./board/check.ts";
export { type Clash, describeClash, findClashes } from "./board/clashes.ts";
export { describeReport } from "./board/report.ts";
export { columnName, parseSquare, type Square, squareName } from "./board/square.ts";
export { type EngineName as Engine, METHOD_NAMES, type MethodName } from "./engines/index.ts";
export type { Solved } from "./engines/large/solve.ts";
export {
  CheckpointError,
  InvalidInputError,
  MiscountError,
  QueueError,
  WorkerError,
} from "./errors.ts";
export { type ParseBoardOptions, parseBoard } from "./formats/read-board.ts";
export { INPUT_FORMATS, MAX_FILE_BYTES } from "./formats/text.ts";
export { SOLUTION_FORMATS, type SolutionFormat, writeSolutions } from "./formats/write.ts";
export { describeDuration } from "./reports/amounts.ts";
export { type Approximation, describeApproximation } from "./reports/approximation.ts";
export { describeEstimate, type Estimate } from "./reports/estimate.ts";
export { describeProgress, type Progress } from "./reports/progress.ts";
export type { Answer, Question } from "./run/small-boards.ts";
export type { Shard } from "./work/subject.ts";

/** Q(26) passes 2⁵³, where a `number` starts to round. */
const MAX_N_FOR_NUMBER = 25;

/**
 * The number of ways to place n queens on an n × n board so that no two attack each other.
 * Blocks the calling thread; use {@link count} for large boards.
 *
 * @throws {InvalidInputError} (a `RangeError`) unless n is a whole number from 0 to 25.
 */
export function totalNQueens(n: number): number {
  const advice =
    typeof n === "number" && n > MAX_N_FOR_NUMBER
      ? ": larger totals pass 2^53, so use count(n)"
      : "";
  checkWholeNumber("n", n, 0, MAX_N_FOR_NUMBER, advice);
  const total = sumNow(fastestCount(emptyPuzzle(n)));
  insistOnTotal(n, total);
  return Number(total);
}

/**
 * Counts the solutions of a board, or of the empty one of size 0 to 30, on worker threads unless
 * the count is short. With `chunks` or `shard`, the result is a partial sum.
 *
 * Rejects with one of the five error classes, or with the reason of an aborted `signal`.
 */
export async function count(board: number | Board, options: CountOptions = {}): Promise<bigint> {
  return runCount(checkCount(board, options));
}

/** Throws `InvalidInputError` if `count` would refuse these arguments. Counts and estimates nothing. */
export function validate(board: unknown, options: unknown = {}): asserts options is CountOptions {
  checkCount(board, options);
}

/**
 * How long `count(board, options)` would take on this machine. It times a random sample of the real
 * work, on as many threads, for up to about ten seconds. Rejects like {@link count}.
 */
export async function estimate(
  board: number | Board,
  options: EstimateOptions = {},
): Promise<Estimate> {
  return estimateCount(checkEstimate(board, options));
}

/**
 * About how many solutions a board has, with up to 10,000 open rows: a 95% range, or the exact count
 * if that fits the time. Rejects like {@link count}.
 */
export async function approximate(
  board: number | Board,
  options: ApproximateOptions = {},
): Promise<Approximation> {
  const { puzzle } = checkApproximate(board, options);
  return (await import("./api/approximate.ts")).runApproximate(puzzle, options);
}

/**
 * One solution of any board up to n = 5,000,000, or the proof that there is none. It works on the
 * calling thread, and lets the event loop turn. Rejects like {@link count}.
 */
export async function solve(board: number | Board, options: SolveOptions = {}): Promise<Solved> {
  checkOptions(options, ["seed", "seconds", "signal", "onNotice"]);
  const full = fullBoard(board);
  return (await import("./api/solve.ts")).runSolve(full, options);
}

/**
 * Counts, solves or approximates many boards on all cores, and gives the answers in the boards'
 * order. A bad board gets a `BadBoard`, and the rest go on. Otherwise it rejects like {@link count}.
 */
export async function* answerEach<Q extends Question = "count">(
  boards: Boards,
  options: ManyOptions<Q> = {},
): AsyncGenerator<Answer<Q> | BadBoard, void> {
  checkMany(boards, options);
  const { answersInGroups } = await import("./api/many.ts");
  for await (const group of answersInGroups(boards, options)) {
    for (const answer of group) {
      options.signal?.throwIfAborted();
      yield answer as Answer<Q> | BadBoard;
    }
  }
}

/** Counts the solutions, and their classes under rotation and reflection. Rejects like {@link count}. */
export async function symmetry(
  n: number | Board,
  options: SymmetryOptions = {},
): Promise<SymmetryClasses> {
  return runSymmetry(checkSymmetry(n, options));
}

/** Counts the solutions that use each square. Rejects like {@link count}. */
export async function squares(
  board: number | Board,
  options: SquaresOptions = {},
): Promise<Squares> {
  return runSquares(checkSquares(board, options));
}

/**
 * Each solution once, found as it is asked for, on the calling thread. With up to 12 open rows they
 * come in ascending order. An empty board may have up to 64 rows.
 *
 * @throws {InvalidInputError} at once, for a bad board.
 */
export function solutions(
  board: number | Board,
  options: ListOptions = {},
): Generator<Solution, void> {
  checkOptions(options, ["unique", "onNotice"]);
  const puzzle = puzzleOf(fullBoard(board), options.onNotice);
  if (!options.unique) return searchSolutions(puzzle);
  checkHasClasses(puzzle);
  return oneOfEachClass(searchSolutions(puzzle));
}

/**
 * Checks solutions: a text as a program printed it, or arrays such as `[[1, 3, 0, 2], [2, 0, 3, 1]]`.
 *
 * @throws {InvalidInputError} if nothing in it is a well-formed board. A wrong solution is only reported.
 */
export function check(
  answers: string | Iterable<unknown>,
  options: CheckOptions = {},
): CheckReport {
  checkOptions(options, ["board", "complete", "format"]);
  return runCheck(answers, options);
}
