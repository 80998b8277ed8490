// The kernel's exports, in the order in which src/engines/split/sum.ts calls them.

import { Batch } from "./batch";
import { JoinOptions } from "./join";
import { Side } from "./side";

export { setLines, setSquares } from "./lattice";
export { workDone } from "./sweep";
export { thin } from "./timing";
export { tuneCosts, tuneLimits, tuneSizes } from "./tuning";

let memberRows!: StaticArray<u32>;
let sides!: StaticArray<Side>;
let options!: StaticArray<JoinOptions>;
let batch!: Batch;
let members: u64 = 0;
let lastStrips!: StaticArray<i32>;
let stripsDone: i32 = 0;

/** Drops the last batch. There are 1 to 64 members, and at least one column set on each side. */
export function beginBatch(memberCount: i32, evenSets: i32, oddSets: i32): void {
  heap.reset();
  memberRows = new StaticArray<u32>(memberCount);
  sides = [new Side(0, evenSets), new Side(1, oddSets)];
  options = [new JoinOptions(), new JoinOptions()];
  lastStrips = new StaticArray<i32>(memberCount);
  members = 0;
  stripsDone = 0;
}

/** `lastStrip` is the number of the last one that requests it. Only the speed depends on that. */
export function setMember(member: i32, evenRows: u32, lastStrip: i32): void {
  lastStrips[member] = lastStrip;
  memberRows[member] = evenRows;
}

export function setColumnSet(
  parity: i32,
  index: i32,
  packedColumns: u32,
  rank: i32,
  otherRank: i32,
  copies: i32,
): void {
  const side = sides[parity];
  side.columns[index] = packedColumns;
  side.rank[index] = rank;
  side.otherRank[index] = otherRank;
  side.copies[index] = copies;
}

export function setColor(color: i32, moves: i32, programBytes: usize): void {
  options[color].moves = moves;
  options[color].programBytes = programBytes;
}

/** With a `storedColor` of 1 the colors swap roles: all rows and columns given are the odd color's. */
export function prepareBatch(storedColor: i32, usualLambda: i32): void {
  batch = new Batch(memberRows, sides[storedColor], sides[1 - storedColor], usualLambda, options);
}

/**
 * Puts a member in the next strip. `invariant` is I(R) of the row set that they make, and
 * the two sets are those of the cell that `watchedCellOf` will give.
 */
export function request(member: i32, invariant: i32, evenSet: i32, oddSet: i32): void {
  batch.product.watchedEven[member] = evenSet;
  batch.product.watchedOdd[member] = oddSet;
  members |= u64(1) << member;
  batch.product.invariants[member] = invariant;
}

/** How one color of the next strip is counted. `reach` is at most the color's moves. */
export function setMethod(color: i32, reach: i32, isSparse: bool): void {
  const join = color ? batch.oddColor : batch.evenColor;
  join.reach = reach;
  join.isSparse = isSparse;
}

export function sumStrip(
  oddRows: u32,
  evenSets: i32,
  oddSets: i32,
  firstTiedEven: i32,
  firstTiedOdd: i32,
): void {
  batch.product.firstTiedEven = firstTiedEven;
  batch.product.firstTiedOdd = firstTiedOdd;
  let later: u64 = 0;
  for (let member = 0; member < lastStrips.length; member++) {
    later |= u64(lastStrips[member] > stripsDone) << member;
  }
  batch.sumStrip(members, later, oddRows, evenSets, oddSets);
  members = 0;
  stripsDone++;
}

/** Σ λ(C) · Even(R, C) · Odd(~R, ~C) for a member of the last strip. */
export function sumOf(member: i32): u64 {
  return batch.product.sums[member];
}

/** A cell of the stored color's matrix, for a member of the last strip. */
export function cellOf(member: i32, walkedSet: i32, slicedSet: i32): u32 {
  const row = batch.evenColor.cover.slotOfSet[slicedSet];
  return batch.matrices.countOf(member, row, batch.oddColor.cover.slotOfSet[walkedSet]);
}

/** The other color's matrix is never stored, so only this one cell of it can be read. */
export function watchedCellOf(member: i32): u32 {
  return batch.product.watchedCounts[member];
}
