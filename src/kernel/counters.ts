// The byte counters of one block of lanes: a row for each member and walked column set.

import { allocate, roundUp, VECTOR_BYTES } from "./memory";
import { Tuning } from "./tuning";

/** Rows are moved to the matrix this many at a time. */
export const TILE_ROWS = 8;

export class Counters {
  start: usize;
  rowsPerMember: i32;
  rowBytes: i32 = 0;
  firstLane: i32 = 0;
  laneCount: i32 = 0;

  constructor(
    private members: i32,
    columnSets: i32,
  ) {
    this.rowsPerMember = roundUp(columnSets, TILE_ROWS);
    this.start = allocate(members * this.rowsPerMember * Tuning.blockGroups * VECTOR_BYTES);
  }

  selectLanes(first: i32, count: i32): void {
    this.firstLane = first;
    this.laneCount = count;
    this.rowBytes = roundUp(count, VECTOR_BYTES);
  }

  row(member: i32, index: i32): usize {
    return this.start + (member * this.rowsPerMember + index) * this.rowBytes;
  }

  clear(member: i32, fromRow: i32, toRow: i32): void {
    memory.fill(this.row(member, fromRow), 0, (toRow - fromRow) * this.rowBytes);
  }

  overflowed(member: i32, rows: i32): bool {
    let highest = i8x16.splat(0);
    for (let at = this.row(member, 0), end = this.row(member, rows); at < end; at += VECTOR_BYTES) {
      highest = i8x16.max_u(highest, v128.load(at));
    }
    return v128.any_true(i8x16.ge_u(highest, i8x16.splat(Tuning.counterLimit)));
  }
}
