// A block of the sliced lattice's lists, one for each column set. Each list is a lane, and 16 lanes
// make a group.
//
// For the sparse sweep the lists are instead merged into a single lane, which needs no padding.

import { partsOf, Scratch, VECTOR_BYTES } from "../../kernel/memory";
import { advanceIfSafe, PLACEMENT_BYTES, Placements } from "../../kernel/placements";
import { GROUP_LANES, TIER_BYTES, TILE_BYTES, TILE_TIERS } from "../../kernel/slicing";
import { boardSize } from "./input";

export const MAX_GROUPS = 4;

/** When merged, the bits above a placement's diagonals say which list it came from. */
export function listOf(placement: u64): usize {
  return usize(placement >> (2 * boardSize));
}

export function mostLanesMerged(): i32 {
  return 1 << min(64 - 2 * boardSize, 8);
}

export class Lanes {
  groups: i32 = 0;
  merged: bool = false;
  /** The diagonals that these lanes were filtered by. */
  avoided: u64 = 0;
  private storage: Scratch = new Scratch();
  /** Where each group starts in `storage`, and so where the one before it ends. */
  private offsets: StaticArray<usize> = new StaticArray<usize>(MAX_GROUPS + 1);
  private lengths: StaticArray<usize> = new StaticArray<usize>(MAX_GROUPS * GROUP_LANES);

  tiers(group: i32): usize {
    return this.storage.start + this.offsets[group];
  }

  tierCount(group: i32): i32 {
    return partsOf(i32(this.offsets[group + 1] - this.offsets[group]), TIER_BYTES);
  }

  tiles(group: i32): i32 {
    return partsOf(this.tierCount(group), TILE_TIERS);
  }

  /** The lengths of four of a group's lanes. A merged lane is sliced as if dealt out to 16. */
  fourLengths(group: i32, quarter: i32): v128 {
    if (this.merged) {
      const roundedUp = i32x4.splat(i32(this.lengths[0]) + GROUP_LANES - 1 - 4 * quarter);
      return i32x4.shr_u(i32x4.sub(roundedUp, i32x4(0, 1, 2, 3)), ctz(GROUP_LANES));
    }
    return v128.load(changetype<usize>(this.lengths) + (4 * group + quarter) * VECTOR_BYTES);
  }

  /** Lists the placements on `count` column sets, from `first` on. */
  list(placements: Placements, columns: StaticArray<u32>, first: i32, count: i32): void {
    this.groups = this.merged ? 1 : partsOf(count, GROUP_LANES);
    this.lengths.fill(0);
    const stride = this.stride;
    for (let index = 0; index < count; index++) {
      const lane = this.merged ? 0 : index;
      const group = lane / GROUP_LANES;
      const set = columns[first + index];
      const listed = this.lengths[lane] * stride;
      this.reserve(this.offsets[group] + listed + placements.prepare(set) * stride, true);
      const start = this.tiers(group) + (lane % GROUP_LANES) * PLACEMENT_BYTES;
      const tag = this.merged ? u64(index) << (2 * boardSize) : 0;
      this.lengths[lane] = (placements.write(set, start + listed, stride, tag) - start) / stride;
      this.closeGroup(group);
    }
  }

  /**
   * Fills four blocks, each with the placements that avoid its diagonals. Four at once take a third
   * of the time of four passes: the loop over a short lane costs more than its body.
   */
  filterInto(a: Lanes, b: Lanes, c: Lanes, d: Lanes): void {
    a.makeRoomFor(this);
    b.makeRoomFor(this);
    c.makeRoomFor(this);
    d.makeRoomFor(this);
    for (let group = 0; group < this.groups; group++) {
      if (this.merged) inline.always(this.filterGroup(group, PLACEMENT_BYTES, a, b, c, d));
      else inline.always(this.filterGroup(group, TIER_BYTES, a, b, c, d));
      a.closeGroup(group);
      b.closeGroup(group);
      c.closeGroup(group);
      d.closeGroup(group);
    }
  }

  // The fields are read into locals because the compiler would read them again after each store.
  private filterGroup(group: i32, stride: usize, a: Lanes, b: Lanes, c: Lanes, d: Lanes): void {
    const tiers = this.tiers(group);
    const tiersA = a.tiers(group);
    const tiersB = b.tiers(group);
    const tiersC = c.tiers(group);
    const tiersD = d.tiers(group);
    const lengths = this.lengths;
    const lengthsA = a.lengths;
    const lengthsB = b.lengths;
    const lengthsC = c.lengths;
    const lengthsD = d.lengths;
    const avoidedA = a.avoided;
    const avoidedB = b.avoided;
    const avoidedC = c.avoided;
    const avoidedD = d.avoided;
    let lane = group * GROUP_LANES;
    for (let offset: usize = 0; offset < stride; offset += PLACEMENT_BYTES, lane++) {
      let toA = tiersA + offset;
      let toB = tiersB + offset;
      let toC = tiersC + offset;
      let toD = tiersD + offset;
      let from = tiers + offset;
      for (const end = from + lengths[lane] * stride; from < end; from += stride) {
        const placement = load<u64>(from);
        store<u64>(toA, placement);
        store<u64>(toB, placement);
        store<u64>(toC, placement);
        store<u64>(toD, placement);
        toA += advanceIfSafe(placement, avoidedA, stride);
        toB += advanceIfSafe(placement, avoidedB, stride);
        toC += advanceIfSafe(placement, avoidedC, stride);
        toD += advanceIfSafe(placement, avoidedD, stride);
      }
      lengthsA[lane] = (toA - tiersA) >> ctz(stride);
      lengthsB[lane] = (toB - tiersB) >> ctz(stride);
      lengthsC[lane] = (toC - tiersC) >> ctz(stride);
      lengthsD[lane] = (toD - tiersD) >> ctz(stride);
    }
  }

  /** From one placement of a lane to its next. */
  private get stride(): usize {
    return this.merged ? PLACEMENT_BYTES : TIER_BYTES;
  }

  private makeRoomFor(source: Lanes): void {
    this.groups = source.groups;
    this.merged = source.merged;
    this.reserve(source.offsets[source.groups], false);
  }

  /** Slicing reads whole tiles, and so past the last tier. */
  private reserve(bytes: usize, keep: bool): void {
    this.storage.reserve(bytes + TILE_BYTES, keep ? this.storage.bytes : 0);
  }

  private closeGroup(group: i32): void {
    const longest = this.merged ? this.lengths[0] : this.longestLane(group);
    this.offsets[group + 1] = this.offsets[group] + longest * this.stride;
  }

  private longestLane(group: i32): usize {
    const front = i32x4.max_u(this.fourLengths(group, 0), this.fourLengths(group, 1));
    const back = i32x4.max_u(this.fourLengths(group, 2), this.fourLengths(group, 3));
    const four = i32x4.max_u(front, back);
    const two = i32x4.max_u(four, i32x4.shuffle(four, four, 2, 3, 0, 1));
    return max(i32x4.extract_lane(two, 0), i32x4.extract_lane(two, 1));
  }
}
