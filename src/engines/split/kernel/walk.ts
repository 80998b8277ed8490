// Walks the placements of one lattice, for all members of a batch at once, and writes them down
// as a program. Members that share a row share the work on it: at each depth the row that most of
// them have is filled next, and the others take another row.

import { pair, withoutLowest } from "../../kernel/memory";
import { MAX_LINES } from "../../kernel/placements";
import { boardSize, Members, sliceCost } from "./input";
import { diagonalsOf, walkedDiagonals } from "./lattice";
import { MAX_PREFIX, Program } from "./program";
import { sortSteps } from "./reach";
import { EMPTY_ENTRY } from "./table";
import { MAX_TAIL_QUEENS, Tails } from "./tails";
import { keepsStart } from "./thinning";
import { Unions } from "./unions";
import { Window } from "./window";

/** The share of the sliced placements that one more prefix queen is expected to leave. */
const SURVIVAL: f32 = 0.35;

export interface PartTaker {
  /** Takes the program when it is full or finished. It then holds about this share of the walk. */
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
  private end: u32 = 0;
  private starts: i32 = 0;
  private memberCount: f32 = 0;
  /** Since the last part was taken. */
  private shareWritten: f32 = 0;
  private prefixQueens: i32 = 0;
  // The queens placed so far. Item q of each set covers the first q of them.
  private squares: StaticArray<i32> = new StaticArray<i32>(MAX_LINES);
  private rows: StaticArray<u32> = new StaticArray<u32>(MAX_LINES + 1);
  private columns: StaticArray<u32> = new StaticArray<u32>(MAX_LINES + 1);
  private diagonals: StaticArray<u64> = new StaticArray<u64>(MAX_LINES + 1);
  /** As `diagonals`, but in the form that the walk itself tests. */
  private attacks: StaticArray<u64> = new StaticArray<u64>(MAX_LINES + 1);

  /** A member has about `stepsPerSet` placements on a column set. */
  constructor(
    private program: Program,
    private memberRows: StaticArray<u32>,
    private window: Window,
    private stepsPerSet: f32,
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
   * Writes the placements that the window needs, to be swept against lanes of about this
   * `length`, and hands them to `taker`. Returns whether they fitted in the program all at once.
   */
  write(members: Members, length: f32, taker: PartTaker): bool {
    this.end = this.window.end;
    this.memberCount = f32(popcnt(members));
    this.shareWritten = 0;
    this.taker = taker;
    this.isWhole = true;
    this.starts = 0;
    this.program.clear();
    this.extendPrefix(members, 0, 1, length);
    taker.takePart(this.isWhole ? 1 : this.shareWritten);
    return this.isWhole;
  }

  /** The prefix is expected to start `share` of each member's placements, and to leave `length` of a lane. */
  private extendPrefix(members: Members, depth: i32, share: f32, length: f32): void {
    while (members && depth < min(this.queens, MAX_PREFIX)) {
      const row = this.mostSharedRow(members, depth);
      const sharing = members & this.membersWithRow[row];
      const choices = this.choices(depth, row);
      const squares = f32(popcnt(choices));
      const steps = this.stepsPerSet * f32(this.end) * share * f32(popcnt(sharing));
      if (!queenPays(length, steps, squares)) break;
      for (let rest = choices; rest; rest = withoutLowest(rest)) {
        if (this.place(depth, row, ctz(rest)))
          this.extendPrefix(sharing, depth + 1, share / squares, length * SURVIVAL);
      }
      members &= ~sharing;
    }
    if (!members) return;
    this.prefixQueens = depth;
    this.openPrefix();
    this.extendHead(members, depth);
    this.unions.closePrefix(this.program);
    this.shareWritten += (share * f32(popcnt(members))) / this.memberCount;
  }

  private extendHead(members: Members, depth: i32): void {
    const tailQueens = min(MAX_TAIL_QUEENS, (this.queens - this.prefixQueens + 1) / 2);
    if (depth + tailQueens === this.queens) {
      this.addHead(members, depth);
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

  /** A prefix whose table or program fills up is closed, and opened again. */
  private addHead(members: Members, depth: i32): void {
    const program = this.program;
    while (members) {
      const head = program.openHead(this.head(depth));
      do {
        const member = i32(ctz(members));
        const rows = this.memberRows[member] & ~this.rows[depth];
        this.tails.write(rows, this.columns[depth], this.attacks[depth], member, this.end);
        members &= members - 1;
      } while (members && !this.isFull);
      program.closeHead(head, sortSteps(head, program.end, this.window, this.memberRows.length));
      if (!this.isFull) continue;
      this.unions.closePrefix(this.program);
      this.openPrefix();
    }
  }

  private get isFull(): bool {
    return this.unions.isFull || this.program.isFull;
  }

  private openPrefix(): void {
    if (this.program.isFull) {
      (this.taker as PartTaker).takePart(this.shareWritten);
      this.isWhole = false;
      this.shareWritten = 0;
      this.program.clear();
    }
    this.program.openPrefix(this.diagonals, this.prefixQueens);
    this.unions.begin();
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
    return this.window.firstSuperset[columns] < this.end;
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

/** One more prefix queen leaves fewer tiles to sweep, but has them sliced for each of her `squares`. */
function queenPays(length: f32, steps: f32, squares: f32): bool {
  const without = tilesFilled(length) * (steps + sliceCost);
  return tilesFilled(length * SURVIVAL) * (steps + squares * sliceCost) < without;
}

/** By a group of lanes of this mean length. The longest decides. */
function tilesFilled(length: f32): f32 {
  return max<f32>(1, 0.55 + 0.2 * length);
}
