// The byte counters of one block of lanes: a row for each member and walked column set.

import { allocate, roundUp, VECTOR_BYTES } from "../../kernel/memory";
import { MAX_GROUPS } from "./lanes";
import { Members } from "./walk";

/** Rows are moved to the matrix this many at a time. */
export const TILE_ROWS = 8;

export class Counters {
  start: usize;
  rowsPerMember: i32;
  /** How many of each member's rows are in use. */
  rows: i32 = 0;
  rowBytes: i32 = 0;
  firstLane: i32 = 0;
  endLane: i32 = 0;

  constructor(members: i32, columnSets: i32) {
    this.rowsPerMember = roundUp(columnSets, TILE_ROWS);
    // A step has 16 bits for its row.
    if (members * this.rowsPerMember > 1 << 16) throw new Error("a batch has too many members");
    this.start = allocate(members * this.rowsPerMember * MAX_GROUPS * VECTOR_BYTES);
  }

  selectLanes(first: i32, end: i32): void {
    this.firstLane = first;
    this.endLane = end;
    this.rowBytes = roundUp(end - first, VECTOR_BYTES);
  }

  row(member: i32, index: i32): usize {
    return this.start + (member * this.rowsPerMember + index) * this.rowBytes;
  }

  clear(member: i32, fromRow: i32, toRow: i32): void {
    memory.fill(this.row(member, fromRow), 0, (toRow - fromRow) * this.rowBytes);
  }

  /** Whether any of the members' counters has come to `value`. */
  reached(members: Members, value: u8): bool {
    let highest = i8x16.splat(0);
    for (; members; members &= members - 1) {
      const member = i32(ctz(members));
      const end = this.row(member, this.rows);
      for (let at = this.row(member, 0); at < end; at += VECTOR_BYTES) {
        highest = i8x16.max_u(highest, v128.load(at));
      }
    }
    return v128.any_true(i8x16.ge_u(highest, i8x16.splat(value)));
  }
}
