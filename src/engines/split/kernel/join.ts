// Joins one color's two lattices: counts, for each pair of column sets, the pairs of a walked and a
// sliced placement that share no diagonal.
//
// The count is linear in both lattices. So the lanes can be taken in blocks and the program in
// parts, which bounds the memory.

import { Placements } from "../../kernel/placements";
import { GROUP_LANES, TIER_BYTES } from "../../kernel/slicing";
import { advance, lap } from "./bridge";
import { ColumnSets } from "./columns";
import { Collector, Counters } from "./counters";
import { Block, Cover } from "./cover";
import { Filters } from "./filters";
import { Batch, listBytes, Members, openRows, Strip, walkCost } from "./input";
import { MAX_GROUPS, mostLanesMerged } from "./lanes";
import { columnCount, selectLattice } from "./lattice";
import { Passes } from "./passes";
import { Program } from "./program";
import { blocksPerKept, keepsBlock, startsPerKept } from "./thinning";
import { PartTaker, Walk } from "./walk";
import { Window } from "./window";

export class Join implements PartTaker {
  cover: Cover;
  private window: Window;
  private sliced: ColumnSets;
  private placements: Placements;
  private program: Program;
  private walk: Walk;
  private counters: Counters;
  private filters: Filters;
  private passes: Passes;
  /** The program has the steps of these members, for the first so many walked sets. */
  private heldMembers: Members = 0;
  private heldSets: i32 = 0;
  /** A program for all strips to come did not fit, so each is written for one strip. */
  private isCramped: bool = false;
  /** The time lost on steps that no strip needs any more, in lanes swept against the program. */
  private waste: f32 = 0;
  private slicedLength: f32 = 0;
  // The arguments of `plan` and `count`.
  private strip: Strip = changetype<Strip>(0);
  private otherCover: Cover = changetype<Cover>(0);
  private collector: Collector = changetype<Collector>(0);
  private share: f32 = 0;

  constructor(
    batch: Batch,
    private color: i32,
  ) {
    const walked = new ColumnSets(color ? batch.odd : batch.even, color);
    const sliced = new ColumnSets(color ? batch.even : batch.odd, color);
    let moves = 1;
    for (let at = 0; at < batch.strips.length; at++)
      moves = max(moves, batch.strips[at].reach[color]);
    // Moves want the lanes on the odd columns.
    if (moves > 1 && walked.parity) {
      walked.mirror();
      sliced.mirror();
    }
    const window = new Window(walked, moves);
    const members = batch.memberRows.length;
    const memberRows = new StaticArray<u32>(members);
    for (let member = 0; member < members; member++)
      memberRows[member] = rowsOfColor(color, batch.memberRows[member], 0);
    const placements = new Placements(columnCount(0), listBytes);
    selectLattice(placements, memberRows[members / 2], walked.parity);
    const startWeight = startsPerKept(walked.queens);
    // A thinned program comes in as many parts as the whole one.
    const program = new Program(batch.programBytes[color] / startWeight);
    const counters = new Counters(members, window);
    const filters = new Filters(program);
    this.cover = new Cover(sliced, moves);
    this.window = window;
    this.sliced = sliced;
    this.placements = placements;
    this.program = program;
    this.walk = new Walk(program, memberRows, window, walked.meanLength(placements));
    this.counters = counters;
    this.filters = filters;
    this.passes = new Passes(program, counters, filters, startWeight);
  }

  /** Chooses the lanes. Both colors must have done so before either counts. */
  plan(strip: Strip, otherCover: Cover): void {
    const color = this.color;
    this.strip = strip;
    this.otherCover = otherCover;
    this.window.need(strip.neededSets[color]);
    selectLattice(this.placements, rowsOfColor(color, strip.oddRows, 1), this.sliced.parity);
    if (!this.keepsProgram(strip)) {
      this.heldMembers = 0;
      this.slicedLength = this.sliced.meanLength(this.placements);
    }
    this.cover.choose(strip.neededSets[1 - color], strip.reach[color], this.lanesPerBlock);
  }

  /** It stands for `share` of the strip's progress. */
  count(collector: Collector, share: f32): void {
    this.collector = collector;
    this.share = share;
    lap(1);
    if (this.heldMembers) this.takePart(1);
    else this.writeProgram(this.strip);
  }

  /** Later strips need ever less of a program, until a shorter one is worth a new walk. */
  private keepsProgram(strip: Strip): bool {
    const sets = strip.neededSets[this.color];
    if (strip.members & ~this.heldMembers || sets > this.heldSets) return false;
    if (this.isWorthOwnProgram(this.heldMembers)) return false;
    const useful = f32(popcnt(strip.membersToCome & this.heldMembers)) * f32(sets);
    const held = f32(popcnt(this.heldMembers)) * f32(this.heldSets);
    this.waste += f32(strip.neededSets[1 - this.color]) * (1 - useful / held);
    return this.waste <= walkCost;
  }

  /** Rather than one for all these members. A chunk's strip often has only half of its batch's. */
  private isWorthOwnProgram(members: Members): bool {
    const used = f32(popcnt(this.strip.members)) / f32(popcnt(members));
    return f32(this.strip.neededSets[1 - this.color]) * (1 - used) > walkCost;
  }

  private writeProgram(strip: Strip): void {
    const isOwn = this.isCramped || this.isWorthOwnProgram(strip.membersToCome);
    const members = isOwn ? strip.members : strip.membersToCome;
    this.heldSets = strip.neededSets[this.color];
    this.waste = 0;
    const fits = this.walk.write(members, this.slicedLength, this);
    this.heldMembers = fits ? members : 0;
    if (!fits) this.isCramped = true;
  }

  takePart(share: f32): void {
    lap(this.passes.startWeight);
    const blocks = this.cover.blockCount;
    this.passes.blockWeight = blocksPerKept(blocks);
    for (let block = 0; block < blocks; block++) {
      if (this.program.bytes && keepsBlock(block, blocks)) this.joinBlock(this.cover.block(block));
      advance((this.share * share) / f32(blocks));
    }
    lap(this.passes.blockWeight);
  }

  private get isSparse(): bool {
    return this.strip.isSparse[this.color] !== 0;
  }

  private get lanesPerBlock(): i32 {
    // With moves, the fewer lanes a block has, the better they agree in their reach.
    if (!this.isSparse)
      return (GROUP_LANES * MAX_GROUPS) / (this.strip.reach[this.color] > 1 ? 2 : 1);
    const groups = f32(listBytes) / ((this.slicedLength + 1) * f32(TIER_BYTES));
    return min(max(1, i32(groups)) * GROUP_LANES, mostLanesMerged());
  }

  private joinBlock(block: Block): void {
    this.counters.select(block, this.otherCover);
    this.filters.list(this.placements, this.cover.lanes, block, this.isSparse);
    this.passes.count(this.strip, this.collector);
  }
}

/** A color's rows of one parity, given those of the even color. */
function rowsOfColor(color: i32, rows: u32, parity: i32): u32 {
  return color ? openRows & ~rows & (0x55555555 << parity) : rows;
}
