// Writes a head's steps: the ways for one member to place its last queens, at most two.

import { withoutLowest } from "../../kernel/memory";
import { Program, STEP_BYTES, stepOf } from "./program";
import { EMPTY_ENTRY } from "./table";
import { Unions } from "./unions";
import { Window } from "./window";

export const MAX_TAIL_QUEENS = 2;

export class Tails {
  constructor(
    private program: Program,
    private unions: Unions,
    private window: Window,
    private members: u32,
  ) {}

  /**
   * Fills `rows`, next to queens on `columns` and the walked `diagonals`. A placement is left out
   * unless the number of its columns is below `end`.
   */
  write(rows: u32, columns: u32, diagonals: u64, member: u32, end: u32): void {
    const program = this.program;
    const unions = this.unions;
    const numberOf = this.window.firstSuperset;
    const members = this.members;
    let to = program.end;
    if (!rows) {
      program.end = addStep(to, EMPTY_ENTRY, member, members, numberOf[columns], end);
      return;
    }
    const upperRow = ctz(rows);
    const lowerRow = 31 - clz(rows);
    const upperSquares = unions.squareAt(upperRow, 0);
    const lowerSquares = unions.squareAt(lowerRow, 0);
    const lowers = this.window.safeColumns(columns, diagonals, lowerRow);
    if (upperRow === lowerRow) {
      for (let rest = lowers; rest; rest = withoutLowest(rest)) {
        const tail = unions.ofSquare(lowerSquares + ctz(rest));
        to = addStep(to, tail, member, members, numberOf[columns | (1 << ctz(rest))], end);
      }
    } else {
      const distance = (lowerRow - upperRow) >> 1;
      const uppers = this.window.safeColumns(columns, diagonals, upperRow);
      for (let left = uppers; left; left = withoutLowest(left)) {
        const queen = left & -left;
        const upper = upperSquares + ctz(queen);
        const attacked = queen | (queen << distance) | (queen >> distance);
        for (let rest = lowers & ~attacked; rest; rest = withoutLowest(rest)) {
          const tail = inline.always(unions.ofSquares(upper, lowerSquares + ctz(rest)));
          to = addStep(to, tail, member, members, numberOf[columns | queen | (rest & -rest)], end);
        }
      }
    }
    program.end = to;
  }
}

/** Returns where the next step goes. It overwrites this one if this one is not needed. */
function addStep(to: usize, tail: u32, member: u32, members: u32, set: u32, end: u32): usize {
  store<u32>(to, stepOf(tail, set * members + member));
  return to + usize(set < end) * STEP_BYTES;
}
