// Counts the solutions that use each open square, by visiting them all.

import type { Job, SyncEngine } from "../../work/work.ts";
import { searchParts, searchSquarePieces, squareCount, startOfPart } from "../pieces/squares.ts";
import { range } from "../planning.ts";
import { searchCost } from "../search/cost.ts";
import { jobSecondsFor } from "../search/plan.ts";
import { visitRuns } from "../search/runs.ts";

interface PartsJob extends Job {
  /** The job covers the parts from that of its pieces up to this one. */
  readonly endPart: number;
}

export const squaresBySearch: SyncEngine = {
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
