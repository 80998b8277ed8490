// The color in hand: its diagonals, and the sets of walked columns that its terms need.

import { withoutLowest } from "../../kernel/memory";
import { MAX_LINES } from "../../kernel/placements";

export let boardSize: i32 = 0;
export let color: i32 = 0;
/** By set: the columns that make another needed set of it. */
export let additions: StaticArray<u16> = [];
/** The terms' sets are numbered from 1, up to `lastPlace`. */
export let places: StaticArray<u16> = [];
export let lastPlace: u16 = 0;
/** The needed sets of each size, as a list that ends in −1. It ascends, so neighbors share their subsets. */
export let firstSets: StaticArray<i32> = [];
export let nextSets: StaticArray<i32> = [];

export function beginColor(n: i32, which: i32, terms: usize, termCount: i32): void {
  const sets = 2 << (n / 2);
  boardSize = n;
  color = which;
  additions = new StaticArray<u16>(sets);
  places = new StaticArray<u16>(sets);
  lastPlace = 0;
  firstSets = new StaticArray<i32>(MAX_LINES).fill(-1);
  nextSets = new StaticArray<i32>(sets);
  for (let term = 0; term < termCount; term++) places[load<u16>(terms + 2 * term)] = 1;
  for (let set = sets - 1; set >= 0; set--) {
    if (places[set]) places[set] = ++lastPlace;
    else if (!additions[set]) continue;
    for (let rest = set; rest; rest = withoutLowest(rest))
      additions[set ^ (rest & -rest)] |= u16(rest & -rest);
    nextSets[set] = firstSets[popcnt(set)];
    firstSets[popcnt(set)] = set;
  }
}

/** A color has n rising diagonals, and then n falling ones, even with a column past the board. */
export function rising(row: i32, column: i32): i32 {
  return (row + column) >> 1;
}

export function falling(row: i32, column: i32): i32 {
  return boardSize + ((column - row + boardSize - 1) >> 1);
}

export function diagonalsOf(row: i32, column: i32): u64 {
  return (u64(1) << rising(row, column)) | (u64(1) << falling(row, column));
}
