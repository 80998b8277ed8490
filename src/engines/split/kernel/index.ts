// The kernel's exports, in the order in which ../join.ts calls them. docs/split.md explains the terms.

import { allocate, VECTOR_BYTES } from "../../kernel/memory";
import { Goal } from "./goal";
import {
  addMember,
  countBucket,
  MAX_DEALT_BYTES,
  MAX_MEMBERS,
  members,
  productsMade,
} from "./gram";
import { ELEMENT_BYTES, LANE_SHIFT, MAX_LANES } from "./lattice";
import {
  aboveLevel,
  addLevel,
  bucketEnd,
  bucketStart,
  elementsMade,
  FULL,
  gather,
  listLanes,
  makePool,
} from "./levels";
import { collect, INVARIANTS_AT, product, SET_BYTES, TERM_BYTES, Term } from "./matrices";
import { TILE_BYTES } from "./slice";

export { beginFamily } from "./gram";
export { setSize, setSquares } from "./lattice";

let byteLimit: i32 = 0;
let entryLimit: i32 = 0;
let goals!: StaticArray<Goal>;
let goal!: Goal;
let terms: usize = 0;
let termCount: i32 = 0;
/** For each term: its view, and its two parts of the invariant. */
let termRanks!: StaticArray<i32>;
let matrices: usize = 0;
let matrixBytes: i32 = 0;
let counters: usize = 0;
let dealt: usize = 0;
let sums!: StaticArray<u64>;
let lastElements: f64 = 0;

/** By color. */
const LANE_COLUMNS = memory.data(2 * MAX_LANES * sizeof<u16>(), 2);
/** By view, the two parts of the invariant. */
const LANE_RANKS = memory.data(4 * MAX_LANES * sizeof<i32>(), 16);
const MEMBER_MATRICES = memory.data(MAX_MEMBERS * sizeof<usize>(), 4);

/** A byte counter or an entry that reaches its limit has overflowed. */
export function setLimits(byte: i32, entry: i32): void {
  byteLimit = byte;
  entryLimit = entry;
}

/** Drops all that came before. The queens are those that each color walks. */
export function beginTerms(mostTerms: i32, evenQueens: i32, oddQueens: i32): void {
  heap.reset();
  goals = [new Goal(evenQueens), new Goal(oddQueens)];
  terms = allocate(mostTerms * TERM_BYTES);
  termRanks = new StaticArray<i32>(3 * mostTerms);
  termCount = 0;
}

/** The walked columns of each color, as seen in a view: 0 for the board, and 1 for its reflection. */
export function addTerm(
  evenColumns: u32,
  oddColumns: u32,
  view: i32,
  rank: i32,
  otherRank: i32,
): void {
  const term = changetype<Term>(terms + termCount * TERM_BYTES);
  term.even = goals[0].want(evenColumns) * SET_BYTES;
  term.odd = goals[1].want(oddColumns) * SET_BYTES;
  termRanks[3 * termCount] = view;
  termRanks[3 * termCount + 1] = rank;
  termRanks[3 * termCount++ + 2] = otherRank;
}

export function endTerms(rowSets: i32, matrixCount: i32, poolBytes: usize): void {
  goals[0].prepare();
  goals[1].prepare();
  const sets = max(goals[0].size, goals[1].size);
  // `collect` may touch a vector beyond the last lane.
  matrixBytes = (sets + 1) * SET_BYTES;
  matrices = allocate(matrixCount * matrixBytes);
  counters = allocate(sets * MAX_MEMBERS * VECTOR_BYTES);
  dealt = allocate(MAX_DEALT_BYTES + TILE_BYTES);
  sums = new StaticArray<u64>(rowSets);
  makePool(poolBytes);
}

export function setLane(lane: i32, evenColumns: u32, oddColumns: u32): void {
  store<u16>(lane * sizeof<u16>(), evenColumns, LANE_COLUMNS);
  store<u16>((MAX_LANES + lane) * sizeof<u16>(), oddColumns, LANE_COLUMNS);
}

export function setLaneRanks(lane: i32, view: i32, rank: i32, otherRank: i32): void {
  store<i32>((2 * view * MAX_LANES + lane) * sizeof<i32>(), rank, LANE_RANKS);
  store<i32>(((2 * view + 1) * MAX_LANES + lane) * sizeof<i32>(), otherRank, LANE_RANKS);
}

