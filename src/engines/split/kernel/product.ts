// Multiplies the odd color's counts with the even color's matrices, under the weights λ.
// The odd color's matrix is never stored: the product is linear in it.
//
// Nearly all cells have the same λ. So all are first multiplied as if they had it, and then the few
// whose major key ties with the row set's are put right.

import { VECTOR_BYTES } from "../../kernel/memory";
import { GROUP_LANES } from "../../kernel/slicing";
import { Collector, Counters } from "./counters";
import { Batch, RowSet, Strip } from "./input";
import { CELL_BYTES, CELL_STRIDE, Matrices } from "./matrices";

/** So many products of 8 bits by 16 fit a sum of 32 bits. */
const SLOTS_PER_SUM = 256;
const LANE_SUMS = memory.data(GROUP_LANES * sizeof<u32>(), 16);

export class Product implements Collector {
  constructor(
    private batch: Batch,
    private matrices: Matrices,
  ) {}

  collect(strip: Strip, counters: Counters): void {
    for (let at = 0; at < strip.rowSets.length; at++) this.add(strip, strip.rowSets[at], counters);
  }

  private add(strip: Strip, rowSet: RowSet, counters: Counters): void {
    const block = counters.block;
    const watchedEven = this.matrices.even.slotOfSet[rowSet.watchedEven];
    const watchedOdd = this.matrices.odd.slotOfSet[rowSet.watchedOdd];
    let sum: u64 = 0;
    let slot = block.firstSlot;
    for (let move = 0; move < block.reach; move++) {
      const offsets = counters.offsetsOfSlots(move);
      for (let lane = 0; lane < block.lanes; lane += GROUP_LANES, slot += GROUP_LANES) {
        const counts = counters.ofMember(rowSet.member) + lane;
        sum += this.dot(rowSet, counts, offsets, slot) * this.batch.usualLambda;
        sum -= this.excess(strip, rowSet, counts, offsets, slot);
        if (u32(watchedEven - slot) < u32(GROUP_LANES))
          rowSet.oddCount += countAt(counts, offsets, watchedOdd, watchedEven - slot);
      }
    }
    rowSet.sum += sum;
    if (rowSet.sum < sum) throw new Error("a row set's sum overflowed");
  }

  /** Of a group's counters, which lie at `offsets` from `counts`, with the cells of its slots. */
  private dot(rowSet: RowSet, counts: usize, offsets: usize, firstSlot: i32): u64 {
    const setInSlot = this.matrices.even.setInSlot;
    const oddSlots = this.matrices.odd.slotCount;
    const copies = this.batch.even.copies;
    let total: u64 = 0;
    for (let odd = 0; odd < oddSlots; odd += SLOTS_PER_SUM) {
      const cells = this.matrices.address(rowSet.member, firstSlot, odd);
      sumLanes(counts, offsets + odd * sizeof<usize>(), cells, min(oddSlots - odd, SLOTS_PER_SUM));
      for (let lane = 0; lane < GROUP_LANES; lane++) {
        const sum = load<u32>(lane * sizeof<u32>(), LANE_SUMS);
        if (sum) total += u64(sum) * copies[setInSlot[firstSlot + lane]];
      }
    }
    return total;
  }

  /** What the usual λ overstates in the same cells. */
  private excess(strip: Strip, rowSet: RowSet, counts: usize, offsets: usize, firstSlot: i32): u64 {
    const setInSlot = this.matrices.even.setInSlot;
    const slotOfSet = this.matrices.odd.slotOfSet;
    const oddSets = strip.neededSets[1];
    const cells = this.matrices.address(rowSet.member, firstSlot, 0);
    let excess: u64 = 0;
    for (let lane = 0; lane < GROUP_LANES; lane++) {
      const even: i32 = setInSlot[firstSlot + lane];
      if (even >= strip.neededSets[0]) continue;
      for (let odd = even < strip.firstTied[0] ? strip.firstTied[1] : 0; odd < oddSets; odd++) {
        const cell: i32 = load<u16>(cells + slotOfSet[odd] * CELL_STRIDE + lane * CELL_BYTES);
        const product = countAt(counts, offsets, slotOfSet[odd], lane) * cell;
        if (product) excess += product * this.overstated(even, odd, rowSet.invariant);
      }
    }
    return excess;
  }

  private overstated(evenSet: i32, oddSet: i32, own: i32): i32 {
    const even = this.batch.even;
    const odd = this.batch.odd;
    const invariant = min(
      even.rank[evenSet] + odd.rank[oddSet],
      even.otherRank[evenSet] + odd.otherRank[oddSet],
    );
    const lambda = i32(invariant > own) + i32(invariant >= own);
    return (this.batch.usualLambda - lambda) * even.copies[evenSet];
  }
}

function countAt(counts: usize, offsets: usize, oddSlot: i32, lane: i32): i32 {
  return load<u8>(counts + load<usize>(offsets + oddSlot * sizeof<usize>()) + lane);
}

/** Leaves each lane's sum of products over some odd slots in LANE_SUMS. */
function sumLanes(counts: usize, offsets: usize, cells: usize, slots: i32): void {
  let a = i32x4.splat(0);
  let b = a;
  let c = a;
  let d = a;
  const end = cells + slots * CELL_STRIDE;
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
    cells += CELL_STRIDE;
  } while (cells < end);
  v128.store(LANE_SUMS, a);
  v128.store(LANE_SUMS + VECTOR_BYTES, b);
  v128.store(LANE_SUMS + 2 * VECTOR_BYTES, c);
  v128.store(LANE_SUMS + 3 * VECTOR_BYTES, d);
}
