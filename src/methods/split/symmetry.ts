// The board's eight symmetries, as weights on row sets (w) and column sets (λ).
// docs/split.md has the definitions. Saved and published sums depend on them.

import { allLines, linesOfParity, otherParity, type Parity, pack, reverse } from "./lines.ts";

/** An invariant has two halves of this many bits: the major key, then the minor one. */
const KEY_BITS = 15;

/** The smallest member of the row set's orbit, which is the one that is counted. */
export function representative(n: number, rows: number): number {
  const mirrored = reverse(n, rows);
  if (n % 2) return Math.min(rows, mirrored);
  return Math.min(rows, mirrored, rows ^ allLines(n), mirrored ^ allLines(n));
}

/** w(R): the number of distinct row sets in the orbit. */
export function orbitSize(n: number, rows: number): number {
  if (n === 0) return 1;
  const mirrored = reverse(n, rows);
  if (n % 2) return rows === mirrored ? 1 : 2;
  return rows === mirrored || rows === (mirrored ^ allLines(n)) ? 2 : 4;
}

/**
 * The invariant I of a set of lines is the smaller of two sums over its two parities, one of
 * `rank` and one of `otherRank`. Written so, the kernel can work it out for any cell.
 */
export function rank(n: number, lines: number, parity: Parity): number {
  return (n % 2 ? pack(lines, parity) : majorKey(n, lines, parity)) << (parity * KEY_BITS);
}

export function otherRank(n: number, lines: number, parity: Parity): number {
  if (n % 2) return rank(n, reverse(n, lines), parity);
  return majorKey(n, lines, parity) << (otherParity(parity) * KEY_BITS);
}

export function invariant(n: number, lines: number): number {
  return Math.min(
    rank(n, lines, 0) + rank(n, lines, 1),
    otherRank(n, lines, 0) + otherRank(n, lines, 1),
  );
}

/** The major key of I is the smaller of its two parities' major keys. */
export function majorKey(n: number, lines: number, parity: Parity): number {
  if (n % 2) return parity ? Math.min(pack(lines, 1), pack(reverse(n, lines), 1)) : 1 << KEY_BITS;
  const asOdd = parity ? lines : reverse(n, lines);
  return Math.min(pack(asOdd, 1), pack(asOdd ^ linesOfParity(n, 1), 1));
}