/** Works out I(C) for each term and lane: the smaller of the two sums of their ranks. */
export function beginBlock(): void {
  for (let term = 0; term < termCount; term++) {
    const ranks = LANE_RANKS + 2 * termRanks[3 * term] * MAX_LANES * sizeof<i32>();
    const rank = i32x4.splat(termRanks[3 * term + 1]);
    const otherRank = i32x4.splat(termRanks[3 * term + 2]);
    for (let at = 0; at < MAX_LANES * sizeof<i32>(); at += VECTOR_BYTES) {
      const other = i32x4.add(otherRank, v128.load(ranks + at, MAX_LANES * sizeof<i32>()));
      v128.store(
        terms + term * TERM_BYTES + at,
        i32x4.min_s(i32x4.add(rank, v128.load(ranks + at)), other),
        INVARIANTS_AT,
      );
    }
  }
}

export function clearMatrix(matrix: i32): void {
  memory.fill(matrices + matrix * matrixBytes, 0, matrixBytes);
}

/** Makes level 0 of a color. Like the next steps, it returns false if it needs fewer lanes or more parts. */
export function list(
  color: i32,
  rows: u32,
  firstLane: i32,
  lanes: i32,
  part: i32,
  parts: i32,
): bool {
  goal = goals[color];
  return listLanes(
    rows,
    LANE_COLUMNS + (color * MAX_LANES + firstLane) * sizeof<u16>(),
    lanes,
    part,
    parts,
  );
}

export function walk(level: i32, row: i32): bool {
  return addLevel(goal, level, row);
}

export function addToFamily(hub: i32, other: i32, matrix: i32): void {
  store<usize>(members * sizeof<usize>(), matrices + matrix * matrixBytes, MEMBER_MATRICES);
  addMember(hub, other);
}

/**
 * Adds the family's entries to its members' matrices. `row` is the last of the rows that they share,
 * if there is one; the levels have the others. `lanes` is a power of two.
 */
export function countFamily(row: i32, firstLane: i32, lanes: i32): bool {
  const level = goal.queens - 2;
  const first = goal.firstOfSize[level];
  memory.fill(counters, 0, goal.size * members * VECTOR_BYTES);
  for (let bucket = 0, buckets = goal.firstOfSize[level + 1] - first; bucket < buckets; bucket++) {
    const from = level ? aboveLevel(level - 1) : bucketStart(0);
    const end = level ? gather(row, goal.sets[first + bucket], from) : bucketEnd(0);
    if (end === FULL || (end - from) * lanes > MAX_DEALT_BYTES) return false;
    lastElements += f64((end - from) / ELEMENT_BYTES) / f64(buckets);
    if (end > from) countBucket(goal, bucket, from, end, lanes, dealt, counters);
  }
  for (let member = 0; member < members; member++) {
    const to = load<usize>(member * sizeof<usize>(), MEMBER_MATRICES) + firstLane * sizeof<u16>();
    if (
      !collect(
        counters + member * VECTOR_BYTES,
        members * VECTOR_BYTES,
        goal.size,
        lanes,
        to,
        byteLimit,
      )
    )
      return false;
  }
  return true;
}

/** For a color that walks under two queens, and has them all in the levels. */
export function countElements(matrix: i32, firstLane: i32): void {
  for (let at = goal.firstOfSize[goal.queens]; at < goal.firstOfSize[goal.queens + 1]; at++) {
    const set = goal.sets[at];
    const entries = matrices + matrix * matrixBytes + goal.indexOf(set) * SET_BYTES;
    for (let from = bucketStart(set); from < bucketEnd(set); from += ELEMENT_BYTES) {
      const entry = entries + (firstLane + i32(load<u64>(from) >> LANE_SHIFT)) * sizeof<u16>();
      store<u16>(entry, min<u32>(u32(load<u16>(entry)) + 1, u16.MAX_VALUE));
    }
  }
}

/** The mean sizes of the last buckets, added up over the families since the last call. */
export function takeBucketSizes(): f64 {
  const sizes = lastElements;
  lastElements = 0;
  return sizes;
}

/** Adds the first so many terms of this block to a row set's sum. `invariant` is I(R). */
export function multiply(
  rowSet: i32,
  evenMatrix: i32,
  oddMatrix: i32,
  count: i32,
  invariant: i32,
): void {
  const sum = product(
    terms,
    count,
    matrices + evenMatrix * matrixBytes,
    matrices + oddMatrix * matrixBytes,
    invariant,
    entryLimit,
  );
  addToSum(rowSet, sum);
}

export function addToSum(rowSet: i32, amount: u64): void {
  sums[rowSet] += amount;
  if (sums[rowSet] < amount) throw new Error("a row set's sum overflowed");
}

export function sumOf(rowSet: i32): u64 {
  return sums[rowSet];
}

export function entryOf(color: i32, matrix: i32, columns: u32, lane: i32): u32 {
  return load<u16>(
    matrices +
      matrix * matrixBytes +
      goals[color].indexOf(columns) * SET_BYTES +
      lane * sizeof<u16>(),
  );
}

export function elementsDone(): f64 {
  return elementsMade;
}

export function productsDone(): f64 {
  return productsMade;
}
