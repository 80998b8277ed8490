import { Batch } from "./batch";
import { work } from "./join";
import { setBoardSize } from "./lattice";
import { Side } from "./side";

export { tune } from "./tuning";

let batch: Batch = changetype<Batch>(0);

export function beginBatch(
  n: i32,
  members: i32,
  walkedParity: i32,
  walkedSets: i32,
  slicedSets: i32,
): void {
  heap.reset();
  setBoardSize(n);
  const walked = new Side(walkedParity, walkedSets);
  batch = new Batch(walked, new Side(1 - walkedParity, slicedSets), new StaticArray<u32>(members));
}

export function setColumnSet(
  parity: i32,
  index: i32,
  columns: u32,
  rank: i32,
  otherRank: i32,
  copies: i32,
): void {
  const side = parity === batch.walked.parity ? batch.walked : batch.sliced;
  side.columns[index] = columns;
  side.rank[index] = rank;
  side.otherRank[index] = otherRank;
  side.copies[index] = copies;
}

export function setWalkedRows(member: i32, rows: u32): void {
  batch.memberRows[member] = rows;
}

export function request(
  index: i32,
  walkedNeeded: i32,
  slicedNeeded: i32,
  walkedAbove: i32,
  slicedAbove: i32,
  invariant: i32,
): void {
  const member = batch.members[index];
  member.walkedNeeded = walkedNeeded;
  member.slicedNeeded = slicedNeeded;
  member.walkedAbove = walkedAbove;
  member.slicedAbove = slicedAbove;
  member.invariant = invariant;
}

export function sumRowSets(slicedRows: u32): void {
  batch.sumRowSets(slicedRows);
}

export function sumOf(member: i32): u64 {
  return batch.members[member].sum;
}

export function workDone(): u64 {
  return work;
}
