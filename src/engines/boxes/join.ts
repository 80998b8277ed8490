// Counts the cells of one color of a box, a family and 16 strands at a time.

import { bitCount } from "../../bits.ts";
import { range } from "../planning.ts";
import { type Kernel, wordsAt } from "./bridge.ts";
import { type CoverOf, type Family, familiesOf, type Step } from "./families.ts";
import { widthOf } from "./pieces/box.ts";
import type { Side } from "./sides.ts";
import type { Tuning } from "./tuning.ts";

/** Some of a lane's placements: `length` of them, `step` apart. A cell is the sum of its strands'. */
export interface Strand {
  readonly lane: number;
  readonly first: number;
  readonly step: number;
  readonly length: number;
}

/** Gets what one strand adds to a member's cells, as the address of a 16-bit count for each term. */
export type OnFactor = (member: number, lane: number, factor: number) => void;

const STRANDS_AT_ONCE = 16;
const TRIAL_LENGTH = 64;
const COUNTER_LIMIT = 65_535;

/** In 16-bit counts: a whole number of vectors. */
export function factorLength({ terms }: Side): number {
  return 8 * Math.ceil(terms.length / 8);
}

/** The kernel holds one at a time. */
export class Join {
  /** The strands that are counted together. */
  readonly passes: Strand[][];
  readonly families: readonly Family[];
  readonly #kernel: Kernel;
  readonly #side: Side;
  readonly #strands: number;
  readonly #factors: number;
  readonly #placements: number;

  constructor(kernel: Kernel, side: Side, tuning: Tuning, coverOf?: CoverOf) {
    const { n, color, oddColumns, terms } = side;
    const queens = bitCount(terms[0]);
    const termsAt = kernel.allocate(2 * factorLength(side));
    wordsAt(kernel, termsAt, factorLength(side)).fill(0).set(terms);
    this.families = familiesOf(side.members, widthOf(n, color), coverOf);
    const members = Math.max(...this.families.map(({ members }) => members.length));
    // A counter hears of a bucket for each two of its queens, and of each element there at most twice.
    const tiers = Math.min(tuning.mostTiers, Math.floor(COUNTER_LIMIT / (queens * (queens - 1))));
    const limits = [members, tiers, tuning.poolBytes] as const;
    this.#kernel = kernel;
    this.#side = side;
    this.#strands = kernel.allocate(12 * STRANDS_AT_ONCE);
    this.#factors = kernel.beginJoin(n, color, oddColumns, termsAt, terms.length, ...limits);
    const laneEnds = side.lanes.map((rows) => kernel.addLane(rows));
    this.passes = passesOf(laneEnds, this.#strandLength(laneEnds, tuning));
    this.#placements = placementsOf(this.passes.flat());
  }

  /**
   * The fewer elements survive, the longer a strand must be to fill its tiles. So one family is tried on
   * a sample of the longest lanes. Against a fixed length, that saves a crowded color up to half its time.
   */
  #strandLength(laneEnds: readonly number[], { strandLengths, aimedTiers }: Tuning): number {
    const [least, most] = strandLengths;
    const [lanes] = passesOf(laneEnds, Number.MAX_SAFE_INTEGER);
    if (!lanes || lanes[0].length <= least) return least;
    const parts = Math.ceil(lanes[0].length / TRIAL_LENGTH);
    const sample = lanes.map((lane) => cut(lane, parts)[0]);
    const tiers = this.#countFamily(sample, this.families[this.families.length >> 1]);
    // A trial that fails gives the least, and one that leaves nothing the most.
    return Math.max(least, Math.min(most, (sample[0].length * aimedTiers) / tiers));
  }

  /** After each family, yields the share of the join that it was. */
  *count(
    strands: readonly Strand[],
    families: readonly Family[],
    onFactor: OnFactor,
  ): Generator<number> {
    const factorBytes = 2 * factorLength(this.#side);
    for (const [at, family] of families.entries()) {
      if (this.#countFamily(strands, family, families[at - 1]) < 0) {
        if (strands.every(({ length }) => length < 2)) throw new Error("a strand cannot be halved");
        for (const half of [0, 1]) {
          const halves = strands.map((strand) => cut(strand, 2)[half]);
          yield* this.count(halves, families.slice(at), onFactor);
        }
        return;
      }
      family.members.forEach((index, member) => {
        this.#kernel.makeFactors(member);
        for (let strand = 0; strand < strands.length; strand++)
          onFactor(index, strands[strand].lane, this.#factors + strand * factorBytes);
      });
      yield placementsOf(strands) / this.#placements / this.families.length;
    }
  }

  /** Returns the most tiers of a bucket, or −1 if the strands are too long. The levels of `before` are still in the kernel. */
  #countFamily(strands: readonly Strand[], family: Family, before?: Family): number {
    const kernel = this.#kernel;
    const last = family.path.length - 1;
    const hasLevels = family.path.every((step, size) => {
      if (step === before?.path[size]) return true;
      if (size === 0) return this.#setStrands(strands, step);
      // The last level is never kept: each of its buckets is counted as it is made.
      return size === last || kernel.addLevel(size, step.row, step.nextRows);
    });
    kernel.beginFamily();
    for (const index of family.members) kernel.addMember(this.#side.members[index] ^ family.shared);
    return hasLevels ? kernel.countFamily(last, family.path[last].row) : -1;
  }

  #setStrands(strands: readonly Strand[], { nextRows }: Step): boolean {
    const fields = strands.flatMap(({ first, step, length }) => [first, step, length]);
    new Int32Array(this.#kernel.memory.buffer, this.#strands).set(fields);
    return this.#kernel.setStrands(this.#strands, strands.length, strands[0].length, nextRows);
  }
}

export function placementsOf(strands: readonly Strand[]): number {
  return strands.reduce((sum, { length }) => sum + length, 0);
}

/** A pass is as slow as its longest strand, its first. So like ones go together, and no pass is left short. */
function passesOf(laneEnds: readonly number[], longest: number): Strand[][] {
  const lanes = laneEnds
    .map((end, lane) => {
      const first = laneEnds[lane - 1] ?? 0;
      return {
        lane,
        first,
        step: 1,
        length: end - first,
        parts: Math.ceil((end - first) / longest),
      };
    })
    .filter(({ parts }) => parts > 0);
  type Lane = (typeof lanes)[number];
  const longerFirst = (a: Lane, b: Lane): number => b.length / b.parts - a.length / a.parts;
  for (
    let count = lanes.reduce((sum, { parts }) => sum + parts, 0);
    count % STRANDS_AT_ONCE;
    count++
  )
    lanes.sort(longerFirst)[0].parts++;
  const strands = lanes
    .flatMap((lane) => cut(lane, lane.parts))
    .sort((a, b) => b.length - a.length);
  return range(0, strands.length / STRANDS_AT_ONCE).map(() => strands.splice(0, STRANDS_AT_ONCE));
}

function cut({ lane, first, step, length }: Strand, parts: number): Strand[] {
  return Array.from({ length: parts }, (_, part) => ({
    lane,
    first: first + part * step,
    step: step * parts,
    length: Math.ceil((length - part) / parts),
  }));
}
