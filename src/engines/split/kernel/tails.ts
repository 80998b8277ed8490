// Writes a run's steps: the ways for one member to place its last queens, at most two.

import { PAIR_BYTES, pair } from "../../kernel/memory";
import { safeColumns, withoutLowest } from "./lattice";
import { Program } from "./program";
import { ColumnSets } from "./side";
import { EMPTY_ENTRY } from "./table";
import { squareAt } from "./unions";

export const MAX_TAIL_QUEENS = 2;

export class Tails {
  /** For some columns, the first column set that holds them; for a whole one, its index. */
  firstSuperset: StaticArray<u16>;
  private parity: i32;

  constructor(
    private program: Program,
    walked: ColumnSets,
  ) {
    this.firstSuperset = walked.firstSupersets();
    this.parity = walked.parity;
  }

  /**
   * Fills `rows`, next to queens on `columns` and `diagonals`. A placement on column set i counts
   * in row `firstRow` + i of the counters, and is left out unless i < `needed`.
   */
  write(rows: u32, columns: u32, diagonals: u64, firstRow: u32, needed: u32): void {
    const program = this.program;
    const unions = program.unions;
    const indexOf = this.firstSuperset;
    let to = program.nextStep;
    if (!rows) {
      program.nextStep = addStep(to, EMPTY_ENTRY, firstRow, indexOf[columns], needed);
      return;
    }
    const upperRow = ctz(rows);
    const lowerRow = 31 - clz(rows);
    const upperSquares = squareAt(upperRow, 0);
    const lowerSquares = squareAt(lowerRow, 0);
    const lowers = safeColumns(columns, diagonals, lowerRow, this.parity);
    if (upperRow === lowerRow) {
      for (let rest = lowers; rest; rest = withoutLowest(rest)) {
        const tail = unions.ofSquare(lowerSquares + ctz(rest));
        to = addStep(to, tail, firstRow, indexOf[columns | (1 << ctz(rest))], needed);
      }
    } else {
      const distance = (lowerRow - upperRow) >> 1;
      let uppers = safeColumns(columns, diagonals, upperRow, this.parity);
      // Four upper columns share a loop, 16 bits each: nested loops this short are mispredicted.
      while (uppers) {
        let fourUppers: u64 = 0;
        let pairs: u64 = 0;
        for (let field: u64 = 0; field < 64; field += 16) {
          const queen = uppers & -uppers;
          const attacked = queen | (queen << distance) | (queen >> distance);
          fourUppers |= u64(queen) << field;
          pairs |= u64((lowers & ~attacked) * u32(queen !== 0)) << field;
          uppers ^= queen;
        }
        for (; pairs; pairs &= pairs - 1) {
          const bit = i32(ctz(pairs));
          const upper = ctz(u32(fourUppers >> (bit & ~15)));
          const lower = bit & 15;
          const tail = inline.always(unions.ofSquares(upperSquares + upper, lowerSquares + lower));
          to = addStep(to, tail, firstRow, indexOf[columns | (1 << upper) | (1 << lower)], needed);
        }
      }
    }
    program.nextStep = to;
  }
}

/** Returns where the next step goes. It overwrites this one if this one is not needed. */
function addStep(to: usize, tail: u32, firstRow: u32, index: u32, needed: u32): usize {
  store<u32>(to, pair(tail, firstRow + index));
  return to + usize(index < needed) * PAIR_BYTES;
}
