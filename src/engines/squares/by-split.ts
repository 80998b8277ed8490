// Counts the solutions that use each open square: the split counts the board with a queen there.

import { type Puzzle, withQueen } from "../../board/puzzle.ts";
import { planned, type SyncEngine } from "../../work/work.ts";
import { partOfRowSet, splitParts, splitSquarePieces, squaresToCount } from "../pieces/squares.ts";
import { planOf, range, sumNow } from "../planning.ts";
import { split } from "../split/index.ts";

/** Setting up each count of `split`. */
const SECONDS_PER_SQUARE = 0.001;

export const squaresBySplit: SyncEngine = {
  name: "squares-split",
  numbering: splitSquarePieces,
  plan(puzzle) {
    const [squares, parts] = [squaresToCount(puzzle), splitParts(puzzle)];
    const typical =
      squares.length && split.plan(withQueenOn(puzzle, squares[squares.length >> 1])).cost;
    const pieces = squares.flatMap((square) => range(square * parts, parts));
    return planOf(
      pieces.map((piece) => [piece]),
      SECONDS_PER_SQUARE + typical / parts,
    );
  },
  count(puzzle, { pieces }) {
    const parts = splitParts(puzzle);
    return pieces.map((piece) => {
      const isOfOtherPart = (rows: number): boolean =>
        partOfRowSet(puzzle.n, parts, rows) !== piece % parts;
      const task = planned(withQueenOn(puzzle, Math.floor(piece / parts)), split);
      return sumNow(task, parts > 1 ? isOfOtherPart : undefined);
    });
  },
};

function withQueenOn(puzzle: Puzzle, square: number): Puzzle {
  const { rows, columns } = puzzle;
  return withQueen(puzzle, [rows[Math.floor(square / rows.length)], columns[square % rows.length]]);
}
