// Reads a batch. ../bridge.ts writes it in the same order, and says what each number means.

import { read } from "./bridge";

/** A set of members of the batch, one bit each. */
export type Members = u64;
export const MAX_MEMBERS = 64;

export let listBytes: usize = 0;
export let sliceCost: f32 = 0;
export let walkCost: f32 = 0;
export let tilesAtOnce: i32 = 0;
export let sparePercent: i32 = 0;
export let counterLimit: i32 = 0;
export let cellLimit: i32 = 0;

export let startStride: i32 = 1;
export let blockStride: i32 = 1;
export let draw: i32 = 0;

export let boardSize: i32 = 0;
export let openRows: u32 = 0;
/** By parity. */
export let openColumns!: StaticArray<u32>;
/** By row, then by the parity of the columns. */
export let openSquares!: StaticArray<u32>;

export function readSettings(): void {
  listBytes = read();
  sliceCost = f32(read());
  walkCost = f32(read());
  tilesAtOnce = read();
  sparePercent = read();
  counterLimit = read();
  cellLimit = read();

  startStride = read();
  blockStride = read();
  draw = read();

  boardSize = read();
  openRows = read();
  openColumns = readList<u32>(2);
  openSquares = readList<u32>(2 * boardSize);
}

export class Batch {
  usualLambda: i32 = read();
  memberRows: StaticArray<u32> = readList<u32>(read());
  /** By color. */
  programBytes: StaticArray<i32> = readList<i32>(2);
  even: Side = new Side();
  odd: Side = new Side();
  strips: StaticArray<Strip> = readStrips();
}

/** Each of its column sets has an item in each list. */
export class Side {
  parity: i32 = read();
  size: i32 = read();
  /** The even color's columns; the odd color gets the rest. */
  columns: StaticArray<u32> = new StaticArray<u32>(this.size);
  /** A cell's invariant I is the smaller of its two sides' summed ranks and summed other ranks. */
  rank: StaticArray<i32> = new StaticArray<i32>(this.size);
  otherRank: StaticArray<i32> = new StaticArray<i32>(this.size);
  copies: StaticArray<i32> = new StaticArray<i32>(this.size);

  constructor() {
    for (let index = 0; index < this.size; index++) {
      this.columns[index] = read();
      this.rank[index] = read();
      this.otherRank[index] = read();
      this.copies[index] = read();
    }
  }
}

export class Strip {
  oddRows: u32 = read();
  /** By side. */
  neededSets: StaticArray<i32> = readList<i32>(2);
  firstTied: StaticArray<i32> = readList<i32>(2);
  /** By color. */
  reach: StaticArray<i32> = readList<i32>(2);
  isSparse: StaticArray<i32> = readList<i32>(2);
  rowSets: StaticArray<RowSet> = new StaticArray<RowSet>(read());
  members: Members = 0;
  /** Those of this strip and of all later ones. */
  membersToCome: Members = 0;

  constructor() {
    for (let index = 0; index < this.rowSets.length; index++) {
      this.rowSets[index] = new RowSet();
      this.members |= u64(1) << this.rowSets[index].member;
    }
  }
}

export class RowSet {
  member: i32 = read();
  invariant: i32 = read();
  watchedEven: i32 = read();
  watchedOdd: i32 = read();
  // What is reported.
  sum: u64 = 0;
  evenCount: u32 = 0;
  oddCount: u32 = 0;
}

function readStrips(): StaticArray<Strip> {
  const strips = new StaticArray<Strip>(read());
  for (let index = 0; index < strips.length; index++) strips[index] = new Strip();
  let members: Members = 0;
  for (let index = strips.length - 1; index >= 0; index--) {
    members |= strips[index].members;
    strips[index].membersToCome = members;
  }
  return strips;
}

function readList<T>(length: i32): StaticArray<T> {
  const list = new StaticArray<T>(length);
  for (let index = 0; index < length; index++) list[index] = read() as T;
  return list;
}
