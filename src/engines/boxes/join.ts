// Counts the cells of one color of a box, a family and 16 strands at a time.

import { copyIn, type Kernel } from "./bridge.ts";
import { type ColumnSets, columnSetsOf } from "./column-sets.ts";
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
export type OnLine = (member: number, lane: number, line: number) => void;

const STRANDS_AT_ONCE = 16;
const COUNTER_LIMIT = 65_535;

/** In 16-bit counts: a whole number of vectors. */
export function lineLength({ terms }: Side): number {
  return 8 * Math.ceil(terms.length / 8);
}

/** The kernel holds one at a time. */
export class Join {
  /** The strands that are counted together. Those of like lanes fill their tiles best. */
  readonly passes: Strand[][] = [];
  readonly families: readonly Family[];
  readonly #placements: number;
  readonly #kernel: Kernel;
  readonly #ranges: ColumnSets["ranges"];
  readonly #strands: number;
  readonly #lines: number;
  readonly #lineBytes: number;

  constructor(kernel: Kernel, side: Side, tuning: Tuning, coverOf?: CoverOf) {
    const families = familiesOf(side.members, widthOf(side.n, side.color), coverOf);
    const { sets, places, additions, ranges } = columnSetsOf(side.terms);
    const queens = ranges.length - 1;
    const [setsAt, placesAt, additionsAt] = [sets, places, additions].map((words) =>
      copyIn(kernel, words),
    );
    kernel.setColor(side.n, side.color, setsAt, placesAt, additionsAt);
    // A counter hears of a bucket for each two of its queens, and of each element there at most twice.
    kernel.beginDealing(
      Math.min(tuning.mostTiers, Math.floor(COUNTER_LIMIT / (queens * (queens - 1)))),
    );
    const mostMembers = Math.max(...families.map(({ members }) => members.length));
    kernel.beginFamilies(ranges[queens][1], ...ranges[queens - 2], mostMembers);
    const termPlaces = new Uint16Array(lineLength(side));
    termPlaces.set(side.terms.map((set) => places[set]));
    this.families = families;
    this.#kernel = kernel;
    this.#ranges = ranges;
    this.#strands = kernel.allocate(12 * STRANDS_AT_ONCE);
    this.#lines = kernel.beginLines(copyIn(kernel, termPlaces), termPlaces.length);
    this.#lineBytes = termPlaces.byteLength;

    const strands = listLanes(kernel, side)
      .sort((a, b) => b.length - a.length)
      .flatMap((lane) => cut(lane, Math.ceil(lane.length / tuning.strandLength)));
    for (let at = 0; at < strands.length; at += STRANDS_AT_ONCE)
      this.passes.push(strands.slice(at, at + STRANDS_AT_ONCE));
    this.#placements = placementsOf(strands);
    kernel.beginLevels(sets.length, tuning.poolBytes);
  }

  /** After each family, yields the share of the join that it was. */
  *count(
    strands: readonly Strand[],
    families: readonly Family[],
    onLine: OnLine,
  ): Generator<number> {
    let built: readonly Step[] = [];
    for (const [at, family] of families.entries()) {
      if (!this.#countFamily(strands, family, built)) {
        if (strands.every(({ length }) => length < 2)) throw new Error("a strand cannot be halved");
        for (const half of [0, 1])
          yield* this.count(
            strands.map((strand) => cut(strand, 2)[half]),
            families.slice(at),
            onLine,
          );
        return;
      }
      built = family.path;
      family.members.forEach(({ index }, member) => {
        this.#kernel.makeLines(member);
        for (let strand = 0; strand < strands.length; strand++)
          onLine(index, strands[strand].lane, this.#lines + strand * this.#lineBytes);
      });
      yield placementsOf(strands) / this.#placements / this.families.length;
    }
  }

  /** Returns false if the strands are too long. */
  #countFamily(
    strands: readonly Strand[],
    { path, members }: Family,
    built: readonly Step[],
  ): boolean {
    const kernel = this.#kernel;
    const hasLevels = path.every((step, size) => {
      if (step === built[size]) return true;
      if (size === 0) return this.#setStrands(strands, step);
      // The last level is never kept: each of its buckets is counted as it is made.
      return (
        size === path.length - 1 || kernel.addLevel(...this.#ranges[size], step.row, step.nextRows)
      );
    });
    const { row, nextRows } = path[path.length - 1];
    kernel.beginFamily(nextRows);
    for (const [at, { upper, lower }] of members.entries())
      kernel.addMember(upper, lower, upper === members[at + 1]?.upper);
    return hasLevels && kernel.countFamily(row);
  }

  #setStrands(strands: readonly Strand[], { nextRows }: Step): boolean {
    const fields = strands.flatMap(({ first, step, length }) => [first, step, length]);
    new Int32Array(this.#kernel.memory.buffer, this.#strands).set(fields);
    const longest = Math.max(...strands.map(({ length }) => length));
    return this.#kernel.setStrands(this.#strands, strands.length, longest, nextRows);
  }
}

export function placementsOf(strands: readonly Strand[]): number {
  return strands.reduce((sum, { length }) => sum + length, 0);
}

function listLanes(kernel: Kernel, { lanes, oddColumns }: Side): Strand[] {
  kernel.beginLanes(oddColumns);
  const starts = [0, ...lanes.map((rows) => kernel.addLane(rows))];
  return lanes.map((_, lane) => ({
    lane,
    first: starts[lane],
    step: 1,
    length: starts[lane + 1] - starts[lane],
  }));
}

function cut({ lane, first, step, length }: Strand, parts: number): Strand[] {
  return Array.from({ length: parts }, (_, part) => ({
    lane,
    first: first + part * step,
    step: step * parts,
    length: Math.ceil((length - part) / parts),
  }));
}
