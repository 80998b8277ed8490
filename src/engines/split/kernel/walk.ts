// Walks the placements of one lattice, for all members of a batch at once, and writes them down
// as a program. Members that share a row share the work on it: at each depth the row that most of
// them have is filled next, and the others take another row.

import { pair } from "../../kernel/memory";
import { boardSize, diagonalsOf, MAX_LINES, safeColumns, withoutLowest } from "./lattice";
import { MAX_PREFIX, Program } from "./program";
import { Sample } from "./sample";
import { ColumnSets } from "./side";
import { EMPTY_ENTRY } from "./table";
import { MAX_TAIL_QUEENS, Tails } from "./tails";
import { firstColumns } from "./timing";
import { squareAt } from "./unions";

/** A set of members of the batch, one bit each. */
export type Members = u64;

export interface ProgramUser {
  use(program: Program): void;
}

export class Walk {
  private tails: Tails;
  private parity: i32;
  private queens: i32;
  private anyMemberRows: u32 = 0;
  private membersWithRow: StaticArray<Members> = new StaticArray<Members>(boardSize);
  private user: ProgramUser | null = null;
  private isWhole: bool = true;
  private needed: u32 = 0;
  private prefixQueens: i32 = 0;
  // The queens placed so far. Item q of each set covers the first q of them.
  private squares: StaticArray<i32> = new StaticArray<i32>(MAX_LINES);
  private rows: StaticArray<u32> = new StaticArray<u32>(MAX_LINES + 1);
  private columns: StaticArray<u32> = new StaticArray<u32>(MAX_LINES + 1);
  private diagonals: StaticArray<u64> = new StaticArray<u64>(MAX_LINES + 1);

  constructor(
    private program: Program,
    private sample: Sample,
    private memberRows: StaticArray<u32>,
    private counterRowsPerMember: i32,
    walked: ColumnSets,
  ) {
    this.tails = new Tails(program, walked);
    this.parity = walked.parity;
    this.queens = walked.queens;
    for (let member = 0; member < memberRows.length; member++) {
      this.anyMemberRows |= memberRows[member];
      for (let rows = memberRows[member]; rows; rows = withoutLowest(rows)) {
        this.membersWithRow[ctz(rows)] |= u64(1) << member;
      }
    }
  }

  /**
   * Writes the placements on the first `needed` column sets: about `steps` for each member.
   * Returns whether they fitted in the program all at once.
   */
  write(members: Members, needed: i32, steps: f32, user: ProgramUser): bool {
    this.needed = needed;
    this.user = user;
    this.isWhole = true;
    this.program.clear();
    this.extendPrefix(members, 0, steps);
    return this.isWhole;
  }

  private extendPrefix(members: Members, depth: i32, steps: f32): void {
    while (members && depth < min(this.queens, MAX_PREFIX)) {
      const row = this.mostSharedRow(members, depth);
      const sharing = members & this.membersWithRow[row];
      const choices = this.choices(depth, row);
      const squares = f32(popcnt(choices));
      if (!this.sample.queenPays(depth, steps * f32(popcnt(sharing)), squares)) break;
      for (let rest = choices; rest; rest = withoutLowest(rest)) {
        if (!this.place(depth, row, ctz(rest))) continue;
        this.sample.addQueen(depth, diagonalsOf(row, ctz(rest), this.parity));
        this.extendPrefix(sharing, depth + 1, steps / squares);
      }
      members &= ~sharing;
    }
    if (!members) return;
    this.prefixQueens = depth;
    this.openLeaf();
    this.extendHead(members, depth);
    this.program.closeLeaf();
  }

  private extendHead(members: Members, depth: i32): void {
    const tailQueens = min(MAX_TAIL_QUEENS, (this.queens - this.prefixQueens + 1) / 2);
    if (depth + tailQueens === this.queens) {
      this.addRun(members, depth);
      return;
    }
    while (members) {
      const row = this.mostSharedRow(members, depth);
      const sharing = members & this.membersWithRow[row];
      for (let rest = this.choices(depth, row); rest; rest = withoutLowest(rest)) {
        if (this.place(depth, row, ctz(rest))) this.extendHead(sharing, depth + 1);
      }
      members &= ~sharing;
    }
  }

  /** A leaf that fills up is continued in another with the same prefix. */
  private addRun(members: Members, depth: i32): void {
    const program = this.program;
    while (members) {
      if (program.leafIsFull) {
        program.closeLeaf();
        this.openLeaf();
      }
      program.openRun(this.head(depth));
      do {
        const member = i32(ctz(members));
        const rows = this.memberRows[member] & ~this.rows[depth];
        const firstRow = member * this.counterRowsPerMember;
        this.tails.write(rows, this.columns[depth], this.diagonals[depth], firstRow, this.needed);
        members &= members - 1;
      } while (members && !program.leafIsFull);
      program.closeRun();
    }
  }

  private openLeaf(): void {
    if (this.program.isFull) {
      (this.user as ProgramUser).use(this.program);
      this.isWhole = false;
      this.program.clear();
    }
    this.program.openLeaf(this.diagonals, this.prefixQueens);
  }

  /** Two entries that together cover the queens between the prefix and `depth`. */
  private head(depth: i32): u32 {
    const unions = this.program.unions;
    let first: u32 = EMPTY_ENTRY;
    let second: u32 = EMPTY_ENTRY;
    for (let queen = this.prefixQueens; queen < depth; ) {
      first = unions.ofEntries(first, second);
      const square = this.squares[queen++];
      const takeTwo = depth - queen >= 2;
      second = takeTwo ? unions.ofSquares(square, this.squares[queen++]) : unions.ofSquare(square);
    }
    return pair(first, second);
  }

  private choices(depth: i32, row: i32): u32 {
    return safeColumns(this.columns[depth], this.diagonals[depth], row, this.parity);
  }

  /** Returns whether the columns taken can still grow into a column set that is needed. */
  private place(depth: i32, row: i32, column: i32): bool {
    const columns = this.columns[depth] | (1 << column);
    this.squares[depth] = squareAt(row, column);
    this.rows[depth + 1] = this.rows[depth] | (1 << row);
    this.columns[depth + 1] = columns;
    this.diagonals[depth + 1] = this.diagonals[depth] | diagonalsOf(row, column, this.parity);
    if (depth === 0 && !(columns & firstColumns)) return false;
    return this.tails.firstSuperset[columns] < this.needed;
  }

  /** Central rows are favored: their queens attack the most. */
  private mostSharedRow(members: Members, depth: i32): i32 {
    let best = 0;
    let bestScore = 0;
    for (let rows = this.anyMemberRows & ~this.rows[depth]; rows; rows = withoutLowest(rows)) {
      const row = ctz(rows);
      const closeness = 3 * boardSize - abs(2 * row + 1 - boardSize);
      const score = i32(popcnt(members & this.membersWithRow[row])) * closeness;
      if (score > bestScore) {
        best = row;
        bestScore = score;
      }
    }
    return best;
  }
}
