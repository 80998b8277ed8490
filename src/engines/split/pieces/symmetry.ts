// The board's eight symmetries, as weights on row sets (w) and column sets (λ).
// docs/split.md has the definitions. Saved and published sums depend on them.
// Any other board has none: each row set is an orbit of its own, and w = λ = 1.

import type { Layout } from "./layout.ts";
import { otherParity, type Parity, pack, reverse, withParity } from "./lines.ts";

/** An invariant has two halves of this many bits: the major key, then the minor one. */
const KEY_BITS = 15;

/** The smallest member of the row set's orbit, which is the one that is counted. */
export function representative(layout: Layout, rows: number): number {
  if (!layout.isSymmetric) return rows | layout.givenRows;
  const mirrored = reverse(layout.n, rows);
  if (layout.n % 2) return Math.min(rows, mirrored);
  return Math.min(rows, mirrored, rows ^ layout.rows, mirrored ^ layout.rows);
}

/** w(R): the number of distinct row sets in the orbit. */
export function orbitSize(layout: Layout, rows: number): number {
  const { n, isSymmetric } = layout;
  if (!isSymmetric || n === 0) return 1;
  const mirrored = reverse(n, rows);
  if (n % 2) return rows === mirrored ? 1 : 2;
  return rows === mirrored || rows === (mirrored ^ layout.rows) ? 2 : 4;
}

/**
 * The invariant I of a set of lines is the smaller of two sums over its two parities, one of
 * `rank` and one of `otherRank`. Written so, the kernel can work it out for any cell.
 */
export function rank(layout: Layout, lines: number, parity: Parity): number {
  if (!layout.isSymmetric) return 0;
  return (
    (layout.n % 2 ? pack(lines, parity) : majorKey(layout, lines, parity)) << (parity * KEY_BITS)
  );
}

export function otherRank(layout: Layout, lines: number, parity: Parity): number {
  if (layout.n % 2) return rank(layout, reverse(layout.n, lines), parity);
  return majorKey(layout, lines, parity) << (otherParity(parity) * KEY_BITS);
}

export function invariant(layout: Layout, lines: number): number {
  return Math.min(
    rank(layout, lines, 0) + rank(layout, lines, 1),
    otherRank(layout, lines, 0) + otherRank(layout, lines, 1),
  );
}

/** The major key of I is the smaller of its two parities' major keys. */
export function majorKey(layout: Layout, lines: number, parity: Parity): number {
  const { n, isSymmetric } = layout;
  if (!isSymmetric) return 0;
  if (n % 2) return parity ? Math.min(pack(lines, 1), pack(reverse(n, lines), 1)) : 1 << KEY_BITS;
  const asOdd = parity ? lines : reverse(n, lines);
  return Math.min(pack(asOdd, 1), pack(asOdd ^ withParity(layout.rows, 1), 1));
}
