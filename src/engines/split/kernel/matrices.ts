// The even color's matrices, one for each member. The two colors slice opposite sides, so the even
// color's counters are transposed on their way in.

import { allocate, roundUp, VECTOR_BYTES } from "../../kernel/memory";
import { zipHigh, zipLow } from "../../kernel/shuffles";
import { Counters, TILE_ROWS } from "./counters";
import { Collector } from "./join";
import { cellLimit } from "./tuning";

const CELL_BYTES = 2;

export class Matrices implements Collector {
  private start: usize;
  rowBytes: i32;
  private rowsPerMember: i32;

  /** A row for each lane of the even color, a cell for each of its walked column sets. */
  constructor(members: i32, lanes: i32, columnSets: i32) {
    this.rowBytes = roundUp(columnSets, VECTOR_BYTES) * CELL_BYTES;
    // A block's last group may reach past the last lane.
    this.rowsPerMember = roundUp(lanes, VECTOR_BYTES);
    this.start = allocate(members * this.rowsPerMember * this.rowBytes);
  }

  address(member: i32, row: i32, cell: i32): usize {
    return this.start + (member * this.rowsPerMember + row) * this.rowBytes + cell * CELL_BYTES;
  }

  clear(member: i32, rows: i32): void {
    memory.fill(this.address(member, 0, 0), 0, roundUp(rows, VECTOR_BYTES) * this.rowBytes);
  }

  collect(member: i32, counters: Counters): void {
    const rows = counters.rows;
    counters.clear(member, rows, roundUp(rows, TILE_ROWS));
    const counterRowBytes = counters.rowBytes;
    let highest = i16x8.splat(0);
    for (let lane = 0; lane < counterRowBytes; lane += VECTOR_BYTES) {
      let from = counters.row(member, 0) + lane;
      let to = this.address(member, counters.firstLane + lane, 0);
      for (let row = 0; row < rows; row += TILE_ROWS) {
        highest = i16x8.max_u(highest, addTile(from, counterRowBytes, to, this.rowBytes));
        from += TILE_ROWS * counterRowBytes;
        to += TILE_ROWS * CELL_BYTES;
      }
    }
    if (v128.any_true(i16x8.ge_u(highest, i16x8.splat(cellLimit)))) {
      throw new Error("a matrix cell overflowed");
    }
  }

  /** The dot product of a member's matrix with the odd color's counters. */
  dot(member: i32, counters: Counters): u64 {
    const counterRowBytes = counters.rowBytes;
    const rowBytes = this.rowBytes;
    let bytes = counters.row(member, 0);
    let row = this.address(member, 0, counters.firstLane);
    let total = i64x2.splat(0);
    for (let rows = counters.rows; rows; rows--, row += rowBytes) {
      // Each sum takes at most 64 products of 8 bits by 16, and so stays below 2³⁰.
      let sums = i32x4.splat(0);
      let cells = row;
      const end = bytes + counterRowBytes;
      do {
        const counts = v128.load(bytes);
        const low = products(i16x8.extend_low_i8x16_u(counts), v128.load(cells));
        const high = products(i16x8.extend_high_i8x16_u(counts), v128.load(cells + VECTOR_BYTES));
        sums = i32x4.add(sums, i32x4.add(low, high));
        bytes += VECTOR_BYTES;
        cells += VECTOR_BYTES * CELL_BYTES;
      } while (bytes < end);
      const halves = i64x2.add(i64x2.extend_low_i32x4_u(sums), i64x2.extend_high_i32x4_u(sums));
      total = i64x2.add(total, halves);
    }
    return i64x2.extract_lane(total, 0) + i64x2.extract_lane(total, 1);
  }
}

function products(a: v128, b: v128): v128 {
  return i32x4.add(i32x4.extmul_low_i16x8_u(a, b), i32x4.extmul_high_i16x8_u(a, b));
}

/** Adds 8 rows of 16 counters to 16 rows of 8 cells. Returns the highest cells. */
function addTile(from: usize, fromStride: usize, to: usize, toStride: usize): v128 {
  const a = v128.load(from);
  const b = v128.load(from + fromStride);
  const c = v128.load(from + 2 * fromStride);
  const d = v128.load(from + 3 * fromStride);
  const e = v128.load(from + 4 * fromStride);
  const f = v128.load(from + 5 * fromStride);
  const g = v128.load(from + 6 * fromStride);
  const h = v128.load(from + 7 * fromStride);
  const first = addEightLanes(zipLow(a, e), zipLow(b, f), zipLow(c, g), zipLow(d, h), to, toStride);
  to += 8 * toStride;
  const last = addEightLanes(
    zipHigh(a, e),
    zipHigh(b, f),
    zipHigh(c, g),
    zipHigh(d, h),
    to,
    toStride,
  );
  return i16x8.max_u(first, last);
}

function addEightLanes(a: v128, b: v128, c: v128, d: v128, to: usize, stride: usize): v128 {
  const first = inline.always(addFourLanes(zipLow(a, c), zipLow(b, d), to, stride));
  const last = inline.always(addFourLanes(zipHigh(a, c), zipHigh(b, d), to + 4 * stride, stride));
  return i16x8.max_u(first, last);
}

function addFourLanes(a: v128, b: v128, to: usize, stride: usize): v128 {
  const first = inline.always(addTwoLanes(zipLow(a, b), to, stride));
  return i16x8.max_u(first, inline.always(addTwoLanes(zipHigh(a, b), to + 2 * stride, stride)));
}

function addTwoLanes(bytes: v128, to: usize, stride: usize): v128 {
  const first = i16x8.add_sat_u(v128.load(to), i16x8.extend_low_i8x16_u(bytes));
  const second = i16x8.add_sat_u(v128.load(to + stride), i16x8.extend_high_i8x16_u(bytes));
  v128.store(to, first);
  v128.store(to + stride, second);
  return i16x8.max_u(first, second);
}
