// Keeps a color's program from strip to strip. Writing one takes 9 ns a step and copying part of
// one 1.3, so it is written for all that is still to come, and each strip gets a trimmed copy.

import { Program } from "./program";
import { Sample } from "./sample";
import { ColumnSets } from "./side";
import { programSteps } from "./tuning";
import { Unions } from "./unions";
import { Members, ProgramUser, Walk } from "./walk";

/** A program is trimmed when a strip needs less than this share of it. */
const TRIM_BELOW: f32 = 0.96;
/** It is written anew, with fewer leaves and entries, when all that is to come needs less. */
const REWRITE_BELOW: f32 = 0.3;

/** The first `rows` rows of counters of some members. */
export class Demand {
  members: Members = 0;
  rows: i32 = 0;

  set(members: Members, rows: i32): void {
    this.members = members;
    this.rows = rows;
  }

  get size(): f32 {
    return f32(popcnt(this.members)) * f32(this.rows);
  }

  covers(other: Demand): bool {
    return !(other.members & ~this.members) && other.rows <= this.rows;
  }
}

export class Programs {
  private written: Program;
  private trimmed: Program;
  private walk: Walk;
  private inWritten: Demand = new Demand();
  private inTrimmed: Demand = new Demand();
  private wantedRows: StaticArray<u8>;

  constructor(
    memberRows: StaticArray<u32>,
    private rowsPerMember: i32,
    walked: ColumnSets,
    private stepsPerRow: f32,
    sample: Sample,
  ) {
    const rows = memberRows.length * rowsPerMember;
    const capacity = i32(min(f32(rows) * (stepsPerRow + 1) * 4, f32(programSteps)));
    const unions = new Unions(Program.unionsFor(capacity), walked.parity);
    const written = new Program(capacity, unions);
    this.written = written;
    this.trimmed = new Program(capacity, unions);
    this.walk = new Walk(written, sample, memberRows, rowsPerMember, walked);
    this.wantedRows = new StaticArray<u8>(rows);
  }

  serve(toCome: Demand): bool {
    return this.inWritten.covers(toCome) && toCome.size >= REWRITE_BELOW * this.inWritten.size;
  }

  /** A program too large to keep goes to `user` in parts. Only its last part is kept. */
  write(toCome: Demand, user: ProgramUser): void {
    const steps = this.stepsPerRow * f32(toCome.rows);
    const isWhole = this.walk.write(toCome.members, toCome.rows, steps, user);
    this.inWritten.set(isWhole ? toCome.members : 0, toCome.rows);
    this.inTrimmed.set(0, 0);
  }

  /** A program with all that is `needed`, which was part of what was to come, and little else. */
  trimmedTo(needed: Demand): Program {
    const fromTrimmed = this.inTrimmed.covers(needed);
    const source = fromTrimmed ? this.trimmed : this.written;
    const inSource = fromTrimmed ? this.inTrimmed : this.inWritten;
    if (needed.size >= TRIM_BELOW * inSource.size) return source;
    this.wantedRows.fill(0);
    for (let rest = needed.members; rest; rest &= rest - 1) {
      const first = i32(ctz(rest)) * this.rowsPerMember;
      this.wantedRows.fill(1, first, first + needed.rows);
    }
    this.trimmed.copyRows(source, this.wantedRows);
    this.inTrimmed.set(needed.members, needed.rows);
    return this.trimmed;
  }
}
