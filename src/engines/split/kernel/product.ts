// Multiplies the odd color's counts with the even color's matrices, under the weights λ.
// The odd color's matrix is never stored: the product is linear in it.
//
// Nearly all cells have the same λ. So all are first multiplied as if they had it, and then the few
// whose major key ties with the row set's are put right.

import { VECTOR_BYTES } from "../../kernel/memory";
import { GROUP_LANES } from "../../kernel/slicing";
import { Counters } from "./counters";
import { Block, Cover } from "./cover";
import { Collector } from "./join";
import { Matrices, PANEL_ROW_BYTES } from "./matrices";
import { Side } from "./side";

/** So many products of 8 bits by 16 fit a sum of 32 bits. */
const ROWS_PER_SUM = 256;
const LANE_SUMS = memory.data(GROUP_LANES * sizeof<u32>(), 16);

export class Product implements Collector {
  /** For each member, I(R). */
  invariants: StaticArray<i32>;
  sums: StaticArray<u64>;
  /** For each member, the sets of one cell whose count is kept for a spot check, and that count. */
  watchedEven: StaticArray<i32>;
  watchedOdd: StaticArray<i32>;
  watchedCounts: StaticArray<u32>;
  /** The sets of each side from which on the major key ties. */
  firstTiedEven: i32 = 0;
  firstTiedOdd: i32 = 0;

  /** The odd color has the even side's sets in its lanes, and the even color the odd side's. */
  constructor(
    private matrices: Matrices,
    private even: Side,
    private evenSlots: Cover,
    private odd: Side,
    private oddSlots: Cover,
    members: i32,
    private usualLambda: i32,
  ) {
    this.invariants = new StaticArray<i32>(members);
    this.sums = new StaticArray<u64>(members);
    this.watchedEven = new StaticArray<i32>(members);
    this.watchedOdd = new StaticArray<i32>(members);
    this.watchedCounts = new StaticArray<u32>(members);
  }

  collect(member: i32, counters: Counters, block: Block): void {
    let sum: u64 = 0;
    let slot = block.firstSlot;
    const watchedSlot = this.evenSlots.slotOfSet[this.watchedEven[member]];
    const watchedRow = this.oddSlots.slotOfSet[this.watchedOdd[member]];
    for (let move = 0; move < block.reach; move++) {
      const offsets = counters.offsetsOfSlots(move);
      for (let lane = 0; lane < block.lanes; lane += GROUP_LANES, slot += GROUP_LANES) {
        const counts = counters.firstRow(member) + lane;
        const cells = this.matrices.address(member, 0, slot);
        sum += this.dot(counts, offsets, cells, slot) * this.usualLambda;
        sum -= this.excess(counts, offsets, cells, slot, this.invariants[member]);
        sum += this.spilled(member, counts, offsets, slot);
        if (u32(watchedSlot - slot) >= u32(GROUP_LANES)) continue;
        const row = counts + load<usize>(offsets + watchedRow * sizeof<usize>());
        this.watchedCounts[member] += load<u8>(row + watchedSlot - slot);
      }
    }
    this.sums[member] += sum;
    if (this.sums[member] < sum) throw new Error("a row set's sum overflowed");
  }

  /** Of a panel with a group's counters, which lie at `offsets` from `counts`. */
  private dot(counts: usize, offsets: usize, cells: usize, firstSlot: i32): u64 {
    const setInSlot = this.evenSlots.setInSlot;
    const copies = this.even.copies;
    let total: u64 = 0;
    for (let rows = this.oddSlots.slotCount; rows > 0; rows -= ROWS_PER_SUM) {
      sumLanes(counts, offsets, cells, min(rows, ROWS_PER_SUM));
      offsets += ROWS_PER_SUM * sizeof<usize>();
      cells += ROWS_PER_SUM * PANEL_ROW_BYTES;
      for (let lane = 0; lane < GROUP_LANES; lane++) {
        const sum = load<u32>(lane * sizeof<u32>(), LANE_SUMS);
        if (sum) total += u64(sum) * copies[setInSlot[firstSlot + lane]];
      }
    }
    return total;
  }

