// Counts a program against one block of lanes. The counters are bytes, so it takes as many passes,
// over some of the runs each, as keep them from overflowing.

import { partsOf } from "../../kernel/memory";
import { TILE_TIERS } from "../../kernel/slicing";
import { Counters } from "./counters";
import { Filters } from "./filters";
import { joinLeaf } from "./leaf-join";
import { Leaf, Program, RUN_BYTES } from "./program";
import { ALL_TIERS, Sweep } from "./sweep";
import { lap } from "./timing";
import { counterLimit } from "./tuning";

/** A pass aims to fill the highest counter so far. One that overflows is lost. */
const FILL: f32 = 0.62;
/** The next block may have far higher counts, so passes grow only slowly. */
const MOST_GROWTH: f32 = 1.25;

export interface CounterUser {
  /** Takes what the counters hold. */
  collect(): void;
}

export class Passes {
  /** How many blocks, and how many starts, each one stands for in a thinned job. */
  blockWeight: i32 = 1;
  private sweep: Sweep = new Sweep();
  /** How much of a program the counters can take, as far as is known. */
  private bytesPerPass: i32 = i32.MAX_VALUE;
  /** Of the pass in hand. */
  private firstLeaf: Leaf = changetype<Leaf>(0);
  private highest: i32 = 0;
  private user: CounterUser | null = null;

  constructor(
    private counters: Counters,
    private filters: Filters,
    public startWeight: i32,
  ) {}

  count(program: Program, reach: i32, user: CounterUser): void {
    const all = i32(program.bytes);
    this.user = user;
    this.sweep.reach = reach;
    this.firstLeaf = program.firstLeaf;
    for (let done = 0; done < all; ) {
      const most = min(this.bytesPerPass, all);
      const bytes = partsOf(all - done, partsOf(all - done, most));
      const from = program.start + done;
      while (this.firstLeaf.end <= from) this.firstLeaf = this.firstLeaf.next;
      if (this.pass(program, from, from + bytes, 0, i32.MAX_VALUE)) {
        const fitting = (f32(bytes) * FILL * f32(counterLimit)) / f32(this.highest + 1);
        this.bytesPerPass = i32(min(fitting, MOST_GROWTH * f32(most))) + i32(RUN_BYTES);
      } else if (bytes > i32(RUN_BYTES)) {
        this.bytesPerPass = bytes / 2;
        continue;
      } else {
        this.countTileByTile(program, from, from + bytes);
      }
      done += bytes;
    }
  }

  /** For a single run. It has at most two steps for one counter, so a tile of a group adds at most 16 to it. */
  private countTileByTile(program: Program, from: usize, to: usize): void {
    for (let tile = 0; tile < this.filters.mostTiles; tile++) {
      if (!this.pass(program, from, to, tile, tile + 1))
        this.countTierByTier(program, from, to, tile);
    }
  }

  /** All 128 placements of a merged tile may have the same counter. A tier adds at most 32 to it. */
  private countTierByTier(program: Program, from: usize, to: usize, tile: i32): void {
    for (let tier = 0; tier < TILE_TIERS; tier++) {
      this.sweep.tiers = u8(1) << u8(tier);
      if (!this.pass(program, from, to, tile, tile + 1))
        throw new Error("a byte counter overflowed");
    }
    this.sweep.tiers = ALL_TIERS;
  }

  /**
   * Counts the runs that start in a range against some tiles, and hands the counts over.
   * Returns false instead if a counter overflowed.
   */
  private pass(program: Program, from: usize, to: usize, firstTile: i32, endTile: i32): bool {
    const sweep = this.sweep;
    this.counters.clear();
    lap(this.blockWeight);
    sweep.counters = this.counters.start;
    sweep.counterRowBytes = this.counters.rowBytes;
    for (
      let leaf = this.firstLeaf;
      leaf !== program.endLeaf && leaf.firstRun < to;
      leaf = leaf.next
    ) {
      sweep.leaf = leaf;
      sweep.firstRun = leaf.runFrom(from);
      sweep.endRun = leaf.runFrom(to);
      if (sweep.firstRun >= sweep.endRun || leaf.leastReach > sweep.reach) continue;
      const lanes = this.filters.survivors(program, leaf, leaf.prefixQueens);
      joinLeaf(sweep, lanes, firstTile, endTile);
    }
    lap(this.blockWeight * this.startWeight);
    this.highest = this.counters.highest();
    if (this.highest >= i32(counterLimit)) return false;
    (this.user as CounterUser).collect();
    return true;
  }
}
