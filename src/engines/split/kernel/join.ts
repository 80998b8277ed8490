// Joins one color's two lattices: counts, for each pair of column sets, the pairs of a walked and a
// sliced placement that share no diagonal.
//
// The count is linear in both lattices. So the lanes can be taken in blocks and the program in
// parts, which bounds the memory, and a pass that overflows can be done again in shorter ones.

import { partsOf } from "../../kernel/memory";
import { Counters } from "./counters";
import { Filters } from "./filters";
import { GROUP_LANES, MAX_GROUPS, mostGroupsMerged, SLOT_BYTES } from "./lanes";
import { joinLeaf } from "./leaf-join";
import { Placements } from "./placements";
import { Program } from "./program";
import { Demand, Programs } from "./programs";
import { Sample } from "./sample";
import { ColumnSets } from "./side";
import { Sweep } from "./sweep";
import { BLOCK, isSkipped, lap, SWEEP, WALK } from "./timing";
import { blockGroups, counterLimit, listBytes, sparseFrom } from "./tuning";
import { Members, ProgramUser } from "./walk";

export interface Collector {
  /** Takes a member's counts for one block of lanes. They may come in several passes. */
  collect(member: i32, counters: Counters): void;
}

export class Join implements ProgramUser {
  private counters: Counters;
  private programs: Programs;
  private filters: Filters;
  private placements: Placements;
  private sample: Sample;
  private sparse: bool;
  private sweep: Sweep = new Sweep();
  private needed: Demand = new Demand();
  private toCome: Demand = new Demand();
  private lanes: i32 = 0;
  private groupsPerBlock: i32 = 0;
  /** How many runs the counters can take, as far as is known. */
  private runsPerPass: i32 = i32.MAX_VALUE;

  constructor(
    memberRows: StaticArray<u32>,
    walked: ColumnSets,
    private sliced: ColumnSets,
    private collector: Collector,
  ) {
    const placements = new Placements();
    const sample = new Sample();
    placements.selectLattice(memberRows[memberRows.length / 2], walked.parity);
    sample.take(placements, walked);
    const counters = new Counters(memberRows.length, walked.sets.length);
    const sparse = walked.queens + sliced.queens >= sparseFrom;
    this.placements = placements;
    this.sample = sample;
    this.counters = counters;
    this.sparse = sparse;
    this.filters = new Filters(sparse);
    this.programs = new Programs(
      memberRows,
      counters.rowsPerMember,
      walked,
      sample.meanLength(0),
      sample,
    );
  }

  /**
   * Counts the first `rows` walked column sets of `members` against the first `lanes` sliced ones.
   * `later` are the members that later strips will ask for.
   */
  join(members: Members, later: Members, slicedRows: u32, rows: i32, lanes: i32): void {
    this.needed.set(members, rows);
    this.toCome.set(members | later, rows);
    this.counters.rows = rows;
    this.lanes = lanes;
    this.placements.selectLattice(slicedRows, this.sliced.parity);
    if (!this.programs.serve(this.toCome)) {
      this.sample.take(this.placements, this.sliced);
      this.chooseBlockSize();
      this.programs.write(this.toCome, this);
    }
    this.use(this.programs.trimmedTo(this.needed));
  }

  private chooseBlockSize(): void {
    // The sparse sweep rarely touches its counters, so they need not fit the cache.
    const best = this.sparse ? min(2 * blockGroups, mostGroupsMerged()) : blockGroups;
    const fitting = f32(listBytes) / ((this.sample.meanLength(0) + 1) * f32(SLOT_BYTES));
    this.groupsPerBlock = max(1, min(min(best, MAX_GROUPS), i32(fitting)));
    this.sample.mergedLists = this.sparse ? min(this.lanes, this.groupsPerBlock * GROUP_LANES) : 0;
  }

  use(program: Program): void {
    lap(WALK);
    if (!program.runCount) return;
    this.sweep.program = program;
    const groups = partsOf(this.lanes, GROUP_LANES);
    const blocks = partsOf(groups, this.groupsPerBlock);
    for (let block = 0; block < blocks; block++) {
      if (isSkipped(block)) continue;
      const first = ((block * groups) / blocks) * GROUP_LANES;
      const end = min((((block + 1) * groups) / blocks) * GROUP_LANES, this.lanes);
      this.counters.selectLanes(first, end);
      this.filters.list(this.placements, this.sliced, first, end - first);
      this.joinBlock();
    }
    lap(BLOCK);
  }

  private joinBlock(): void {
    const runCount = this.sweep.program.runCount;
    for (let from = 0; from < runCount; ) {
      const runs = min(this.runsPerPass, runCount - from);
      if (this.pass(from, from + runs, 0, i32.MAX_VALUE)) {
        const hasRoom =
          runs < runCount && !this.counters.reached(this.needed.members, counterLimit / 3);
        if (hasRoom && runs === this.runsPerPass) this.runsPerPass *= 2;
      } else if (runs > 1) {
        this.runsPerPass = (runs + 1) / 2;
        continue;
      } else {
        this.joinPartByPart(from);
      }
      from += runs;
    }
  }

  /**
   * A run has at most two steps for one counter, so a part of a group adds at most 16 to it. A
   * merged part could fill it only if all its 128 placements survived both, in a crowded color.
   */
  private joinPartByPart(run: i32): void {
    for (let part = 0; part < this.filters.mostParts; part++) {
      if (!this.pass(run, run + 1, part, part + 1)) throw new Error("a byte counter overflowed");
    }
  }

  /** Counts some runs against some parts of each group. Keeps nothing if a counter overflows. */
  private pass(firstRun: i32, endRun: i32, firstPart: i32, endPart: i32): bool {
    const counters = this.counters;
    for (let rest = this.needed.members; rest; rest &= rest - 1) {
      counters.clear(i32(ctz(rest)), 0, counters.rows);
    }
    lap(BLOCK);
    const sweep = this.sweep;
    sweep.counters = counters.start;
    sweep.counterRowBytes = counters.rowBytes;
    for (let index = 0; index < sweep.program.leafCount; index++) {
      const leaf = sweep.program.leaf(index);
      sweep.leaf = leaf;
      sweep.firstRun = max(firstRun, leaf.firstRun);
      sweep.endRun = min(endRun, leaf.endRun);
      if (sweep.firstRun >= sweep.endRun) continue;
      const lanes = this.filters.survivors(sweep.program, index, leaf.prefixQueens);
      joinLeaf(sweep, lanes, firstPart, endPart);
    }
    lap(SWEEP);
    if (counters.reached(this.needed.members, counterLimit)) return false;
    for (let rest = this.needed.members; rest; rest &= rest - 1) {
      this.collector.collect(i32(ctz(rest)), counters);
    }
    return true;
  }
}
