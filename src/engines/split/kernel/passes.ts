// Counts a program against one block of lanes. The counters are bytes, so it takes as many passes,
// over some of the heads each, as keep them from overflowing.

import { partsOf } from "../../kernel/memory";
import { TILE_TIERS } from "../../kernel/slicing";
import { lap } from "./bridge";
import { Collector, Counters } from "./counters";
import { Filters } from "./filters";
import { counterLimit, Strip } from "./input";
import { HEAD_BYTES, Prefix, Program } from "./program";
import { Sweep } from "./sweep";
import { sweepLanes } from "./tiles";

/** A pass aims to fill the highest counter so far. One that overflows is lost. */
const FILL: f32 = 0.62;
/** The next block may have far higher counts, so passes grow only slowly. */
const MOST_GROWTH: f32 = 1.25;

export class Passes {
  /** How many blocks, and how many starts, each one stands for in a thinned job. */
  blockWeight: i32 = 1;
  private sweep: Sweep = new Sweep();
  /** How much of a program the counters can take, as far as is known. */
  private bytesPerPass: i32 = i32.MAX_VALUE;
  /** Of the pass in hand. */
  private firstPrefix: Prefix = changetype<Prefix>(0);

  constructor(
    private program: Program,
    private counters: Counters,
    private filters: Filters,
    public startWeight: i32,
  ) {}

  count(strip: Strip, collector: Collector): void {
    const all = i32(this.program.bytes);
    this.firstPrefix = this.program.firstPrefix;
    for (let done = 0; done < all; ) {
      const most = min(this.bytesPerPass, all);
      const bytes = partsOf(all - done, partsOf(all - done, most));
      const from = this.program.start + done;
      while (this.firstPrefix.unions.end <= from) this.firstPrefix = this.firstPrefix.next;
      const highest = this.pass(from, from + bytes);
      if (highest < counterLimit) {
        collector.collect(strip, this.counters);
        const fitting = (f32(bytes) * FILL * f32(counterLimit)) / f32(highest + 1);
        this.bytesPerPass = i32(min(fitting, MOST_GROWTH * f32(most))) + HEAD_BYTES;
      } else if (bytes > HEAD_BYTES) {
        this.bytesPerPass = bytes / 2;
        continue;
      } else {
        this.countTierByTier(from, from + bytes, strip, collector);
      }
      done += bytes;
    }
  }

  /**
   * For a single head. It has at most two steps for one counter, and a tier at most 16 placements
   * of one list, so a pass adds at most 32.
   */
  private countTierByTier(from: usize, to: usize, strip: Strip, collector: Collector): void {
    const sweep = this.sweep;
    for (let tier = 0; tier < this.filters.mostTiers; tier++) {
      sweep.firstTile = tier / TILE_TIERS;
      sweep.endTile = sweep.firstTile + 1;
      sweep.tiers = u8(1) << u8(tier % TILE_TIERS);
      if (this.pass(from, to) >= counterLimit) throw new Error("a byte counter overflowed");
      collector.collect(strip, this.counters);
    }
    sweep.takeAllTiers();
  }

  /** Counts the heads that start in a range, and returns the highest counter. */
  private pass(from: usize, to: usize): i32 {
    const sweep = this.sweep;
    const end = this.program.endPrefix;
    this.counters.clear();
    lap(this.blockWeight);
    sweep.counters = this.counters.ofMember(0);
    sweep.width = this.counters.block.width;
    sweep.reach = this.counters.block.reach;
    for (let prefix = this.firstPrefix; prefix !== end && prefix.start < to; prefix = prefix.next) {
      if (prefix.leastReach > sweep.reach) continue;
      sweep.prefix = prefix;
      sweep.firstHead = prefix.headFrom(from);
      sweep.endHead = prefix.headFrom(to);
      if (sweep.firstHead < sweep.endHead)
        sweepLanes(sweep, this.filters.survivors(prefix, prefix.queens));
    }
    lap(this.blockWeight * this.startWeight);
    return this.counters.highest();
  }
}
