// Sums a box: stores one color's cells, and multiplies the other's by them as they are counted.

import { bitCount } from "../../bits.ts";
import type { OnShare } from "../../work/work.ts";
import { SpotChecks } from "../spot-checks.ts";
import { type Kernel, threadKernel, wordsAt } from "./bridge.ts";
import { coverByEnds } from "./families.ts";
import type { OnFactor } from "./join.ts";
import { Matrix } from "./matrix.ts";
import { type Box, mirrorOfOddRows, withImage } from "./pieces/box.ts";
import { checkProbes, probesOf } from "./probes.ts";
import { type Side, sidesOf, upsideDown } from "./sides.ts";
import { type Tuning, tuningFor } from "./tuning.ts";

export interface SumOptions {
  readonly onShare?: OnShare;
  /** Take the audit's route. */
  readonly isFlipped?: boolean;
  readonly tuning?: Tuning;
  readonly kernel?: Kernel;
}

/** A color takes about so many times as long with each queen more in its even columns. */
const COST_PER_QUEEN = 2.5;

/** Each color must have at least two queens in even columns. */
export function sumBox(box: Box, options: SumOptions = {}): bigint {
  const { n, storedColor } = box;
  const { onShare, isFlipped, tuning = tuningFor(n), kernel = threadKernel() } = options;
  const sides = sidesOf(box).map((side) => (isFlipped ? upsideDown(side) : side));
  const [stored] = sides;
  const checks = new SpotChecks(n, tuning.checkShare);
  const firstTied = box.firstTiedColumns * box.oddColumns.length;
  const matrix = new Matrix(kernel, stored, tuning, firstTied);
  const cost = sides.reduce((sum, side) => sum + costOf(side), 0);
  let done = 0;

  function count(side: Side, onFactor: OnFactor): void {
    const join = matrix.join(side, isFlipped ? coverByEnds : undefined);
    for (const strands of join.passes) {
      for (const share of join.count(strands, join.families, onFactor)) {
        done += share * costOf(side);
        onShare?.(done / cost);
      }
    }
  }

  count(stored, (member, lane, factor) => matrix.store(member, lane, factor));

  for (const [at, { evenRows, oddRows }] of withImage(box).entries()) {
    const side = sides[1 + at];
    const storedOdds = oddRows.map((half) =>
      box.oddRows.indexOf(at ? mirrorOfOddRows(n, half) : half),
    );
    const probes = probesOf(side);
    count(side, (member, lane, factor) => {
      const probe = probes[member];
      if (probe.lane === lane)
        probe.count += wordsAt(kernel, factor, side.terms.length)[probe.term];
      // The members of one color are the lanes of the other.
      const [even, odd] = storedColor ? [member, lane] : [lane, member];
      const weight = box.weightOf(evenRows[even], oddRows[odd], false);
      const ifTied = box.weightOf(evenRows[even], oddRows[odd], true);
      if (storedColor) matrix.multiply(storedOdds[odd], even, factor, weight, ifTied);
      else matrix.multiply(even, storedOdds[odd], factor, weight, ifTied);
    });
    checkProbes(checks, side, probes);
  }

  // Read only now, so that the check covers the matrix for as long as it was used.
  const probes = probesOf(stored);
  for (const probe of probes) probe.count = matrix.cells(probe.member, probe.lane)[probe.term];
  const whole = probes.filter(({ count }) => count < tuning.cellLimit);
  checkProbes(checks, stored, whole);
  return matrix.sum;
}

function costOf({ members, lanes }: Side): number {
  return members.length * lanes.length * COST_PER_QUEEN ** bitCount(members[0]);
}
