// Sums a box: stores one color's cells, and multiplies the other's by them as they are counted.

import { bitCount } from "../../bits.ts";
import type { OnShare } from "../../work/work.ts";
import { countCell } from "../pieces/plain.ts";
import { SpotChecks } from "../spot-checks.ts";
import { type Kernel, threadKernel, wordsAt } from "./bridge.ts";
import { coverByEnds } from "./families.ts";
import { Join, lineLength, type OnLine } from "./join.ts";
import { type Box, mirrorOfOddRows, withImage } from "./pieces/box.ts";
import { checkProbes, probesOf } from "./probes.ts";
import { cellOf, type Side, sidesOf, upsideDown } from "./sides.ts";
import { type Tuning, tuningFor } from "./tuning.ts";

export interface SumOptions {
  readonly onShare?: OnShare;
  /** Take the audit's route. */
  readonly isFlipped?: boolean;
  readonly tuning?: Tuning;
  readonly kernel?: Kernel;
}

/** A sum up to this, and a weighted line's sum of under 2⁴⁹, add up exactly as numbers. */
const MOST_EXACT = 2 ** 52;
/** A color takes about so many times as long with each queen more in its even columns. */
const COST_PER_QUEEN = 2.5;

/** Each color must have at least two queens in even columns. */
export function sumBox(box: Box, options: SumOptions = {}): bigint {
  const { n, storedColor } = box;
  const { onShare, isFlipped, tuning = tuningFor(n), kernel = threadKernel() } = options;
  const sides = sidesOf(box).map((side) => (isFlipped ? upsideDown(side) : side));
  const [stored] = sides;
  const checks = new SpotChecks(n, tuning.checkShare);
  const terms = stored.terms.length;
  const firstTied = box.firstTiedColumns * box.oddColumns.length;
  const lineBytes = 2 * lineLength(stored);
  const matrixBytes = stored.members.length * stored.lanes.length * lineBytes;
  const costOf = ({ members, lanes }: Side): number =>
    members.length * lanes.length * COST_PER_QUEEN ** bitCount(members[0]);
  const cost = sides.reduce((sum, side) => sum + costOf(side), 0);
  let done = 0;

  /** The matrix comes first in the memory, and so outlasts this. */
  function startAfresh(): number {
    kernel.freeAll();
    return kernel.allocate(matrixBytes);
  }

  function count(side: Side, onLine: OnLine): void {
    startAfresh();
    const join = new Join(kernel, side, tuning, isFlipped ? coverByEnds : undefined);
    for (const strands of join.passes) {
      for (const share of join.count(strands, join.families, onLine)) {
        done += share * costOf(side);
        onShare?.(done / cost);
      }
    }
  }

  const matrix = startAfresh();
  const lineOf = (member: number, lane: number): number =>
    matrix + (lane * stored.members.length + member) * lineBytes;
  const overflowed = new Set<number>();
  wordsAt(kernel, matrix, matrixBytes / 2).fill(0);
  count(stored, (member, lane, line) => {
    const to = lineOf(member, lane);
    if (kernel.addLine(line, to, tuning.cellLimit)) overflowed.add(to);
  });

  let [sum, small] = [0n, 0];
  for (const [at, { evenRows, oddRows }] of withImage(box).entries()) {
    const storedOdds = oddRows.map((half) =>
      box.oddRows.indexOf(at ? mirrorOfOddRows(n, half) : half),
    );
    const probes = probesOf(sides[1 + at]);
    // The members of one color are the lanes of the other.
    count(sides[1 + at], (member, lane, line) => {
      const probe = probes[member];
      if (probe.lane === lane) probe.count += wordsAt(kernel, line, terms)[probe.term];
      const [even, odd] = storedColor ? [member, lane] : [lane, member];
      const [theirMember, theirLane] = storedColor
        ? [storedOdds[odd], even]
        : [even, storedOdds[odd]];
      const theirs = lineOf(theirMember, theirLane);
      const weight = box.weightOf(evenRows[even], oddRows[odd], false);
      const ifTied = box.weightOf(evenRows[even], oddRows[odd], true);
      small += weight * kernel.multiply(line, theirs, 0, firstTied);
      small += ifTied * kernel.multiply(line, theirs, firstTied, terms);
      if (small > MOST_EXACT) [sum, small] = [sum + BigInt(small), 0];
      if (!overflowed.has(theirs)) return;
      const ours = wordsAt(kernel, line, terms);
      wordsAt(kernel, theirs, terms).forEach((cell, term) => {
        if (cell < tuning.cellLimit || !ours[term]) return;
        const lost =
          countCell(n, stored.color, ...cellOf(stored, theirMember, theirLane, term)) - cell;
        sum += BigInt(lost) * BigInt(ours[term] * (term < firstTied ? weight : ifTied));
      });
    });
    checkProbes(checks, sides[1 + at], probes);
  }

  // Read only now, so that the check covers the matrix for as long as it was used.
  const probes = probesOf(stored);
  for (const probe of probes)
    probe.count = wordsAt(kernel, lineOf(probe.member, probe.lane), terms)[probe.term];
  checkProbes(
    checks,
    stored,
    probes.filter(({ count }) => count < tuning.cellLimit),
  );
  return sum + BigInt(small);
}
