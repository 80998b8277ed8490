import { localThreads } from "#platform";
import { OPEN, type Puzzle } from "../board/puzzle.ts";
import { addUp } from "../methods/method.ts";
import { engineForSquares, planSquares } from "../methods/squares.ts";
import { checkFeasible } from "./feasible.ts";
import { localExecutor } from "./local-executor.ts";
import type { Squares, SquaresOptions } from "./options.ts";
import { subjectOf } from "./subject.ts";
import { Tally } from "./tally.ts";

export async function runSquares(puzzle: Puzzle, options: SquaresOptions): Promise<Squares> {
  options.signal?.throwIfAborted();
  const { n, given, rows, columns } = puzzle;
  const open = rows.length ? await tallyOpenSquares(puzzle, options) : [];
  // Every solution has one queen in the first open row.
  const total = rows.length ? addUp(open.slice(0, rows.length)) : 1n;
  const counts = given.map((column) => {
    const inRow = new Array<bigint>(n).fill(0n);
    if (column !== OPEN) inRow[column] = total;
    return inRow;
  });
  for (const [i, row] of rows.entries()) {
    for (const [j, column] of columns.entries()) counts[row][column] = open[i * rows.length + j];
  }
  return { total, counts };
}

async function tallyOpenSquares(puzzle: Puzzle, options: SquaresOptions): Promise<bigint[]> {
  const { method = engineForSquares(puzzle), signal, onProgress } = options;
  const threads = localThreads(options.threads);
  const subject = subjectOf(puzzle, method);
  const { cost, jobs } = planSquares(puzzle, method, threads);
  checkFeasible(cost);
  const tallies = new Array<bigint>(puzzle.rows.length ** 2).fill(0n);
  const work = new Tally(cost);
  onProgress?.(work.progress());
  const execute = await localExecutor(subject, cost, threads);
  await execute({
    task: "squares",
    subject,
    jobs,
    signal,
    record(job, added) {
      for (const [square, solutions] of added.entries()) tallies[square] += solutions;
      work.add([], job.cost);
      onProgress?.(work.progress());
    },
  });
  onProgress?.(work.progress(true));
  return tallies;
}
