// The even color's matrices, one for each member. The two colors slice opposite sides, so the even
// color's counters are transposed on their way in.

import { allocate } from "../../kernel/memory";
import { zipHigh, zipLow } from "../../kernel/shuffles";
import { GROUP_LANES } from "../../kernel/slicing";
import { Counters } from "./counters";
import { Cover } from "./cover";
import { cellLimit, Strip } from "./input";

export const CELL_BYTES = 2;
/** From a cell to that of the next odd slot. */
export const CELL_STRIDE = GROUP_LANES * CELL_BYTES;
const SLOTS_AT_ONCE = 8;

/**
 * A matrix has the cells of the first 16 even slots with each odd slot, then those of the next 16,
 * and so on. Both colors then go through it in order.
 */
export class Matrices {
  private start: usize;

  /** The odd color has the even side's sets in its slots, and the even color the odd side's. */
  constructor(
    members: i32,
    public even: Cover,
    public odd: Cover,
  ) {
    this.start = allocate(members * even.mostSlots * odd.mostSlots * CELL_BYTES);
  }

  address(member: i32, evenSlot: i32, oddSlot: i32): usize {
    const group = (member * this.even.slotCount + evenSlot) / GROUP_LANES;
    const cells = this.start + usize(group * this.odd.slotCount + oddSlot) * CELL_STRIDE;
    return cells + (evenSlot % GROUP_LANES) * CELL_BYTES;
  }

  countOf(member: i32, evenSet: i32, oddSet: i32): u32 {
    const evenSlot = this.even.slotOfSet[evenSet];
    return load<u16>(this.address(member, evenSlot, this.odd.slotOfSet[oddSet]));
  }

  /** Lays the matrices out for the strip that both colors have planned. */
  clear(strip: Strip): void {
    const bytes = this.even.slotCount * this.odd.slotCount * CELL_BYTES;
    for (let at = 0; at < strip.rowSets.length; at++)
      memory.fill(this.address(strip.rowSets[at].member, 0, 0), 0, bytes);
  }

  /** Returns whether a cell has reached the limit. */
  add(member: i32, counters: Counters): bool {
    const block = counters.block;
    const width = block.width;
    const evenSlots = this.even.slotCount;
    let highest = i16x8.splat(0);
    for (let move = 0; move < block.reach; move++) {
      for (let slot = 0; slot < evenSlots; slot += SLOTS_AT_ONCE) {
        const offsets = counters.offsetsOfSlots(move) + slot * sizeof<usize>();
        let to = this.address(member, slot, block.firstSlot + move * width);
        let from = counters.ofMember(member);
        for (const end = from + width; from < end; from += GROUP_LANES) {
          highest = i16x8.max_u(highest, inline.always(addGroup(from, offsets, to)));
          to += GROUP_LANES * CELL_STRIDE;
        }
      }
    }
    return v128.any_true(i16x8.ge_u(highest, i16x8.splat(u16(cellLimit))));
  }
}

/** Adds a group's counters at each of 8 `offsets` to their cells. Returns the highest cells. */
function addGroup(from: usize, offsets: usize, to: usize): v128 {
  const a = v128.load(from + load<usize>(offsets));
  const b = v128.load(from + load<usize>(offsets + 4));
  const c = v128.load(from + load<usize>(offsets + 8));
  const d = v128.load(from + load<usize>(offsets + 12));
  const e = v128.load(from + load<usize>(offsets + 16));
  const f = v128.load(from + load<usize>(offsets + 20));
  const g = v128.load(from + load<usize>(offsets + 24));
  const h = v128.load(from + load<usize>(offsets + 28));
  const first = addEightLanes(zipLow(a, e), zipLow(b, f), zipLow(c, g), zipLow(d, h), to);
  to += 8 * CELL_STRIDE;
  const last = addEightLanes(zipHigh(a, e), zipHigh(b, f), zipHigh(c, g), zipHigh(d, h), to);
  return i16x8.max_u(first, last);
}

function addEightLanes(a: v128, b: v128, c: v128, d: v128, to: usize): v128 {
  const first = inline.always(addFourLanes(zipLow(a, c), zipLow(b, d), to));
  const last = inline.always(addFourLanes(zipHigh(a, c), zipHigh(b, d), to + 4 * CELL_STRIDE));
  return i16x8.max_u(first, last);
}

function addFourLanes(a: v128, b: v128, to: usize): v128 {
  const first = inline.always(addTwoLanes(zipLow(a, b), to));
  return i16x8.max_u(first, inline.always(addTwoLanes(zipHigh(a, b), to + 2 * CELL_STRIDE)));
}

function addTwoLanes(bytes: v128, to: usize): v128 {
  const first = i16x8.add(v128.load(to), i16x8.extend_low_i8x16_u(bytes));
  const second = i16x8.add(v128.load(to + CELL_STRIDE), i16x8.extend_high_i8x16_u(bytes));
  v128.store(to, first);
  v128.store(to + CELL_STRIDE, second);
  return i16x8.max_u(first, second);
}
