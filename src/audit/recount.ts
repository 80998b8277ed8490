// A second opinion on one piece's sum. The two recounts get plain lists of squares, and import
// nothing, so that they can share no fault with the kernels or their planning.

import { OPEN, openColumns, type Puzzle } from "../board/puzzle.ts";
import type { MethodName } from "../methods/index.ts";
import { recountCutPiece } from "./recount-cut-piece.ts";
import { recountRowSet } from "./recount-row-set.ts";

export function recountPiece(puzzle: Puzzle, method: MethodName, piece: number): bigint {
  const { n, given, rows, isEmpty } = puzzle;
  if (method === "search") {
    return recountCutPiece(
      rows.map((row, i) => ({ row, columns: openColumns(puzzle, i) })),
      piece,
    );
  }
  const columnsOfRow = given.map((column, row) =>
    column === OPEN ? openColumns(puzzle, rows.indexOf(row)) : [column],
  );
  return recountRowSet(n, piece, isEmpty ? undefined : columnsOfRow);
}
