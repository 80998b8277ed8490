// Chooses a strip's lanes, so that their moves cover each needed sliced column set once, and cuts
// them into blocks. A lane's reach is how many of the first moves it serves under. A longer reach
// needs more sets of the window, but fewer than separate lanes would.
//
// A slot is one lane under one move. Slots index the matrices.

import { partsOf, roundUp } from "../../kernel/memory";
import { GROUP_LANES } from "../../kernel/slicing";
import { ColumnSets } from "./columns";
import { sparePercent } from "./input";
import { columnCount } from "./lattice";
import { movedLane, OFF_BOARD } from "./moves";

/** In place of a set's index in its side. It is past any that is needed. */
const NO_SET: u16 = 0xffff;
/** With no more sets than this, it is the padding of groups that leaves slots empty. */
const FEW_SETS = 512;

/** Lanes that are swept together. */
@unmanaged
export class Block {
  firstLane: i32 = 0;
  lanes: i32 = 0;
  reach: i32 = 0;
  /** The slots of each move in reach follow each other. */
  firstSlot: i32 = 0;

  /** Its lanes, in whole groups. */
  get width(): i32 {
    return roundUp(this.lanes, GROUP_LANES);
  }
}

export class Cover {
  /** The columns of each lane. */
  lanes: StaticArray<u32>;
  blockCount: i32 = 0;
  slotCount: i32 = 0;
  mostSlots: i32;
  /** How many of the side's sets are needed. */
  needed: i32 = 0;
  setInSlot: StaticArray<u16>;
  slotOfSet: StaticArray<i32>;
  private blocks: usize;
  /** Any set of columns that is one of the side's under some move may become a lane. */
  private candidates: StaticArray<u32>;
  private candidateCount: i32 = 0;
  /** For each candidate and move, the index of the set that it stands for. */
  private movedSets: StaticArray<u16>;
  /** For each set, the candidate that covers it, plus 1. */
  private coveredBy: StaticArray<i32>;
  private reachOfCandidate: StaticArray<u8>;
  private candidateOfLane: StaticArray<i32>;

  constructor(
    sliced: ColumnSets,
    private moves: i32,
  ) {
    const sets = sliced.sets;
    const most = sets.length * moves;
    this.lanes = new StaticArray<u32>(sets.length);
    this.candidateOfLane = new StaticArray<i32>(sets.length);
    const spare = moves > 1 ? (sparePercent * max(sets.length, FEW_SETS)) / 100 : 0;
    this.mostSlots = roundUp(sets.length + spare, GROUP_LANES);
    this.setInSlot = new StaticArray<u16>(roundUp(sets.length, GROUP_LANES) * moves);
    this.slotOfSet = new StaticArray<i32>(sets.length);
    this.coveredBy = new StaticArray<i32>(sets.length);
    this.blocks = heap.alloc(partsOf(sets.length, GROUP_LANES) * offsetof<Block>());
    this.candidates = new StaticArray<u32>(most);
    this.reachOfCandidate = new StaticArray<u8>(most);
    this.movedSets = new StaticArray<u16>(most * moves);

    const indexOf = new StaticArray<u16>(1 << columnCount(sliced.parity));
    indexOf.fill(NO_SET);
    for (let index = 0; index < sets.length; index++) indexOf[sets[index]] = u16(index);
    for (let lane = 0; lane < indexOf.length; lane++) {
      if (popcnt(lane) === sliced.queens) this.addCandidate(lane, indexOf);
    }
  }

  block(index: i32): Block {
    return changetype<Block>(this.blocks + index * offsetof<Block>());
  }

  /** Covers the first `needed` sets of the side. */
  choose(needed: i32, mostReach: i32, lanesPerBlock: i32): void {
    this.needed = needed;
    this.coveredBy.fill(0);
    this.reachOfCandidate.fill(0);
    // Lanes that cover more sets are taken first.
    for (let sets = mostReach; sets > 0; sets--) {
      for (let reach = sets; reach <= mostReach; reach++) this.take(sets, reach);
    }
    this.blockCount = 0;
    this.slotCount = 0;
    const lanes = this.orderByReach();
    for (let first = 0; first < lanes; first += lanesPerBlock) {
      this.addBlock(first, min(lanesPerBlock, lanes - first));
    }
    if (this.slotCount > this.mostSlots) this.choose(needed, mostReach - 1, lanesPerBlock);
  }

  private addCandidate(lane: u32, indexOf: StaticArray<u16>): void {
    const moves = this.moves;
    let isUseful = false;
    for (let move = 0; move < moves; move++) {
      const moved = movedLane(lane, move);
      if (moved !== OFF_BOARD && indexOf[moved] !== NO_SET) isUseful = true;
    }
    if (!isUseful) return;
    const first = this.candidateCount * moves;
    this.candidates[this.candidateCount++] = lane;
    for (let move = 0; move < moves; move++) {
      const moved = movedLane(lane, move);
      let index = moved === OFF_BOARD ? NO_SET : indexOf[moved];
      // A symmetric lane is the same set under two moves.
      for (let earlier = 0; earlier < move; earlier++) {
        if (this.movedSets[first + earlier] === index) index = NO_SET;
      }
      this.movedSets[first + move] = index;
    }
  }

  /** Makes a lane of each candidate that, with this reach, would cover so many more sets. */
  private take(sets: i32, reach: i32): void {
    for (let candidate = 0; candidate < this.candidateCount; candidate++) {
      const first = candidate * this.moves;
      let uncovered = 0;
      for (let at = first; at < first + reach; at++) uncovered += i32(this.isUncovered(at));
      if (uncovered < sets) continue;
      this.reachOfCandidate[candidate] = max(this.reachOfCandidate[candidate], u8(reach));
      for (let at = first; at < first + reach; at++) {
        if (this.isUncovered(at)) this.coveredBy[this.movedSets[at]] = candidate + 1;
      }
    }
  }

  private isUncovered(at: i32): bool {
    const index: i32 = this.movedSets[at];
    return index < this.needed && !this.coveredBy[index];
  }

  /** Returns how many lanes there are. */
  private orderByReach(): i32 {
    let lane = 0;
    for (let reach = this.moves; reach > 0; reach--) {
      for (let candidate = 0; candidate < this.candidateCount; candidate++) {
        if (this.reachOfCandidate[candidate] !== reach) continue;
        this.candidateOfLane[lane] = candidate;
        this.lanes[lane++] = this.candidates[candidate];
      }
    }
    return lane;
  }

  private reachOfLane(lane: i32): i32 {
    return this.reachOfCandidate[this.candidateOfLane[lane]];
  }

  private addBlock(firstLane: i32, lanes: i32): void {
    const block = this.block(this.blockCount++);
    block.firstLane = firstLane;
    block.lanes = lanes;
    block.reach = this.reachOfLane(firstLane);
    block.firstSlot = this.slotCount;
    for (let move = 0; move < block.reach; move++) {
      const first = this.slotCount;
      this.setInSlot.fill(NO_SET, first, first + block.width);
      for (let lane = 0; lane < lanes; lane++) {
        const candidate = this.candidateOfLane[firstLane + lane];
        const index = this.movedSets[candidate * this.moves + move];
        if (index === NO_SET || this.coveredBy[index] !== candidate + 1) continue;
        this.setInSlot[first + lane] = index;
        this.slotOfSet[index] = first + lane;
      }
      this.slotCount += block.width;
    }
  }
}
