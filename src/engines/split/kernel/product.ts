// Multiplies the odd color's counts with the even color's matrices, under the weights λ.
// The odd color's matrix is never stored: the product is linear in it.

import { Counters } from "./counters";
import { Collector } from "./join";
import { Matrices } from "./matrices";
import { Side } from "./side";

export class Product implements Collector {
  /** For each member, I(R). */
  invariants: StaticArray<i32>;
  sums: StaticArray<u64>;
  /** A cell before both of these has the plain λ and the most copies. Others are weighed singly. */
  plainEven: i32 = 0;
  plainOdd: i32 = 0;
  private plainWeight: i32;

  /** The counters have a row for each odd column set, and a lane for each even one. */
  constructor(
    private matrices: Matrices,
    private even: Side,
    private odd: Side,
    members: i32,
    plainLambda: i32,
  ) {
    this.plainWeight = plainLambda * even.copies[0];
    this.invariants = new StaticArray<i32>(members);
    this.sums = new StaticArray<u64>(members);
  }

  collect(member: i32, counters: Counters): void {
    let sum = this.matrices.dot(member, counters) * this.plainWeight;
    for (let lane = counters.firstLane; lane < counters.endLane; lane++) {
      const firstRow = lane < this.plainEven ? this.plainOdd : 0;
      if (firstRow < counters.rows) sum -= this.excess(member, counters, lane, firstRow);
    }
    this.sums[member] += sum;
    if (this.sums[member] < sum) throw new Error("a row set's sum overflowed");
  }

  /** What the dot product, which takes all cells as plain, overstates in the rest of a lane. */
  private excess(member: i32, counters: Counters, lane: i32, firstRow: i32): u64 {
    const own = this.invariants[member];
    const plainWeight = this.plainWeight;
    const copies = this.even.copies[lane];
    const rank = this.even.rank[lane];
    const otherRank = this.even.otherRank[lane];
    const oddRank = this.odd.rank;
    const oddOtherRank = this.odd.otherRank;
    const counterStride = counters.rowBytes;
    const cellStride = this.matrices.rowBytes;
    let counter = counters.row(member, firstRow) + lane - counters.firstLane;
    let cell = this.matrices.address(member, firstRow, lane);
    let excess: u64 = 0;
    for (let row = firstRow, rows = counters.rows; row < rows; row++) {
      const invariant = min(rank + oddRank[row], otherRank + oddOtherRank[row]);
      const lambda = i32(invariant > own) + i32(invariant >= own);
      excess += (plainWeight - lambda * copies) * i32(load<u8>(counter)) * i32(load<u16>(cell));
      counter += counterStride;
      cell += cellStride;
    }
    return excess;
  }
}
