// Plain backtracking for a board with so few open rows that setting an engine up takes longer.

import { openColumns, type Puzzle } from "../board/puzzle.ts";
import type { SyncEngine } from "../work/work.ts";
import { planOf } from "./planning.ts";

const MOST_OPEN_ROWS = 10;
/** A row is a mask in a small integer. */
const MAX_N = 30;
const SECONDS = 1e-4;

export function hasFewRows({ n, rows }: Puzzle): boolean {
  return n <= MAX_N && rows.length <= MOST_OPEN_ROWS;
}

export const fewRows: SyncEngine = {
  name: "few-rows",
  plan: () => planOf([[0]], SECONDS),
  count(puzzle) {
    const { rows } = puzzle;
    const open = rows.map((_, i) =>
      openColumns(puzzle, i).reduce((mask, column) => mask | (1 << column), 0),
    );
    /** The masks are the columns that the queens so far attack in open row i. */
    function countFrom(i: number, columns: number, lefts: number, rights: number): number {
      if (i === rows.length) return 1;
      const gap = i + 1 < rows.length ? rows[i + 1] - rows[i] : 0;
      let count = 0;
      for (let free = open[i] & ~(columns | lefts | rights); free; free &= free - 1) {
        const queen = free & -free;
        count += countFrom(i + 1, columns | queen, (lefts | queen) >> gap, (rights | queen) << gap);
      }
      return count;
    }
    return [BigInt(countFrom(0, 0, 0, 0))];
  },
};
