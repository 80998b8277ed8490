// Writes a run's steps: the ways for one member to place its last queens, at most two.

import { withoutLowest } from "../../kernel/memory";
import { Program, STEP_BYTES, stepOf } from "./program";
import { EMPTY_ENTRY } from "./table";
import { Unions } from "./unions";
import { Window } from "./window";

export const MAX_TAIL_QUEENS = 2;
/** Three sets of a window's columns fit 64 bits. */
const FIELD_BITS = 21;

export class Tails {
  constructor(
    private program: Program,
    private unions: Unions,
    private window: Window,
    private members: u32,
  ) {}

  /**
   * Fills `rows`, next to queens on `columns` and the walked `diagonals`. A placement is left out
   * unless its row of the window comes before `endRow`.
   */
  write(rows: u32, columns: u32, diagonals: u64, member: u32, endRow: u32): void {
    const program = this.program;
    const unions = this.unions;
    const rowOfSet = this.window.firstSuperset;
    const members = this.members;
    let to = program.end;
    if (!rows) {
      program.end = addStep(to, EMPTY_ENTRY, member, members, rowOfSet[columns], endRow);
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
        to = addStep(to, tail, member, members, rowOfSet[columns | (1 << ctz(rest))], endRow);
      }
    } else {
      const distance = (lowerRow - upperRow) >> 1;
      let uppers = this.window.safeColumns(columns, diagonals, upperRow);
      // Three upper columns share a loop: nested loops this short are mispredicted.
      while (uppers) {
        let threeUppers: u64 = 0;
        let pairs: u64 = 0;
        for (let field: u64 = 0; field < 3 * FIELD_BITS; field += FIELD_BITS) {
          const queen = uppers & -uppers;
          const attacked = queen | (queen << distance) | (queen >> distance);
          threeUppers |= u64(queen) << field;
          pairs |= u64((lowers & ~attacked) * u32(queen !== 0)) << field;
          uppers ^= queen;
        }
        for (; pairs; pairs &= pairs - 1) {
          const bit = i32(ctz(pairs));
          const field = (u32(bit) / FIELD_BITS) * FIELD_BITS;
          const upper = ctz(u32(threeUppers >> field));
          const lower = bit - field;
          const tail = inline.always(unions.ofSquares(upperSquares + upper, lowerSquares + lower));
          to = addStep(
            to,
            tail,
            member,
            members,
            rowOfSet[columns | (1 << upper) | (1 << lower)],
            endRow,
          );
        }
      }
    }
    program.end = to;
  }
}

/** Returns where the next step goes. It overwrites this one if this one is not needed. */
function addStep(to: usize, tail: u32, member: u32, members: u32, row: u32, endRow: u32): usize {
  store<u32>(to, stepOf(tail, row * members + member));
  return to + usize(row < endRow) * STEP_BYTES;
}
