import { OPEN } from "../board/puzzle.ts";
import { SQUARE_ENGINES } from "../engines/index.ts";
import { standIn } from "../engines/pieces/squares.ts";
import { addUp } from "../work/work.ts";
import { chooseTask } from "./choose.ts";
import { runTask } from "./count.ts";
import type { Squares } from "./options.ts";
import type { Request } from "./validate.ts";

export async function runSquares(request: Request): Promise<Squares> {
  const { puzzle, options } = request;
  options.signal?.throwIfAborted();
  const { n, given, rows, columns } = puzzle;
  const sums = rows.length
    ? await runTask(await chooseTask(request, SQUARE_ENGINES), options, true)
    : [];
  const open = sums.map((_, square) => sums[standIn(puzzle, square)]);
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
