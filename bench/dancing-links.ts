// The rival on tight boards: exact cover by the npm package dancing-links. Rows and columns must be
// covered, and diagonals may be. It gets only the open squares, as our search does.

import { DancingLinks } from "dancing-links";
import { fullBoard } from "../src/board/board.ts";
import { indicesOf, puzzleOf } from "../src/board/puzzle.ts";
import { fallingOf, risingOf, type Square } from "../src/board/square.ts";

export function countByDancingLinks(board: unknown): bigint {
  const { n, rows, columns, open } = puzzleOf(fullBoard(board));
  const solver = new DancingLinks<null>().createSolver({
    primaryColumns: 2 * rows.length,
    secondaryColumns: 4 * n,
  });
  for (const [i, squares] of open.entries()) {
    for (const j of indicesOf(squares)) {
      const square: Square = [rows[i], columns[j]];
      const secondary = [risingOf(square), 2 * n + fallingOf(square, n)];
      solver.addSparseConstraint(null, { primary: [i, rows.length + j], secondary });
    }
  }
  return BigInt(solver.findAll().length);
}
