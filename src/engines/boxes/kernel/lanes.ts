// The placements of each lane: its rows' queens, in the color's odd columns.

import { lowest, Scratch, withoutLowest } from "../../kernel/memory";
import { PLACEMENT_BYTES, Placements } from "../../kernel/placements";
import { boardSize, color, diagonalsOf } from "./color";

const KEPT_BYTES: usize = 4_000_000;

let lattice = changetype<Placements>(0);
let listed = changetype<Scratch>(0);
let listedBytes: usize = 0;

export function beginLanes(oddColumns: u32): void {
  lattice = new Placements((boardSize + 1) >> 1, KEPT_BYTES);
  lattice.clear();
  for (let queen = 0, rest = oddColumns; rest; rest = withoutLowest(rest), queen++) {
    for (let row = 1 - color; row < boardSize; row += 2)
      lattice.open(queen, row >> 1, diagonalsOf(row, 2 * lowest(rest) + 1));
  }
  listed = new Scratch();
  listedBytes = 0;
}

/** Returns how many placements all lanes have so far. */
export function addLane(rows: u32): usize {
  listed.reserve(listedBytes + lattice.prepare(rows) * PLACEMENT_BYTES, listedBytes);
  listedBytes = lattice.write(rows, listed.start + listedBytes, PLACEMENT_BYTES, 0) - listed.start;
  return listedBytes / PLACEMENT_BYTES;
}

export function placementAt(index: i32): u64 {
  return load<u64>(listed.start + index * PLACEMENT_BYTES);
}
