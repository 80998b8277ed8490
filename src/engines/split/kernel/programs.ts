// Keeps a color's program from strip to strip. Writing one takes 9 ns a step and trimming one 3, so
// it is written for all that is still to come, and trimmed as the strips need less.

import { Probe } from "./probe";
import { Program } from "./program";
import { trim } from "./trim";
import { trimCost } from "./tuning";
import { Members, PartTaker, Walk } from "./walk";
import { OUT_OF_REACH, Window } from "./window";

/** A strip gets a copy of its own if it needs less than this share of what is to come. */
const COPY_BELOW: f32 = 0.9;
/** A program is written anew, with shorter prefixes, when all that is to come needs less. */
const REWRITE_BELOW: f32 = 0.3;

/** The first `sets` walked column sets, for some members. */
export class Demand {
  members: Members = 0;
  sets: i32 = 0;

  set(members: Members, sets: i32): void {
    this.members = members;
    this.sets = sets;
  }

  get size(): f32 {
    return f32(popcnt(this.members)) * f32(this.sets);
  }

  covers(other: Demand): bool {
    return !(other.members & ~this.members) && other.sets <= this.sets;
  }
}

export interface ProgramUser {
  /** `share` is about how much of the strip's whole program this is. */
  use(program: Program, share: f32): void;
}

export class Programs implements PartTaker {
  /** By this strip, and by it together with all later ones. */
  needed: Demand = new Demand();
  toCome: Demand = new Demand();
  private kept: Program;
  private inKept: Demand = new Demand();
  private sizeWritten: f32 = 0;
  /** For a strip that skips members which later ones need. */
  private spare: Program = new Program();
  private inSpare: Demand = new Demand();
  /** The time lost on steps that were not needed since the last trim, in lanes swept. */
  private waste: f32 = 0;
  private walk: Walk;
  private stepsPerRow: f32;
  private user: ProgramUser | null = null;
  private reachOfCounters: StaticArray<u8>;

  /** The probe holds some lists of the walked lattice. */
  constructor(
    memberRows: StaticArray<u32>,
    private window: Window,
    probe: Probe,
    capacity: usize,
  ) {
    const kept = new Program();
    kept.allocate(capacity);
    this.kept = kept;
    this.stepsPerRow = probe.meanLength(0);
    this.walk = new Walk(kept, probe, memberRows, window);
    this.reachOfCounters = new StaticArray<u8>(memberRows.length * window.allRows);
  }

  get mustWrite(): bool {
    return !this.inKept.covers(this.toCome) || this.toCome.size < REWRITE_BELOW * this.sizeWritten;
  }

  /** Hands over what is needed, and little else. A program too large to keep comes in parts. */
  supply(user: ProgramUser, lanes: i32): void {
    this.user = user;
    if (this.mustWrite && !this.write()) return;
    const needed = this.needed;
    const held = this.inSpare.covers(needed) ? this.inSpare : this.inKept;
    this.waste += f32(lanes) * (1 - needed.size / held.size);
    if (this.waste > trimCost) {
      this.waste = 0;
      if (needed.size < COPY_BELOW * this.toCome.size && this.kept.hasRoomForCopy)
        this.trimIntoSpare();
      else if (this.toCome.size < this.inKept.size) this.trimKept();
    }
    user.use(this.inSpare.covers(needed) ? this.spare : this.kept, 1);
  }

  /** Returns whether it fits. If not, the user has had all its parts. */
  private write(): bool {
    const toCome = this.toCome;
    const rows = this.window.endRow;
    const fits = this.walk.write(toCome.members, rows, this.stepsPerRow * f32(rows), this);
    this.inKept.set(fits ? toCome.members : 0, toCome.sets);
    this.inSpare.set(0, 0);
    this.sizeWritten = toCome.size;
    this.waste = 0;
    if (fits && this.window.moves > 1) this.trimKept();
    return fits;
  }

  takePart(share: f32): void {
    this.trimInto(this.kept, this.needed.members);
    (this.user as ProgramUser).use(this.kept, share);
  }

  private trimKept(): void {
    this.inKept.set(this.inKept.members & this.toCome.members, this.toCome.sets);
    this.inSpare.set(0, 0);
    this.trimInto(this.kept, this.inKept.members);
  }

  private trimIntoSpare(): void {
    this.spare.placeAfter(this.kept);
    this.inSpare.set(this.needed.members, this.needed.sets);
    this.trimInto(this.spare, this.needed.members);
  }

  private trimInto(target: Program, members: Members): void {
    const reachOfRow = this.window.reachOfRow;
    const reachOfCounters = this.reachOfCounters;
    const stride = reachOfCounters.length / reachOfRow.length;
    reachOfCounters.fill(OUT_OF_REACH);
    for (let rest = members; rest; rest &= rest - 1) {
      for (let row = 0; row < reachOfRow.length; row++) {
        reachOfCounters[row * stride + i32(ctz(rest))] = reachOfRow[row];
      }
    }
    trim(this.kept, target, reachOfCounters);
  }
}
