// Joins one leaf with the lanes that survive its prefix: slices them into the table, and sweeps
// whenever the table is full.

import { partsOf } from "../../kernel/memory";
import { MAX_TILES, TILE_BYTES } from "../../kernel/slicing";
import { Lanes, MAX_GROUPS } from "./lanes";
import { slice } from "./slice";
import { asDigit, Sweep, sweepDense, sweepSparse } from "./sweep";
import { filledBits, setFilledBits } from "./table";
import { tilesAtOnce } from "./tuning";

/** Takes the tiles of each group from `first` up to, at most, `end`. */
export function joinLeaf(sweep: Sweep, lanes: Lanes, first: i32, end: i32): void {
  if (lanes.merged) joinMerged(sweep, lanes, first, min(end, lanes.tiles(0)));
  else joinGroups(sweep, lanes, first, end);
}

function joinMerged(sweep: Sweep, lanes: Lanes, first: i32, end: i32): void {
  for (; first < end; first += MAX_TILES) {
    const tiles = min(end - first, MAX_TILES);
    for (let tile = 0; tile < tiles; tile++) {
      slice(lanes, 0, first + tile, tile);
      setFilledBits(tile, v128.and(filledBits(tile), i8x16.splat(sweep.tiers)));
    }
    sweep.placements = lanes.tiers(0) + first * TILE_BYTES;
    sweepSparse(sweep, tiles);
  }
}

/** For each group, its tiles · MAX_GROUPS + its number. */
const LONGEST_FIRST: StaticArray<i32> = [0, 0, 0, 0];

function joinGroups(sweep: Sweep, lanes: Lanes, first: i32, end: i32): void {
  for (let group = 0; group < MAX_GROUPS; group++) {
    const tiles = group < lanes.groups ? max(0, min(end, lanes.tiles(group)) - first) : 0;
    LONGEST_FIRST[group] = tiles * MAX_GROUPS + group;
  }
  order(0, 1);
  order(2, 3);
  order(0, 2);
  order(1, 3);
  order(1, 2);
  if (min(LONGEST_FIRST[0] / MAX_GROUPS, tilesAtOnce) <= MAX_TILES / MAX_GROUPS) {
    joinRanks(sweep, lanes, 0, MAX_GROUPS, first);
  } else {
    joinRanks(sweep, lanes, 0, 2, first);
    joinRanks(sweep, lanes, 2, 2, first);
  }
}

function order(front: i32, back: i32): void {
  const longer = max(LONGEST_FIRST[front], LONGEST_FIRST[back]);
  LONGEST_FIRST[back] = min(LONGEST_FIRST[front], LONGEST_FIRST[back]);
  LONGEST_FIRST[front] = longer;
}

/** Sweeps `count` groups together, from the `rank`-th longest on. */
function joinRanks(sweep: Sweep, lanes: Lanes, rank: i32, count: i32, firstTile: i32): void {
  const longest = LONGEST_FIRST[rank] / MAX_GROUPS;
  for (let done = 0; done < longest; ) {
    const most = partsOf(longest - done, partsOf(longest - done, tilesAtOnce));
    let pattern: u32 = 0;
    let filled = 0;
    sweep.groups = 0;
    for (let place = 0; place < count; place++) {
      const group = LONGEST_FIRST[rank + place] % MAX_GROUPS;
      const tiles = max(0, min(most, LONGEST_FIRST[rank + place] / MAX_GROUPS - done));
      for (let i = 0; i < tiles; i++) slice(lanes, group, firstTile + done + i, filled++);
      pattern |= asDigit(tiles, place);
      sweep.groups |= asDigit(group, place);
    }
    sweepDense(sweep, pattern);
    done += most;
  }
}
