// Sorts members into families, which share all but two rows, and orders the shared rows as a tree.

import { bitsOf } from "../../bits.ts";

/** A walked row. Paths that begin alike have the same objects for those steps. */
export interface Step {
  readonly row: number;
  /** The rows of the steps that follow it. */
  readonly nextRows: number;
}

export interface Family {
  /** The first step stands for the lanes, and has no row. */
  readonly path: readonly Step[];
  /** By index, in the ascending order of their rows. */
  readonly members: readonly number[];
  readonly shared: number;
}

/** For each set of shared rows, the members that have them, by index. */
type Cover = Map<number, number[]>;
export type CoverOf = (members: readonly number[], height: number) => Cover;

interface Candidate {
  readonly shared: number;
  readonly cost: number;
  /** How many members have these rows, and no family yet. */
  gain: number;
}

/** Central queens attack more, so sharing them leaves fewer elements. */
const OFF_CENTER_COST = 0.5;
/** What gathering and slicing a family's elements takes, in members counted against them. */
const FAMILY_COST = 20;

/** `height` is the number of rows to choose from. */
export function familiesOf(
  members: readonly number[],
  height: number,
  coverFor: CoverOf = greedyCover,
): Family[] {
  const cover = coverFor(members, height);
  /** The families of these shared sets, which all have the rows `used`. */
  function branch(before: readonly Step[], row: number, used: number, sets: number[]): Family[] {
    const step = { row, nextRows: 0 };
    const path = [...before, step];
    const own = cover.get(used)?.sort((a, b) => members[a] - members[b]);
    if (own) return [{ path, members: own, shared: used }];
    const families: Family[] = [];
    for (let rest = sets; rest.length > 0; ) {
      const scores = new Array<number>(height).fill(0);
      for (const set of rest)
        for (const next of bitsOf(set ^ used)) scores[next] += 3 - offCenter(next, height);
      const next = scores.indexOf(Math.max(...scores));
      step.nextRows |= 1 << next;
      const having = rest.filter((set) => (set >> next) & 1);
      families.push(...branch(path, next, used | (1 << next), having));
      rest = rest.filter((set) => !((set >> next) & 1));
    }
    return families;
  }
  return branch([], -1, 0, [...cover.keys()]);
}

/** For the audit, which must not use the count's families: each member's first and last row are its own. */
export function coverByEnds(members: readonly number[]): Cover {
  return coverOf(members.map((rows) => (rows & (rows - 1)) ^ (1 << (31 - Math.clz32(rows)))));
}

/** Again and again, it takes the family that costs the least for each member that still lacks one. */
function greedyCover(members: readonly number[], height: number): Cover {
  const costOf = (shared: number): number =>
    Math.exp(
      OFF_CENTER_COST * bitsOf(shared).reduce((sum, row) => sum + offCenter(row, height), 0),
    );
  const candidates = new Map<number, Candidate>();
  const choices = members.map((member) =>
    withoutTwo(member).map((shared) => {
      const candidate = candidates.get(shared) ?? { shared, cost: costOf(shared), gain: 0 };
      candidates.set(shared, candidate);
      candidate.gain++;
      return candidate;
    }),
  );
  const taken = new Set<Candidate>();
  let left = members.map((_, index) => index);
  let useful = [...candidates.values()];
  const priceOf = ({ cost, gain }: Candidate): number => cost * (FAMILY_COST / gain + 1);
  while (left.length > 0) {
    useful = useful.filter(({ gain }) => gain > 0);
    const best = useful.reduce((a, b) => (priceOf(b) < priceOf(a) ? b : a));
    taken.add(best);
    left = left.filter((index) => {
      if (best.shared & ~members[index]) return true;
      for (const candidate of choices[index]) candidate.gain--;
      return false;
    });
  }
  const cheapest = (all: Candidate[]): Candidate =>
    all.filter((one) => taken.has(one)).reduce((a, b) => (b.cost < a.cost ? b : a));
  return coverOf(choices.map((all) => cheapest(all).shared));
}

function coverOf(sharedByMember: readonly number[]): Cover {
  const cover: Cover = new Map(sharedByMember.map((shared) => [shared, []]));
  for (const [index, shared] of sharedByMember.entries()) cover.get(shared)?.push(index);
  return cover;
}

function offCenter(row: number, height: number): number {
  return Math.abs(2 * row + 1 - height) / height;
}

function withoutTwo(rows: number): number[] {
  const subsets: number[] = [];
  for (let first = rows; first; first &= first - 1) {
    for (let second = first & (first - 1); second; second &= second - 1)
      subsets.push(rows ^ (first & -first) ^ (second & -second));
  }
  return subsets;
}
