// Walks the placements of one lattice, for all members of a batch at once, and writes them down
// as a program. Members that share a row share the work on it: at each depth the row that most of
// them have is filled next, and the others take another row.

import { pair, withoutLowest } from "../../kernel/memory";
import { MAX_LINES } from "../../kernel/placements";
import { boardSize, diagonalsOf, walkedDiagonals } from "./lattice";
import { Probe } from "./probe";
import { Leaf, MAX_PREFIX, Program } from "./program";
import { EMPTY_ENTRY } from "./table";
import { MAX_TAIL_QUEENS, Tails } from "./tails";
import { keepsStart } from "./timing";
import { Unions } from "./unions";
import { Window } from "./window";

/** A set of members of the batch, one bit each. */
export type Members = u64;
export const MAX_MEMBERS = 64;

export interface PartTaker {
  /** Takes a program that is full, or the rest after that: about this share of the whole. */
  takePart(share: f32): void;
}

export class Walk {
  private unions: Unions;
  private tails: Tails;
  private parity: i32;
  private queens: i32;
  private anyMemberRows: u32 = 0;
  private membersWithRow: StaticArray<Members> = new StaticArray<Members>(boardSize);
  private taker: PartTaker | null = null;
  private isWhole: bool = true;
  private endRow: u32 = 0;
  private starts: i32 = 0;
  private steps: f32 = 0;
  private memberCount: f32 = 0;
  /** Since the last part was taken. */
  private shareWritten: f32 = 0;
  private prefixQueens: i32 = 0;
  private leaf: Leaf = changetype<Leaf>(0);
  // The queens placed so far. Item q of each set covers the first q of them.
  private squares: StaticArray<i32> = new StaticArray<i32>(MAX_LINES);
  private rows: StaticArray<u32> = new StaticArray<u32>(MAX_LINES + 1);
  private columns: StaticArray<u32> = new StaticArray<u32>(MAX_LINES + 1);
  private diagonals: StaticArray<u64> = new StaticArray<u64>(MAX_LINES + 1);
  /** As `diagonals`, but in the form that the walk itself tests. */
  private attacks: StaticArray<u64> = new StaticArray<u64>(MAX_LINES + 1);

  constructor(
    private program: Program,
    private probe: Probe,
    private memberRows: StaticArray<u32>,
    private window: Window,
  ) {
    const unions = new Unions(window);
    this.unions = unions;
    this.tails = new Tails(program, unions, window, memberRows.length);
    this.parity = window.parity;
    this.queens = window.queens;
    for (let member = 0; member < memberRows.length; member++) {
      this.anyMemberRows |= memberRows[member];
      for (let rows = memberRows[member]; rows; rows = withoutLowest(rows)) {
        this.membersWithRow[ctz(rows)] |= u64(1) << member;
      }
    }
  }

  /**
   * Writes the placements for the window's rows before `endRow`: about `steps` for each member.
   * Returns whether they fitted in the program all at once. If not, `taker` has had them.
   */
  write(members: Members, endRow: i32, steps: f32, taker: PartTaker): bool {
    this.endRow = endRow;
    this.memberCount = f32(popcnt(members));
    this.shareWritten = 0;
    this.taker = taker;
    this.isWhole = true;
    this.starts = 0;
    this.steps = steps;
    this.program.clear();
    this.extendPrefix(members, 0, 1);
    if (!this.isWhole) this.handOver();
    return this.isWhole;
  }

  /** `share` is how much of each member's placements is expected to start with this prefix. */
  private extendPrefix(members: Members, depth: i32, share: f32): void {
    while (members && depth < min(this.queens, MAX_PREFIX)) {
      const row = this.mostSharedRow(members, depth);
      const sharing = members & this.membersWithRow[row];
      const choices = this.choices(depth, row);
      const squares = f32(popcnt(choices));
      if (!this.probe.queenPays(depth, this.steps * share * f32(popcnt(sharing)), squares)) break;
      for (let rest = choices; rest; rest = withoutLowest(rest)) {
        if (!this.place(depth, row, ctz(rest))) continue;
        this.probe.addQueen(depth, diagonalsOf(row, ctz(rest), this.parity));
        this.extendPrefix(sharing, depth + 1, share / squares);
      }
      members &= ~sharing;
    }
    if (!members) return;
    this.prefixQueens = depth;
    this.openLeaf();
    this.extendHead(members, depth);
    this.closeLeaf();
    this.shareWritten += (share * f32(popcnt(members))) / this.memberCount;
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
      const run = program.openRun(this.head(depth));
      do {
        const member = i32(ctz(members));
        const rows = this.memberRows[member] & ~this.rows[depth];
        this.tails.write(rows, this.columns[depth], this.attacks[depth], member, this.endRow);
        members &= members - 1;
      } while (members && !this.leafIsFull);
      run.steps.endAllAt(program.end);
      program.closeRun(run);
      if (!this.leafIsFull) continue;
      this.closeLeaf();
      this.openLeaf();
    }
  }

  private get leafIsFull(): bool {
    return this.unions.isFull || this.program.isFull;
  }

  private handOver(): void {
    (this.taker as PartTaker).takePart(this.shareWritten);
    this.isWhole = false;
    this.shareWritten = 0;
    this.program.clear();
  }

  private openLeaf(): void {
    if (this.program.isFull) this.handOver();
    this.leaf = this.program.openLeaf(changetype<usize>(this.diagonals), this.prefixQueens);
    this.unions.beginLeaf();
  }

  private closeLeaf(): void {
    this.unions.endLeaf(this.leaf.unions, this.program.end);
    this.program.closeLeaf(this.leaf);
  }

  /** Two entries that together cover the queens between the prefix and `depth`. */
  private head(depth: i32): u32 {
    const unions = this.unions;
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
    return this.window.safeColumns(this.columns[depth], this.attacks[depth], row);
  }

  /** Returns whether the columns taken can still grow into a column set that is needed. */
  private place(depth: i32, row: i32, column: i32): bool {
    const columns = this.columns[depth] | (1 << column);
    this.squares[depth] = this.unions.squareAt(row, column);
    this.rows[depth + 1] = this.rows[depth] | (1 << row);
    this.columns[depth + 1] = columns;
    this.diagonals[depth + 1] = this.diagonals[depth] | diagonalsOf(row, column, this.parity);
    this.attacks[depth + 1] = this.attacks[depth] | walkedDiagonals(row, column);
    if (depth === 1 && !keepsStart(this.starts++, this.queens)) return false;
    return this.window.firstSuperset[columns] < this.endRow;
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
