// Counts the solutions that a turn of the board leaves unchanged.
//
// Under a half turn each queen has a partner opposite the center, so only the upper rows are
// searched, as in bitmask.ts but from the middle outward. A solution that a quarter turn leaves
// unchanged is one of those, and is picked out as it is found.

import type { SyncEngine } from "../work/work.ts";
import { openingsOf, queensOfOpening, turnPieces } from "./pieces/turns.ts";
import { planOf, range } from "./planning.ts";

/** For n from 4. */
export const turns: SyncEngine = {
  name: "turns",
  numbering: turnPieces,
  plan({ n }) {
    const openings = openingsOf(n);
    // Fitted to timings of n = 18 to 24.
    const cost = 0.002 * 2.9 ** (n - 18);
    return planOf(
      range(0, openings).map((opening) => [opening, openings + opening]),
      cost / openings / 2,
    );
  },
  count({ n }, { pieces }) {
    const found = countTurns(n, pieces[0] % openingsOf(n));
    return pieces.map((piece) => BigInt(found[Math.floor(piece / openingsOf(n))]));
  },
};

function countTurns(n: number, opening: number): [halfTurn: number, quarterTurn: number] {
  const all = 2 ** n - 1;
  const firstRow = (n >> 1) - 1;
  const allowedInRow = new Array<number>(firstRow + 1).fill(all);
  for (const [row, column] of queensOfOpening(n, opening)) allowedInRow[row] = 1 << column;
  // On an odd board the middle row keeps this column, for the queen in the center.
  const columnOfRow = new Array<number>(n).fill(n >> 1);
  let halfTurn = 0;
  let quarterTurn = 0;

  function place(row: number, columns: number, leftward: number, rightward: number): void {
    if (row < 0) {
      halfTurn += 2;
      if (columnOfRow.every((column, at) => columnOfRow[column] === n - 1 - at)) quarterTurn += 2;
      return;
    }
    const rowsToPartner = n - 1 - 2 * row;
    for (let free = allowedInRow[row] & ~(columns | leftward | rightward); free; free &= free - 1) {
      const queen = free & -free;
      const column = 31 - Math.clz32(queen);
      const partner = 1 << (n - 1 - column);
      columnOfRow[row] = column;
      columnOfRow[n - 1 - row] = n - 1 - column;
      place(
        row - 1,
        columns | queen | partner,
        (leftward | queen | (partner >> rowsToPartner)) >> 1,
        ((rightward | queen | (partner << rowsToPartner)) << 1) & all,
      );
    }
  }

  // A queen on a line through the center would attack her partner.
  const middleColumn = n % 2 ? 1 << (n >> 1) : 0;
  place(firstRow, middleColumn, 1 << firstRow, 1 << (n - 1 - firstRow));
  return [halfTurn, quarterTurn];
}
