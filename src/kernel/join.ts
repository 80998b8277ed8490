// Joins one color's two lattices: counts, for each pair of column sets, the pairs of a walked and a
// sliced placement that share no diagonal.

import { Counters } from "./counters";
import { allColumns } from "./lattice";
import { roundUp, VECTOR_BYTES } from "./memory";
import { Lanes, MAX_PREFIX, newLevels } from "./placements";
import { Leaf } from "./program";
import { ColumnSets } from "./side";
import { GROUP_LANES, Slicer } from "./slice";
import { sweep } from "./sweep";
import { TABLE_COLUMNS } from "./table";
import { Tuning } from "./tuning";
import { Walk } from "./walk";

export let work: u64 = 0;

export abstract class Join extends Walk {
  counters: Counters;
  private levels: StaticArray<Lanes> = newLevels();
  private slicer: Slicer = new Slicer();
  /** How many runs the counters can take, as far as is known. */
  private runsPerPass: i32 = i32.MAX_VALUE;
  /** Whether the program holds all that it covers, and was not spilled in parts. */
  private whole: bool = false;
  private slicedRows: u32 = 0;
  private laneCount: i32 = 0;

  /** `needed` is, for each member, how many of the walked column sets are wanted. */
  constructor(
    memberRows: StaticArray<u32>,
    walked: ColumnSets,
    private sliced: ColumnSets,
    protected needed: StaticArray<i32>,
  ) {
    super(memberRows, walked, roundUp(walked.sets.length, 8));
    this.counters = new Counters(memberRows.length, walked.sets.length);
  }

  /** Takes a member's counts out of the counters, which have not overflowed. */
  protected abstract collect(member: i32): void;

  join(slicedRows: u32, laneCount: i32): void {
    this.slicedRows = slicedRows;
    this.laneCount = laneCount;
    if (!this.programFits()) {
      this.whole = true;
      this.write(this.needed, slicedRows, this.sliced);
    }
    this.joinBlocks();
  }

  protected spill(): void {
    this.whole = false;
    this.joinBlocks();
  }

  private programFits(): bool {
    let needed = 0;
    let covered = 0;
    for (let member = 0; member < this.needed.length; member++) {
      if (this.needed[member] > this.covered[member]) return false;
      needed += this.needed[member];
      covered += this.covered[member];
    }
    return this.whole && f32(needed) > Tuning.rewriteBelow * f32(covered);
  }

  private joinBlocks(): void {
    if (!this.program.runCount) return;
    const groups = roundUp(this.laneCount, GROUP_LANES) / GROUP_LANES;
    const blocks = roundUp(groups, Tuning.blockGroups) / Tuning.blockGroups;
    for (let block = 0; block < blocks; block++) {
      const first = ((block * groups) / blocks) * GROUP_LANES;
      const end = min((((block + 1) * groups) / blocks) * GROUP_LANES, this.laneCount);
      this.counters.selectLanes(first, end - first);
      this.levels[0].list(this.slicedRows, this.sliced, first, end - first, 1);
      for (let depth = 1; depth <= MAX_PREFIX; depth++) this.levels[depth].avoided = 0;
      this.joinBlock();
    }
  }

  /** Where a counter overflows, the pass is thrown away and done again in shorter ones. */
  private joinBlock(): void {
    const members = this.needed.length;
    for (let from = 0; from < this.program.runCount; ) {
      const runs = min(this.runsPerPass, this.program.runCount - from);
      for (let member = 0; member < members; member++) {
        this.counters.clear(member, 0, this.needed[member]);
      }
      this.joinRuns(from, from + runs);
      if (this.overflowed()) {
        if (runs === 1) throw new Error("a byte counter overflowed");
        this.runsPerPass = (runs + 1) / 2;
        continue;
      }
      for (let member = 0; member < members; member++) {
        if (this.needed[member]) this.collect(member);
      }
      from += runs;
    }
  }

  private overflowed(): bool {
    for (let member = 0; member < this.needed.length; member++) {
      if (this.counters.overflowed(member, this.needed[member])) return true;
    }
    return false;
  }

  private joinRuns(from: i32, to: i32): void {
    for (let index = 0; index < this.program.leafCount; index++) {
      const leaf = this.program.leaf(index);
      const firstRun = max(from, leaf.firstRun);
      const endRun = min(to, leaf.endRun);
      if (firstRun < endRun) this.joinLeaf(leaf, firstRun, endRun);
    }
  }

  private joinLeaf(leaf: Leaf, from: i32, to: i32): void {
    const counters = this.counters;
    const lanes = this.lanesForParent(leaf);
    let width = 0;
    for (let group = 0; group * GROUP_LANES < lanes.count; group++) {
      const parts = this.slicer.take(lanes, group, leaf.prefix(leaf.prefixQueens));
      work +=
        u64(parts) * ((this.program.run(to - 1).endStep - this.program.run(from).firstStep) / 4);
      for (let part = 0; part < parts; part++) {
        this.slicer.slice(part, width++, group * VECTOR_BYTES);
        if (width < TABLE_COLUMNS) continue;
        sweep(width, this.program, leaf, from, to, counters.start, counters.rowBytes);
        width = 0;
      }
    }
    sweep(width, this.program, leaf, from, to, counters.start, counters.rowBytes);
  }

  /** The lanes that survive all but the last prefix queen. Neighboring leaves share them. */
  private lanesForParent(leaf: Leaf): Lanes {
    const levels = this.levels;
    for (let depth = 1; depth < leaf.prefixQueens; depth++) {
      const diagonals = leaf.prefix(depth);
      if (levels[depth].avoided !== diagonals) levels[depth].filter(levels[depth - 1], diagonals);
    }
    return levels[max(0, leaf.prefixQueens - 1)];
  }
}
