// Sums the row sets of a batch. They differ in the walked rows (the members) and share the sliced
// rows, so the sliced lattice is filtered and sliced once for all of them.
//
// Walked rows and the walked side have the same parity, and make a lattice of the even color.

import { Join } from "./join";
import { boardSize } from "./lattice";
import { Matrices } from "./matrix";
import { ColumnSets, Side } from "./side";

/** What one row set asks for. Each side is in an order that puts the cells with λ > 0 first. */
export class Member {
  /** The column sets of each side up to the last one with some λ > 0. */
  walkedNeeded: i32 = 0;
  slicedNeeded: i32 = 0;
  /** Cells before both of these have λ = 2. The others are compared with `invariant`. */
  walkedAbove: i32 = 0;
  slicedAbove: i32 = 0;
  invariant: i32 = 0;
  sum: u64 = 0;
}

function rowsOfParity(parity: i32): u32 {
  return (0x55555555 << parity) & ((1 << boardSize) - 1);
}

export class Batch {
  members: StaticArray<Member>;
  matrices: Matrices;
  private even: EvenJoin | null = null;
  private odd: OddJoin | null = null;
  private walkedNeeded: StaticArray<i32>;
  private slicedNeeded: StaticArray<i32>;

  constructor(
    public walked: Side,
    public sliced: Side,
    public memberRows: StaticArray<u32>,
  ) {
    const count = memberRows.length;
    this.members = new StaticArray<Member>(count);
    this.matrices = new Matrices(count, sliced.size, walked.size);
    this.walkedNeeded = new StaticArray<i32>(count);
    this.slicedNeeded = new StaticArray<i32>(count);
    for (let member = 0; member < count; member++) this.members[member] = new Member();
  }

  sumRowSets(slicedRows: u32): void {
    if (!this.even) this.prepare();
    let walkedLanes = 0;
    let slicedLanes = 0;
    for (let index = 0; index < this.members.length; index++) {
      const member = this.members[index];
      member.sum = 0;
      this.walkedNeeded[index] = member.walkedNeeded;
      this.slicedNeeded[index] = member.slicedNeeded;
      walkedLanes = max(walkedLanes, member.walkedNeeded);
      slicedLanes = max(slicedLanes, member.slicedNeeded);
    }
    if (!walkedLanes || !slicedLanes) return;
    for (let index = 0; index < this.members.length; index++) {
      if (this.walkedNeeded[index]) this.matrices.clear(index, slicedLanes);
    }
    (this.even as EvenJoin).join(slicedRows, slicedLanes);
    (this.odd as OddJoin).join(slicedRows ^ rowsOfParity(this.sliced.parity), walkedLanes);
  }

  private prepare(): void {
    const oddRows = new StaticArray<u32>(this.memberRows.length);
    for (let member = 0; member < oddRows.length; member++) {
      oddRows[member] = this.memberRows[member] ^ rowsOfParity(this.walked.parity);
    }
    const even = new EvenJoin(
      this.memberRows,
      new ColumnSets(this.walked, false),
      new ColumnSets(this.sliced, false),
      this.walkedNeeded,
    );
    const odd = new OddJoin(
      oddRows,
      new ColumnSets(this.sliced, true),
      new ColumnSets(this.walked, true),
      this.slicedNeeded,
    );
    even.batch = this;
    odd.batch = this;
    this.even = even;
    this.odd = odd;
  }
}

class EvenJoin extends Join {
  batch: Batch = changetype<Batch>(0);

  protected collect(member: i32): void {
    const fits = this.batch.matrices.add(member, this.counters, this.needed[member]);
    if (!fits) throw new Error("a matrix cell overflowed");
  }
}

class OddJoin extends Join {
  batch: Batch = changetype<Batch>(0);

  protected collect(index: i32): void {
    const counters = this.counters;
    const matrices = this.batch.matrices;
    const member = this.batch.members[index];
    const walked = this.batch.walked;
    const sliced = this.batch.sliced;
    const endLane = min(counters.firstLane + counters.laneCount, member.walkedNeeded);
    let sum: u64 = 0;
    for (let row = 0; row < member.slicedNeeded; row++) {
      let rowSum = 2 * i64(matrices.dot(index, counters, row));
      const firstTie = max(counters.firstLane, row < member.slicedAbove ? member.walkedAbove : 0);
      for (let lane = firstTie; lane < endLane; lane++) {
        const invariant = min(
          walked.rank[lane] + sliced.rank[row],
          walked.otherRank[lane] + sliced.otherRank[row],
        );
        const excess = i32(invariant <= member.invariant) + i32(invariant < member.invariant);
        const count = load<u8>(counters.row(index, row) + lane - counters.firstLane);
        rowSum -= excess * matrices.cell(index, row, lane) * count;
      }
      sum += rowSum * sliced.copies[row];
    }
    member.sum += sum;
    if (member.sum < sum) throw new Error("a row set's sum overflowed");
  }
}
