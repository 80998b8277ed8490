// Slices the lanes that survive a prefix into the table, and sweeps whenever the table is full.

import { partsOf } from "../../kernel/memory";
import {
  filledTiers,
  MAX_TILES,
  sliceTile,
  TIER_BYTES,
  TILE_BYTES,
  TILE_TIERS,
} from "../../kernel/slicing";
import { boardSize, tilesAtOnce } from "./input";
import { Lanes, MAX_GROUPS } from "./lanes";
import { asDigit, Sweep, sweepDense, sweepSparse } from "./sweep";
import { setFilledBits, vectorAddress } from "./table";

export function sweepLanes(sweep: Sweep, lanes: Lanes): void {
  if (lanes.merged) sweepMerged(sweep, lanes);
  else sweepGroups(sweep, lanes);
}

function sweepMerged(sweep: Sweep, lanes: Lanes): void {
  const end = min(sweep.endTile, lanes.tiles(0));
  for (let first = sweep.firstTile; first < end; first += MAX_TILES) {
    const tiles = min(end - first, MAX_TILES);
    for (let tile = 0; tile < tiles; tile++) slice(lanes, 0, first + tile, sweep.tiers, tile);
    sweep.placements = lanes.tiers(0) + first * TILE_BYTES;
    sweepSparse(sweep, tiles);
  }
}

/** For each group, its tiles · MAX_GROUPS + its number. */
const LONGEST_FIRST: StaticArray<i32> = [0, 0, 0, 0];

function sweepGroups(sweep: Sweep, lanes: Lanes): void {
  for (let group = 0; group < MAX_GROUPS; group++) {
    const end = group < lanes.groups ? min(sweep.endTile, lanes.tiles(group)) : 0;
    LONGEST_FIRST[group] = max(0, end - sweep.firstTile) * MAX_GROUPS + group;
  }
  order(0, 1);
  order(2, 3);
  order(0, 2);
  order(1, 3);
  order(1, 2);
  if (min(LONGEST_FIRST[0] / MAX_GROUPS, tilesAtOnce) <= MAX_TILES / MAX_GROUPS) {
    sweepTogether(sweep, lanes, 0, MAX_GROUPS);
  } else {
    sweepTogether(sweep, lanes, 0, 2);
    sweepTogether(sweep, lanes, 2, 2);
  }
}

function order(front: i32, back: i32): void {
  const longer = max(LONGEST_FIRST[front], LONGEST_FIRST[back]);
  LONGEST_FIRST[back] = min(LONGEST_FIRST[front], LONGEST_FIRST[back]);
  LONGEST_FIRST[front] = longer;
}

/** Sweeps `count` groups together, from the `first` longest on. */
function sweepTogether(sweep: Sweep, lanes: Lanes, first: i32, count: i32): void {
  const longest = LONGEST_FIRST[first] / MAX_GROUPS;
  for (let done = 0; done < longest; ) {
    const most = partsOf(longest - done, partsOf(longest - done, tilesAtOnce));
    let pattern: u32 = 0;
    let filled = 0;
    sweep.groups = 0;
    for (let place = 0; place < count; place++) {
      const group = LONGEST_FIRST[first + place] % MAX_GROUPS;
      const tiles = max(0, min(most, LONGEST_FIRST[first + place] / MAX_GROUPS - done));
      for (let i = 0; i < tiles; i++)
        slice(lanes, group, sweep.firstTile + done + i, sweep.tiers, filled++);
      pattern |= asDigit(tiles, place);
      sweep.groups |= asDigit(group, place);
    }
    sweepDense(sweep, pattern);
    done += most;
  }
}

/** Fills a tile of the table with some `tiers` of a group's tile number `index`. */
function slice(lanes: Lanes, group: i32, index: i32, tiers: u8, tile: i32): void {
  const firstTier = index * TILE_TIERS;
  const from = lanes.tiers(group) + firstTier * TIER_BYTES;
  sliceTile(from, lanes.tierCount(group) - firstTier, 2 * boardSize, vectorAddress(0, tile));
  const a = lanes.fourLengths(group, 0);
  const b = lanes.fourLengths(group, 1);
  const c = lanes.fourLengths(group, 2);
  const filled = filledTiers(a, b, c, lanes.fourLengths(group, 3), firstTier);
  setFilledBits(tile, v128.and(filled, i8x16.splat(tiers)));
}
