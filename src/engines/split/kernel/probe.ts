// A few of the sliced lists, filtered along with the prefix as it grows, show when it is long
// enough. Another queen leaves fewer tiles to sweep, but many more to filter and slice.

import { Scratch } from "../../kernel/memory";
import { extend, PLACEMENT_BYTES, Placements } from "../../kernel/placements";
import { MAX_PREFIX } from "./program";
import { ColumnSets } from "./side";
import { sliceCost } from "./tuning";

const PROBED_LISTS = 12;
/** The share of the sliced placements that one more prefix queen is expected to leave. */
const SURVIVAL: f32 = 0.35;

export class Probe {
  private lists: i32 = 0;
  private storage: Scratch = new Scratch();
  /** The placements that survive q queens lie between items q and q + 1. */
  private ends: StaticArray<usize> = new StaticArray<usize>(MAX_PREFIX + 2);

  take(placements: Placements, columns: ColumnSets): void {
    this.lists = min(PROBED_LISTS, columns.sets.length);
    let used: usize = 0;
    for (let list = 0; list < this.lists; list++) {
      const set = columns.sets[(list * columns.sets.length) / this.lists];
      this.storage.reserve(used + placements.prepare(set) * PLACEMENT_BYTES, used);
      const start = this.storage.start;
      used = placements.write(set, start + used, PLACEMENT_BYTES, 0) - start;
    }
    this.ends[1] = used;
  }

  /** Filters what survives the first `queens` queens by one more, on `diagonals`. */
  addQueen(queens: i32, diagonals: u64): void {
    const from = this.ends[queens];
    const end = this.ends[queens + 1];
    this.storage.reserve(end + (end - from) + PLACEMENT_BYTES, end);
    const start = this.storage.start;
    const next = extend(start + from, start + end, diagonals, start + end, PLACEMENT_BYTES);
    this.ends[queens + 2] = next - start;
  }

  meanLength(queens: i32): f32 {
    return f32((this.ends[queens + 1] - this.ends[queens]) / PLACEMENT_BYTES) / f32(this.lists);
  }

  /** Whether one more queen, with so many squares to choose from, saves more than she costs. */
  queenPays(queens: i32, steps: f32, squares: f32): bool {
    const length = this.meanLength(queens);
    const without = tilesFilled(length) * (steps + sliceCost);
    return tilesFilled(length * SURVIVAL) * (steps + squares * sliceCost) < without;
  }
}

/** By a group of lists of this mean length. The longest decides. */
function tilesFilled(length: f32): f32 {
  return max<f32>(1, 0.55 + 0.2 * length);
}
