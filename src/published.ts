// Published values, and the check of a total against them. They never stand in for a count.

import { MiscountError } from "./errors.ts";

/**
 * Q(n) for n = 0 to 27, from OEIS A000170 (https://oeis.org/A000170), and Q(28), on which
 * https://github.com/SergeyChere/colorsplit-nqueens and https://github.com/peterallenwebb/pnqueens agree.
 */
export const PUBLISHED_COUNTS: readonly bigint[] = [
  1n,
  1n,
  0n,
  0n,
  2n,
  10n,
  4n,
  40n,
  92n,
  352n,
  724n,
  2680n,
  14200n,
  73712n,
  365596n,
  2279184n,
  14772512n,
  95815104n,
  666090624n,
  4968057848n,
  39029188884n,
  314666222712n,
  2691008701644n,
  24233937684440n,
  227514171973736n,
  2207893435808352n,
  22317699616364044n,
  234907967154122528n,
  2564269152506723832n,
];

/** Counted only once, by pnqueens. */
const UNCONFIRMED_COUNTS: Record<number, bigint> = { 29: 28898919943828158328n };

/** The solutions that a half turn leaves unchanged, for n = 0 to 30, from https://oeis.org/A032522. */
export const HALF_TURN_COUNTS: readonly bigint[] = [
  1n,
  1n,
  0n,
  0n,
  2n,
  2n,
  4n,
  8n,
  4n,
  16n,
  12n,
  48n,
  80n,
  136n,
  420n,
  1240n,
  3000n,
  8152n,
  18104n,
  44184n,
  144620n,
  375664n,
  1250692n,
  3581240n,
  11675080n,
  34132592n,
  115718268n,
  320403024n,
  1250901440n,
  3600075088n,
  14589438024n,
];

export interface TotalCheck {
  readonly passed: boolean;
  /** Names the total, and what it was compared with. */
  readonly message: string;
}

/**
 * From n = 2, the solutions without a half-turn symmetry come in classes of 8. A count may well differ
 * from an unconfirmed value, but the records behind that value may not: for those, `mustEqual` is true.
 */
export function checkTotal(n: number, total: bigint, mustEqual = isConfirmed(n)): TotalCheck {
  const published = PUBLISHED_COUNTS.at(n) ?? UNCONFIRMED_COUNTS[n];
  const halfTurn = HALF_TURN_COUNTS[n];
  const fitsHalfTurn = n < 2 || (total - halfTurn) % 8n === 0n;
  const passed = fitsHalfTurn && (total === (published ?? total) || !mustEqual);
  const name = isConfirmed(n) ? "the published value" : "the published but unconfirmed value";
  const findings = [
    published !== undefined &&
      (total === published ? `It equals ${name}` : `It differs from ${name}, ${published}`),
    n >= 2 &&
      `Modulo 8 it ${fitsHalfTurn ? "equals" : "differs from"} the half-turn count, ${halfTurn}`,
  ];
  const verdict = `the total ${total} for n = ${n} ${passed ? "passes its checks" : "is wrong"}`;
  return { passed, message: [verdict, ...findings].filter(Boolean).join(". ") };
}

export function isConfirmed(n: number): boolean {
  return n < PUBLISHED_COUNTS.length;
}

/** Throws for a wrong total. `notify` hears the findings on one that nobody has confirmed. */
export function insistOnTotal(n: number, total: bigint, notify?: (message: string) => void): void {
  const { passed, message } = checkTotal(n, total);
  if (!passed)
    throw new MiscountError(
      `${message}. Any saved work is kept: audit it, or remove it to count afresh`,
    );
  if (!isConfirmed(n)) notify?.(message);
}