  /** What the usual λ overstates in the same cells, for a row set whose invariant is `own`. */
  private excess(counts: usize, offsets: usize, cells: usize, firstSlot: i32, own: i32): u64 {
    const setInSlot = this.evenSlots.setInSlot;
    const slotOfSet = this.oddSlots.slotOfSet;
    const evenSets = this.evenSlots.needed;
    const oddSets = this.oddSlots.needed;
    const firstTiedEven = this.firstTiedEven;
    const firstTiedOdd = this.firstTiedOdd;
    let excess: u64 = 0;
    for (let lane = 0; lane < GROUP_LANES; lane++) {
      const even: i32 = setInSlot[firstSlot + lane];
      if (even >= evenSets) continue;
      for (let odd = even < firstTiedEven ? firstTiedOdd : 0; odd < oddSets; odd++) {
        const row = slotOfSet[odd];
        const count: i32 = load<u8>(counts + load<usize>(offsets + row * sizeof<usize>()) + lane);
        const product =
          count * i32(load<u16>(cells + row * PANEL_ROW_BYTES + lane * sizeof<u16>()));
        if (product) excess += product * this.overstated(even, odd, own);
      }
    }
    return excess;
  }

  /** The product of the same counters with the panel's spills, each under its own λ. */
  private spilled(member: i32, counts: usize, offsets: usize, firstSlot: i32): u64 {
    const spills = this.matrices.spills;
    let total: u64 = 0;
    for (let index = 0; index < spills.length; index++) {
      const spill = spills.at(index);
      const lane = spill.cell - firstSlot;
      if (spill.member !== member || u32(lane) >= u32(GROUP_LANES)) continue;
      const count = load<u8>(counts + load<usize>(offsets + spill.row * sizeof<usize>()) + lane);
      // A slot without a set has no count.
      if (!count) continue;
      const even: i32 = this.evenSlots.setInSlot[spill.cell];
      const odd: i32 = this.oddSlots.setInSlot[spill.row];
      let weight = this.usualLambda * this.even.copies[even];
      if (even >= this.firstTiedEven || odd >= this.firstTiedOdd)
        weight -= this.overstated(even, odd, this.invariants[member]);
      total += u64(count) * spill.count * weight;
    }
    return total;
  }

  private overstated(evenSet: i32, oddSet: i32, own: i32): i32 {
    const even = this.even;
    const odd = this.odd;
    const invariant = min(
      even.rank[evenSet] + odd.rank[oddSet],
      even.otherRank[evenSet] + odd.otherRank[oddSet],
    );
    const lambda = i32(invariant > own) + i32(invariant >= own);
    return (this.usualLambda - lambda) * even.copies[evenSet];
  }
}

/** Leaves each lane's sum of products over some rows in LANE_SUMS. */
function sumLanes(counts: usize, offsets: usize, cells: usize, rows: i32): void {
  let a = i32x4.splat(0);
  let b = a;
  let c = a;
  let d = a;
  const end = cells + rows * PANEL_ROW_BYTES;
  do {
    const bytes = v128.load(counts + load<usize>(offsets));
    const front = i16x8.extend_low_i8x16_u(bytes);
    const back = i16x8.extend_high_i8x16_u(bytes);
    const frontCells = v128.load(cells);
    const backCells = v128.load(cells + VECTOR_BYTES);
    a = i32x4.add(a, i32x4.extmul_low_i16x8_u(front, frontCells));
    b = i32x4.add(b, i32x4.extmul_high_i16x8_u(front, frontCells));
    c = i32x4.add(c, i32x4.extmul_low_i16x8_u(back, backCells));
    d = i32x4.add(d, i32x4.extmul_high_i16x8_u(back, backCells));
    offsets += sizeof<usize>();
    cells += PANEL_ROW_BYTES;
  } while (cells < end);
  v128.store(LANE_SUMS, a);
  v128.store(LANE_SUMS + VECTOR_BYTES, b);
  v128.store(LANE_SUMS + 2 * VECTOR_BYTES, c);
  v128.store(LANE_SUMS + 3 * VECTOR_BYTES, d);
}
