// Counts the solutions that use each open square.

import { type Puzzle, withQueen } from "../board/puzzle.ts";
import { type Job, planned, type SyncCounter } from "../work/work.ts";
import {
  partOfRowSet,
  searchParts,
  searchSquarePieces,
  splitParts,
  splitSquarePieces,
  squareCount,
  squaresToCount,
  startOfPart,
} from "./pieces/squares.ts";
import { planOf, range, sumNow } from "./planning.ts";
import { searchCost } from "./search/cost.ts";
import { jobSecondsFor } from "./search/plan.ts";
import { visitRuns } from "./search/runs.ts";
import { split } from "./split/index.ts";

/** Setting up each count of `split`. */
const SECONDS_PER_SQUARE = 0.001;

interface PartsJob extends Job {
  /** The job covers the parts from that of its pieces up to this one. */
  readonly endPart: number;
}

/** Visits every solution, and counts its squares. */
export const squaresBySearch: SyncCounter = {
  name: "squares-search",
  numbering: searchSquarePieces,
  plan(puzzle) {
    const [cost, parts, squares] = [
      searchCost(puzzle),
      searchParts(puzzle),
      range(0, squareCount(puzzle)),
    ];
    const costOfPiece = cost / parts / squares.length;
    return {
      cost,
      costOf: () => costOfPiece,
      schedule({ threads, isDone, mayMerge }) {
        const step = mayMerge
          ? Math.ceil(Math.min(parts, (parts * jobSecondsFor(cost, threads)) / cost))
          : 1;
        const jobs = range(0, Math.ceil(parts / step)).flatMap((index): PartsJob[] => {
          const [part, endPart] = [index * step, Math.min(parts, (index + 1) * step)];
          const pieces = squares
            .map((square) => square * parts + part)
            .filter((piece) => !isDone?.(piece));
          return pieces.length
            ? [{ pieces, endPart, cost: costOfPiece * pieces.length * (endPart - part) }]
            : [];
        });
        return { cost: jobs.reduce((sum, job) => sum + job.cost, 0), jobs };
      },
    };
  },
  count(puzzle, { pieces, endPart }: PartsJob) {
    const [size, parts] = [puzzle.rows.length, searchParts(puzzle)];
    const startOf = (part: number): number => startOfPart(puzzle, part);
    const onSquare = new Float64Array(size * size);
    visitRuns(puzzle, [[startOf(pieces[0] % parts), startOf(endPart)]], (bytes, first) => {
      for (let i = 0; i < size; i++) onSquare[i * size + bytes[first + i]]++;
    });
    return pieces.map((piece) => BigInt(onSquare[Math.floor(piece / parts)]));
  },
};

/** Visits no solution, and so counts the board once for each square, with a queen there. */
export const squaresBySplit: SyncCounter = {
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
