// The even color's matrices, one for each member. The two colors slice opposite sides, so the even
// color's counters are transposed on their way in.

import { allocate, VECTOR_BYTES } from "../../kernel/memory";
import { zipHigh, zipLow } from "../../kernel/shuffles";
import { GROUP_LANES } from "../../kernel/slicing";
import { Counters } from "./counters";
import { Block, Cover } from "./cover";
import { Collector } from "./join";
import { Spills } from "./spills";
import { cellLimit } from "./tuning";
import { Members } from "./walk";

const CELL_BYTES = 2;
/** Rows of counters are moved to the matrix this many at a time. */
const PATCH_ROWS = 8;
/** A panel is the cells for one group of the odd color's slots. */
export const PANEL_ROW_BYTES = GROUP_LANES * CELL_BYTES;

/**
 * A matrix has a row for each slot of the even color, and a cell for each slot of the odd one. It is
 * stored panel by panel, so that both colors go through it in order.
 */
export class Matrices implements Collector {
  spills: Spills = new Spills();
  private start: usize;

  constructor(
    members: i32,
    private rows: Cover,
    private cells: Cover,
  ) {
    this.start = allocate(members * rows.mostSlots * cells.mostSlots * CELL_BYTES);
  }

  address(member: i32, row: i32, cell: i32): usize {
    const panel = (member * this.cells.slotCount + cell) / GROUP_LANES;
    const rows = usize(panel * this.rows.slotCount + row);
    return this.start + rows * PANEL_ROW_BYTES + (cell % GROUP_LANES) * CELL_BYTES;
  }

  countOf(member: i32, row: i32, cell: i32): u32 {
    let count: u32 = load<u16>(this.address(member, row, cell));
    for (let index = 0; index < this.spills.length; index++) {
      const spill = this.spills.at(index);
      if (spill.member === member && spill.row === row && spill.cell === cell) count += spill.count;
    }
    return count;
  }

  /** Lays the matrices out for the strip that both colors have planned. */
  clear(members: Members): void {
    const bytes = this.rows.slotCount * this.cells.slotCount * CELL_BYTES;
    this.spills.length = 0;
    for (; members; members &= members - 1)
      memory.fill(this.address(i32(ctz(members)), 0, 0), 0, bytes);
  }

  collect(member: i32, counters: Counters, block: Block): void {
    const cells = this.cells.slotCount;
    const rowBytes = counters.rowBytes;
    let highest = i16x8.splat(0);
    let row = block.firstSlot;
    for (let move = 0; move < block.reach; move++, row += block.slotsPerMove) {
      const offsets = counters.offsetsOfSlots(move);
      for (let cell = 0; cell < cells; cell += PATCH_ROWS) {
        let to = this.address(member, row, cell);
        for (
          let from = counters.firstRow(member), end = from + rowBytes;
          from < end;
          from += VECTOR_BYTES
        ) {
          const rows = offsets + cell * sizeof<usize>();
          highest = i16x8.max_u(highest, inline.always(addPatch(from, rows, to)));
          to += GROUP_LANES * PANEL_ROW_BYTES;
        }
      }
    }
    if (v128.any_true(i16x8.ge_u(highest, i16x8.splat(cellLimit))))
      this.spillFullCells(member, block.firstSlot, row);
  }

  /** Leaves every cell of some rows below the limit, and so with room for the next counts. */
  private spillFullCells(member: i32, firstRow: i32, endRow: i32): void {
    for (let cell = 0; cell < this.cells.slotCount; cell++) {
      for (let row = firstRow; row < endRow; row++) {
        const address = this.address(member, row, cell);
        if (load<u16>(address) < cellLimit) continue;
        this.spills.add(member, row, cell, load<u16>(address));
        store<u16>(address, 0);
      }
    }
  }
}

/** Adds 16 counters at each of 8 `offsets` to 16 rows of 8 cells. Returns the highest cells. */
function addPatch(from: usize, offsets: usize, to: usize): v128 {
  const a = v128.load(from + load<usize>(offsets));
  const b = v128.load(from + load<usize>(offsets + 4));
  const c = v128.load(from + load<usize>(offsets + 8));
  const d = v128.load(from + load<usize>(offsets + 12));
  const e = v128.load(from + load<usize>(offsets + 16));
  const f = v128.load(from + load<usize>(offsets + 20));
  const g = v128.load(from + load<usize>(offsets + 24));
  const h = v128.load(from + load<usize>(offsets + 28));
  const first = addEightLanes(zipLow(a, e), zipLow(b, f), zipLow(c, g), zipLow(d, h), to);
  to += 8 * PANEL_ROW_BYTES;
  const last = addEightLanes(zipHigh(a, e), zipHigh(b, f), zipHigh(c, g), zipHigh(d, h), to);
  return i16x8.max_u(first, last);
}

function addEightLanes(a: v128, b: v128, c: v128, d: v128, to: usize): v128 {
  const first = inline.always(addFourLanes(zipLow(a, c), zipLow(b, d), to));
  const last = inline.always(addFourLanes(zipHigh(a, c), zipHigh(b, d), to + 4 * PANEL_ROW_BYTES));
  return i16x8.max_u(first, last);
}

function addFourLanes(a: v128, b: v128, to: usize): v128 {
  const first = inline.always(addTwoLanes(zipLow(a, b), to));
  return i16x8.max_u(first, inline.always(addTwoLanes(zipHigh(a, b), to + 2 * PANEL_ROW_BYTES)));
}

function addTwoLanes(bytes: v128, to: usize): v128 {
  const first = i16x8.add(v128.load(to), i16x8.extend_low_i8x16_u(bytes));
  const second = i16x8.add(v128.load(to + PANEL_ROW_BYTES), i16x8.extend_high_i8x16_u(bytes));
  v128.store(to, first);
  v128.store(to + PANEL_ROW_BYTES, second);
  return i16x8.max_u(first, second);
}
