// Walks the placements of one lattice, for all members of a batch at once, and writes them down
// as a program. Members that share a row share the work on it: at each depth the row that most of
// them have is filled next, and the others take another row.

import {
  allColumns,
  boardSize,
  diagonalsOf,
  fallingDiagonal,
  risingDiagonal,
  safeColumns,
  withoutLowest,
} from "./lattice";
import { Lanes, MAX_PREFIX, newLevels } from "./placements";
import { Program } from "./program";
import { ColumnSets } from "./side";
import { EMPTY_ENTRY } from "./table";
import { Tuning } from "./tuning";

const TAIL_QUEENS = 2;
const MAX_QUEENS = 15;
const SAMPLE_LANES = 16;
/** The share of the sliced placements that one more prefix queen is expected to leave. */
const SURVIVAL: f32 = 0.35;

/** A set of members of the batch, one bit each. */
type Members = u64;

export abstract class Walk {
  program: Program;
  /** For each member, how many of the column sets the program holds. */
  covered: StaticArray<i32>;
  private parity: i32;
  private queens: i32;
  private firstSuperset: StaticArray<u16>;
  private membersWithRow: StaticArray<Members> = new StaticArray<Members>(boardSize);
  /** A few sliced lanes, filtered along with the prefix, show when it is long enough. */
  private sample: StaticArray<Lanes> = newLevels();

  // The queens placed so far. The sets are indexed by the number of queens that they cover.
  private rowOf: StaticArray<i32> = new StaticArray<i32>(MAX_QUEENS);
  private columnOf: StaticArray<i32> = new StaticArray<i32>(MAX_QUEENS);
  private rows: StaticArray<u32> = new StaticArray<u32>(MAX_QUEENS + 1);
  private columns: StaticArray<u32> = new StaticArray<u32>(MAX_QUEENS + 1);
  private diagonals: StaticArray<u64> = new StaticArray<u64>(MAX_QUEENS + 1);
  private prefixQueens: i32 = 0;
  private mostCovered: i32 = 0;
  private stepsPerColumnSet: f32 = 0;

  constructor(
    private memberRows: StaticArray<u32>,
    walked: ColumnSets,
    private rowsPerMember: i32,
  ) {
    this.covered = new StaticArray<i32>(memberRows.length);
    this.parity = walked.parity;
    this.queens = popcnt(memberRows[0]);
    this.firstSuperset = walked.firstSupersets();
    this.program = changetype<Program>(0);
    for (let member = 0; member < memberRows.length; member++) {
      for (let rows = memberRows[member]; rows; rows = withoutLowest(rows)) {
        this.membersWithRow[ctz(rows)] |= u64(1) << member;
      }
    }
    this.stepsPerColumnSet = this.takeSample(memberRows[memberRows.length / 2], walked);
    const expected = this.stepsPerColumnSet * f32(rowsPerMember * memberRows.length);
    this.program = new Program(i32(min<f32>(4 * expected + 4096, f32(Tuning.programSteps))));
  }

  /** Called when the program is full, to use it up before it is cleared. */
  protected abstract spill(): void;

  /** Writes the program for each member's first `needed` column sets. */
  write(needed: StaticArray<i32>, slicedRows: u32, sliced: ColumnSets): void {
    let members: Members = 0;
    let columnSets = 0;
    this.mostCovered = 0;
    for (let member = 0; member < needed.length; member++) {
      this.covered[member] = needed[member];
      this.mostCovered = max(this.mostCovered, needed[member]);
      columnSets += needed[member];
      if (needed[member]) members |= u64(1) << member;
    }
    this.program.clear();
    this.takeSample(slicedRows, sliced);
    const steps = (this.stepsPerColumnSet * f32(columnSets)) / f32(popcnt(members));
    this.extendPrefix(members, 0, steps);
  }

  /** Lists some evenly spread lanes. Returns their mean length. */
  private takeSample(rows: u32, columns: ColumnSets): f32 {
    const count = min(SAMPLE_LANES, columns.sets.length);
    this.sample[0].list(rows, columns, 0, count, columns.sets.length / count);
    return this.laneLength(0);
  }

  private laneLength(depth: i32): f32 {
    return f32(this.sample[depth].placements) / f32(this.sample[depth].count);
  }

