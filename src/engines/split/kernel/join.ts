// Joins one color's two lattices: counts, for each pair of column sets, the pairs of a walked and a
// sliced placement that share no diagonal.
//
// The count is linear in both lattices. So the lanes can be taken in blocks and the program in
// parts, which bounds the memory.

import { Placements } from "../../kernel/placements";
import { GROUP_LANES, TIER_BYTES } from "../../kernel/slicing";
import { Counters } from "./counters";
import { Block, Cover } from "./cover";
import { Filters } from "./filters";
import { MAX_GROUPS, mostLanesMerged } from "./lanes";
import { columnCount, selectLattice } from "./lattice";
import { CounterUser, Passes } from "./passes";
import { Probe } from "./probe";
import { Program } from "./program";
import { Programs, ProgramUser } from "./programs";
import { ColumnSets } from "./side";
import { advance, blocksPerKept, keepsBlock, lap, startsPerKept } from "./timing";
import { listBytes } from "./tuning";
import { Members } from "./walk";
import { Window } from "./window";

export interface Collector {
  /** Takes some of a member's counts for one block of lanes. */
  collect(member: i32, counters: Counters, block: Block): void;
}

export class JoinOptions {
  /** More than 1 only on an empty even board. */
  moves: i32 = 1;
  /** A larger program is joined in parts. */
  programBytes: usize = 0;
}

export class Join implements ProgramUser, CounterUser {
  window: Window;
  cover: Cover;
  /** How the next strip is counted: the longest reach of its lanes, and by which sweep. */
  reach: i32 = 1;
  isSparse: bool = false;
  private collector: Collector | null = null;
  private otherCover: Cover | null = null;
  private block: Block = changetype<Block>(0);
  private counters: Counters;
  private programs: Programs;
  private filters: Filters;
  private passes: Passes;
  private placements: Placements;
  private probe: Probe;

  constructor(
    memberRows: StaticArray<u32>,
    walked: ColumnSets,
    private sliced: ColumnSets,
    options: JoinOptions,
  ) {
    const moves = options.moves;
    // Moves want the lanes on the odd columns.
    if (moves > 1 && walked.parity) {
      walked.mirror();
      sliced.mirror();
    }
    const placements = new Placements(columnCount(0), listBytes);
    const probe = new Probe();
    selectLattice(placements, memberRows[memberRows.length / 2], walked.parity);
    probe.take(placements, walked);
    const window = new Window(walked, moves);
    const counters = new Counters(memberRows.length, window);
    const filters = new Filters();
    const startWeight = startsPerKept(walked.queens);
    this.window = window;
    this.cover = new Cover(sliced, window);
    this.placements = placements;
    this.probe = probe;
    this.counters = counters;
    this.filters = filters;
    this.passes = new Passes(counters, filters, startWeight);
    // A thinned program comes in as many parts as the whole one.
    this.programs = new Programs(memberRows, window, probe, options.programBytes / startWeight);
  }

  /**
   * Gets ready to count the first `walkedSets` column sets of `members` against the first
   * `slicedSets`. `later` are the members that later strips will ask for.
   */
  plan(members: Members, later: Members, slicedRows: u32, walkedSets: i32, slicedSets: i32): void {
    this.programs.needed.set(members, walkedSets);
    this.programs.toCome.set(members | later, walkedSets);
    this.window.need(walkedSets);
    selectLattice(this.placements, slicedRows, this.sliced.parity);
    if (this.programs.mustWrite) this.probe.take(this.placements, this.sliced);
    this.cover.choose(slicedSets, this.reach, this.lanesPerBlock);
  }

  private get lanesPerBlock(): i32 {
    // In a window, the fewer lanes a block has, the better they agree in their reach.
    if (!this.isSparse) return GROUP_LANES * (this.reach > 1 ? MAX_GROUPS / 2 : MAX_GROUPS);
    const groups = f32(listBytes) / ((this.probe.meanLength(0) + 1) * f32(TIER_BYTES));
    return min(max(1, i32(groups)) * GROUP_LANES, mostLanesMerged());
  }

  countInto(collector: Collector, otherCover: Cover): void {
    this.collector = collector;
    this.otherCover = otherCover;
    this.programs.supply(this, this.cover.needed);
  }

  use(program: Program, share: f32): void {
    lap(this.passes.startWeight);
    const blocks = this.cover.blockCount;
    this.passes.blockWeight = blocksPerKept(blocks);
    for (let index = 0; index < blocks; index++) {
      if (program.bytes && keepsBlock(index, blocks))
        this.joinBlock(program, this.cover.block(index));
      // Each color stands for half of a strip.
      advance(share / 2 / f32(blocks));
    }
    lap(this.passes.blockWeight);
  }

  private joinBlock(program: Program, block: Block): void {
    this.block = block;
    this.counters.select(block, this.otherCover as Cover);
    this.filters.list(this.placements, this.cover.lanes, block, this.isSparse);
    this.passes.count(program, block.reach, this);
  }

  collect(): void {
    for (let rest = this.programs.needed.members; rest; rest &= rest - 1) {
      (this.collector as Collector).collect(i32(ctz(rest)), this.counters, this.block);
    }
  }
}
