import type { Puzzle } from "../../board/puzzle.ts";
import { cutOf, isMerged, searchesFor } from "./cut.ts";
import { sharedSearcher, type Visit } from "./searcher.ts";

/** Visits the solutions of some pieces, of a puzzle that has an open row. */
export function visitPieces(puzzle: Puzzle, pieces: readonly number[], visit: Visit): void {
  for (const closed of searchesFor(cutOf(puzzle), pieces)) {
    sharedSearcher(puzzle).visitAll(closed, visit);
  }
}

/** Solutions are counted one at a time, so no sum comes near 2⁵³. */
export function sumPieces(puzzle: Puzzle, pieces: readonly number[]): bigint[] {
  // With no open row, the given queens are the one solution.
  if (puzzle.rows.length === 0) return pieces.map(() => 1n);
  const digits = isMerged(pieces) ? [] : cutOf(puzzle).digits;
  const rows = digits.map(({ row }) => row);
  const worthOfColumn = digits.map(({ columns, stride }) =>
    Int32Array.from(puzzle.columns.keys(), (column) => stride * columns.indexOf(column)),
  );
  // Only the pages that are touched take time or memory.
  const sums = new Float64Array(digits.length ? cutOf(puzzle).pieces : 1);
  visitPieces(puzzle, pieces, (bytes, first) => {
    let piece = 0;
    for (let digit = 0; digit < rows.length; digit++) {
      piece += worthOfColumn[digit][bytes[first + rows[digit]]];
    }
    sums[piece]++;
  });
  return pieces.map((piece) => BigInt(sums[isMerged(pieces) ? 0 : piece]));
}
