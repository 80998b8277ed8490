// Shares a batch's memory out among its members' matrices and counters, and its two programs.

import { stepsPerSet } from "./cost.ts";
import type { Layout } from "./pieces/layout.ts";
import { COLORS } from "./pieces/lines.ts";
import type { Sides } from "./sides.ts";
import type { Tuning } from "./tuning.ts";

const BYTES_PER_CELL = 2;
/** Two moves widen the window by a column, which adds about half of the side's sets. */
const SETS_PER_MOVE = 0.25;
/** For both colors' counters, of which one may have 256 merged lanes. */
const BYTES_PER_WALKED_SET = 400;
/** With its share of the heads and unions, and room for members that have more than most. */
const BYTES_PER_STEP = 7;
/** Lets a small board's programs fit, for which the model is rough. */
const LEAST_PROGRAM_BYTES = 1e6;
/** Of a member's two programs. Larger ones come in parts, which costs less than having few members. */
const MOST_PROGRAM_BYTES = 8e6;

export interface Sizes {
  readonly layer: number;
  readonly sides: Sides;
  /** For each color. */
  readonly moves: readonly number[];
}

export function mostMembers(layout: Layout, sizes: Sizes, tuning: Tuning): number {
  const { fixed, programs } = bytesPerMember(layout, sizes, tuning);
  return tuning.batchBytes / (fixed + Math.min(programs[0] + programs[1], MOST_PROGRAM_BYTES));
}

/** For each color. */
export function programBytes(
  layout: Layout,
  sizes: Sizes,
  members: number,
  tuning: Tuning,
): number[] {
  const { fixed, programs } = bytesPerMember(layout, sizes, tuning);
  const slack = (tuning.batchBytes / members - fixed) / (programs[0] + programs[1]);
  const least = Math.min(LEAST_PROGRAM_BYTES, tuning.batchBytes);
  return programs.map((bytes) => Math.max(Math.min(slack, 4) * members * bytes, least));
}

function bytesPerMember(
  layout: Layout,
  { layer, sides, moves }: Sizes,
  tuning: Tuning,
): { fixed: number; programs: number[] } {
  const walked = COLORS.map(
    (color) => sides[color].length * (1 + (moves[color] - 1) * SETS_PER_MOVE),
  );
  const slots = COLORS.map(
    (color) => sides[1 - color].length * (moves[color] > 1 ? 1 + tuning.sparePercent / 100 : 1),
  );
  return {
    fixed: slots[0] * slots[1] * BYTES_PER_CELL + Math.max(...walked) * BYTES_PER_WALKED_SET,
    programs: COLORS.map(
      (color) => walked[color] * stepsPerSet(layout, layer, color) * BYTES_PER_STEP,
    ),
  };
}
