// Sorts a head's steps and a prefix's unions by the least reach that needs them, so that the lanes
// of any block take only the first so many.

import { highOf, lowOf } from "../../kernel/memory";
import { MAX_MEMBERS } from "./input";
import { MAX_MOVES } from "./moves";
import {
  countersOf,
  Ends,
  HEAD_BYTES,
  Head,
  MEMBER_ROOM,
  STEP_BYTES,
  tailOf,
  UNION_BYTES,
} from "./program";
import { MAX_ENTRIES } from "./table";
import { Window } from "./window";

const UNNEEDED = MAX_MOVES + 1;
/** There is a pile for each reach. The odd size keeps them in different sets of the cache. */
const PILE_BYTES = MAX_MEMBERS * MEMBER_ROOM * STEP_BYTES + 320;
const PILES = memory.data((UNNEEDED + 1) * PILE_BYTES, 16);
const PILE_ENDS = memory.data((UNNEEDED + 1) * sizeof<usize>(), 4);
/** For each entry of the prefix, the least reach that uses it. */
const REACH_OF_ENTRY = memory.data(MAX_ENTRIES);

export function forgetEntries(): void {
  memory.fill(REACH_OF_ENTRY, u8(UNNEEDED), MAX_ENTRIES);
}

/** The steps end at `end`, and are for a batch of so many `members`. Returns their least reach. */
export function sortSteps(head: Head, end: usize, window: Window, members: u32): i32 {
  const first = changetype<usize>(head) + HEAD_BYTES;
  if (first === end) return UNNEEDED;
  if (window.moves === 1) return unsorted(head.steps, end);
  const reachOf = window.reachOf;
  clearPiles();
  for (let at = first; at < end; at += STEP_BYTES) {
    const step = load<u32>(at);
    const reach = reachOf[countersOf(step) / members];
    addToPile<u32>(reach, step);
    use(tailOf(step), reach);
  }
  stackPiles(head.steps, first);
  let least = 1;
  while (head.steps.endFor(least) === first) least++;
  use(lowOf(head.entries), least);
  use(highOf(head.entries), least);
  return least;
}

/** Copies the unions from `first` up to `end`. */
export function sortUnions(first: usize, end: usize, to: usize, ends: Ends, moves: i32): void {
  if (moves === 1) {
    memory.copy(to, first, end - first);
    unsorted(ends, to + end - first);
    return;
  }
  for (let at = end - UNION_BYTES; at >= first; at -= UNION_BYTES) {
    const reach = load<u8>(load<u32>(at, 4), REACH_OF_ENTRY);
    use(load<u16>(at), reach);
    use(load<u16>(at, 2), reach);
  }
  clearPiles();
  for (let at = first; at < end; at += UNION_BYTES)
    addToPile<u64>(load<u8>(load<u32>(at, 4), REACH_OF_ENTRY), load<u64>(at));
  stackPiles(ends, to);
}

/** Without moves everything has a reach of 1, which this returns. */
function unsorted(ends: Ends, end: usize): i32 {
  for (let reach = 1; reach <= MAX_MOVES; reach++) ends.setEnd(reach, end);
  return 1;
}

function use(entry: u32, reach: u32): void {
  store<u8>(entry, min<u32>(load<u8>(entry, REACH_OF_ENTRY), reach), REACH_OF_ENTRY);
}

function clearPiles(): void {
  for (let reach = 1; reach <= UNNEEDED; reach++)
    store<usize>(reach * sizeof<usize>(), PILES + reach * PILE_BYTES, PILE_ENDS);
}

function addToPile<T>(reach: u32, item: T): void {
  const to = load<usize>(reach * sizeof<usize>(), PILE_ENDS);
  store<T>(to, item);
  store<usize>(reach * sizeof<usize>(), to + sizeof<T>(), PILE_ENDS);
}

function stackPiles(ends: Ends, to: usize): void {
  for (let reach = 1; reach <= MAX_MOVES; reach++) {
    const pile = PILES + reach * PILE_BYTES;
    const bytes = load<usize>(reach * sizeof<usize>(), PILE_ENDS) - pile;
    if (bytes) memory.copy(to, pile, bytes);
    to += bytes;
    ends.setEnd(reach, to);
  }
}
