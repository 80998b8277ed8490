// Lists a lattice's placements on a set of columns. A placement is stored as its diagonals.
//
// The list for k columns extends the lists for each k − 1 of them by a queen in the k-th row.
// Those are shared by many column sets and kept, which is several times as fast as a search.

import { Scratch } from "../../kernel/memory";
import { columnCount, diagonalsOf, MAX_LINES, openSquares, withoutLowest } from "./lattice";
import { listBytes } from "./tuning";

export const PLACEMENT_BYTES = 8;

/**
 * A list is filtered without a branch, which could not be predicted: every placement is written,
 * and the next one overwrites it unless it avoids `diagonals`. V8 would make a branch of `select`.
 */
export function advanceIfSafe(placement: u64, diagonals: u64, stride: usize): usize {
  return usize((placement & diagonals) === 0) * stride;
}

/**
 * Adds a queen on `diagonals` to each placement that she does not attack, and writes the results
 * `stride` bytes apart. Returns where they end.
 */
export function extend(from: usize, end: usize, diagonals: u64, to: usize, stride: usize): usize {
  for (; from < end; from += PLACEMENT_BYTES) {
    const placement = load<u64>(from);
    store<u64>(to, placement | diagonals);
    to += advanceIfSafe(placement, diagonals, stride);
  }
  return to;
}

export class Placements {
  private parity: i32 = 0;
  private rows: StaticArray<i32> = new StaticArray<i32>(MAX_LINES);
  private kept: Scratch = new Scratch();
  private keptBytes: usize = 0;
  /** Where the list for each column set lies in `kept`. An end of 0 means not yet listed. */
  private starts: StaticArray<usize> = new StaticArray<usize>(1 << columnCount(0));
  private ends: StaticArray<usize> = new StaticArray<usize>(1 << columnCount(0));

  selectLattice(rows: u32, columnParity: i32): void {
    this.parity = columnParity;
    for (let k = 0; rows; rows = withoutLowest(rows)) this.rows[k++] = ctz(rows);
    this.forget();
  }

  /** Call before `write`. Returns the most placements that it can write, rejects included. */
  prepare(columns: u32): usize {
    if (this.keptBytes > listBytes) this.forget();
    return this.listSubsets(columns);
  }

  /** Writes the placements on `columns`, with `tag` set, `stride` apart. Returns the end. */
  write(columns: u32, to: usize, stride: usize, tag: u64): usize {
    if (!columns) {
      store<u64>(to, tag);
      return to + stride;
    }
    const row = this.lastRow(columns);
    const kept = this.kept.start;
    for (let rest = columns & openSquares(row, this.parity); rest; rest = withoutLowest(rest)) {
      const column = ctz(rest);
      const others = columns ^ (1 << column);
      const queen = diagonalsOf(row, column, this.parity) | tag;
      to = extend(kept + this.starts[others], kept + this.ends[others], queen, to, stride);
    }
    return to;
  }

  private lastRow(columns: u32): i32 {
    return this.rows[popcnt(columns) - 1];
  }

  private forget(): void {
    this.ends.fill(0);
    this.keptBytes = PLACEMENT_BYTES;
  }

  private listSubsets(columns: u32): usize {
    if (!columns) return 1;
    let bytes: usize = PLACEMENT_BYTES;
    for (
      let rest = columns & openSquares(this.lastRow(columns), this.parity);
      rest;
      rest = withoutLowest(rest)
    ) {
      const others = columns ^ (1 << ctz(rest));
      if (!this.ends[others]) this.keep(others);
      bytes += this.ends[others] - this.starts[others];
    }
    return bytes / PLACEMENT_BYTES;
  }

  private keep(columns: u32): void {
    const most = this.listSubsets(columns);
    const start = this.keptBytes;
    this.kept.reserve(start + most * PLACEMENT_BYTES, start);
    this.keptBytes =
      this.write(columns, this.kept.start + start, PLACEMENT_BYTES, 0) - this.kept.start;
    this.starts[columns] = start;
    this.ends[columns] = this.keptBytes;
  }
}
