// A side's column sets as one color has them, in the order in which they index its counts.

import { Scratch } from "../../kernel/memory";
import { PLACEMENT_BYTES, Placements } from "../../kernel/placements";
import { openColumns, Side } from "./input";
import { reflected } from "./moves";

const SAMPLED_LISTS = 12;

export class ColumnSets {
  parity: i32;
  sets: StaticArray<u32>;
  private sample: Scratch = new Scratch();

  constructor(side: Side, color: i32) {
    this.parity = side.parity;
    this.sets = new StaticArray<u32>(side.size);
    const flip = color ? openColumns[side.parity] : 0;
    for (let index = 0; index < side.size; index++) this.sets[index] = side.columns[index] ^ flip;
  }

  get queens(): i32 {
    return popcnt(this.sets[0]);
  }

  /** On an even board this swaps the parities, and so the colors. */
  mirror(): void {
    const sets = this.sets;
    for (let index = 0; index < sets.length; index++) sets[index] = reflected(sets[index]);
    this.parity = 1 - this.parity;
  }

  /** About how many placements there are on one set. */
  meanLength(placements: Placements): f32 {
    const lists = min(SAMPLED_LISTS, this.sets.length);
    let bytes: usize = 0;
    for (let list = 0; list < lists; list++) {
      const set = this.sets[(list * this.sets.length) / lists];
      this.sample.reserve(placements.prepare(set) * PLACEMENT_BYTES, 0);
      bytes += placements.write(set, this.sample.start, PLACEMENT_BYTES, 0) - this.sample.start;
    }
    return f32(bytes / PLACEMENT_BYTES) / f32(lists);
  }
}