  /** `steps` is how many placements each member is expected to have from here. */
  private extendPrefix(members: Members, depth: i32, steps: f32): void {
    while (members && depth < min(this.queens, MAX_PREFIX)) {
      const row = this.mostSharedRow(members, depth);
      const sharing = members & this.membersWithRow[row];
      const choices = this.choices(depth, row);
      const branches = f32(popcnt(choices));
      if (!splitPays(this.laneLength(depth), steps * f32(popcnt(sharing)), branches)) break;
      for (let rest = choices; rest; rest = withoutLowest(rest)) {
        if (!this.place(depth, row, ctz(rest))) continue;
        this.sample[depth + 1].filter(this.sample[depth], this.diagonals[depth + 1]);
        this.extendPrefix(sharing, depth + 1, steps / branches);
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
    const tailQueens = min(TAIL_QUEENS, (this.queens - this.prefixQueens + 1) / 2);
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

  private addRun(members: Members, depth: i32): void {
    const program = this.program;
    while (members) {
      if (program.leafIsFull || program.isFull) {
        program.closeLeaf();
        this.openLeaf();
      }
      this.openRun(depth);
      do {
        const member = i32(ctz(members));
        const rows = this.memberRows[member] & ~this.rows[depth];
        this.addTails(member, rows, this.columns[depth], this.diagonals[depth], EMPTY_ENTRY);
        members &= members - 1;
      } while (members && !program.leafIsFull && !program.isFull);
      program.closeRun();
    }
  }

  private openLeaf(): void {
    if (this.program.isFull) {
      this.spill();
      this.program.clear();
    }
    this.program.openLeaf(this.diagonals, this.prefixQueens);
  }

  private openRun(depth: i32): void {
    let first: u32 = EMPTY_ENTRY;
    let second: u32 = EMPTY_ENTRY;
    for (let queen = this.prefixQueens; queen < depth; queen++) {
      first = this.program.union(first, second);
      second = this.squareEntry(this.rowOf[queen], this.columnOf[queen]);
    }
    this.program.openRun(first, second);
  }

  private addTails(member: i32, rows: u32, columns: u32, diagonals: u64, tail: u32): void {
    const covered = this.covered[member];
    if (!rows) {
      const index = i32(this.firstSuperset[columns]);
      if (index < covered) this.program.addStep(tail, member * this.rowsPerMember + index);
      return;
    }
    const row = ctz(rows);
    const parity = this.parity;
    let rest = safeColumns(allColumns(parity) & ~columns, diagonals, row, parity);
    for (; rest; rest = withoutLowest(rest)) {
      const column = ctz(rest);
      const more = columns | (1 << column);
      if (i32(this.firstSuperset[more]) >= covered) continue;
      const longer = this.program.union(tail, this.squareEntry(row, column));
      const taken = diagonals | diagonalsOf(row, column, parity);
      this.addTails(member, withoutLowest(rows), more, taken, longer);
    }
  }

  private squareEntry(row: i32, column: i32): u32 {
    const rising = risingDiagonal(row, column, this.parity);
    return this.program.union(rising, fallingDiagonal(row, column, this.parity));
  }

  private choices(depth: i32, row: i32): u32 {
    const open = allColumns(this.parity) & ~this.columns[depth];
    return safeColumns(open, this.diagonals[depth], row, this.parity);
  }

  /** Returns whether the columns taken can still grow into a column set that is needed. */
  private place(depth: i32, row: i32, column: i32): bool {
    const columns = this.columns[depth] | (1 << column);
    this.rowOf[depth] = row;
    this.columnOf[depth] = column;
    this.rows[depth + 1] = this.rows[depth] | (1 << row);
    this.columns[depth + 1] = columns;
    this.diagonals[depth + 1] = this.diagonals[depth] | diagonalsOf(row, column, this.parity);
    return i32(this.firstSuperset[columns]) < this.mostCovered;
  }

  /** Central rows are favored: their queens attack the most. */
  private mostSharedRow(members: Members, depth: i32): i32 {
    let best = 0;
    let bestScore = 0;
    const open = this.memberRows[i32(ctz(members))] | this.rowsOfAny(members);
    for (let rows = open & ~this.rows[depth]; rows; rows = withoutLowest(rows)) {
      const row = ctz(rows);
      const offCenter = abs(2 * row + 1 - boardSize);
      const score = i32(popcnt(members & this.membersWithRow[row])) * (3 * boardSize - offCenter);
      if (score > bestScore) {
        best = row;
        bestScore = score;
      }
    }
    return best;
  }

  private rowsOfAny(members: Members): u32 {
    let rows: u32 = 0;
    for (; members; members &= members - 1) rows |= this.memberRows[i32(ctz(members))];
    return rows;
  }
}

/** Whether one more prefix queen saves more sweeping than it adds slicing. */
function splitPays(laneLength: f32, steps: f32, branches: f32): bool {
  const asLeaf = columnsFilled(laneLength) * (steps + Tuning.sliceCost);
  return columnsFilled(laneLength * SURVIVAL) * (steps + branches * Tuning.sliceCost) < asLeaf;
}

/** The table columns that 16 lanes of this mean length fill: the longest one decides. */
function columnsFilled(laneLength: f32): f32 {
  return max<f32>(1, 0.55 + 0.2 * laneLength);
}
