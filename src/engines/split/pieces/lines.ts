// Sets of rows or columns, as masks with bit i for line i.

import { bitCount as lineCount } from "../../../bits.ts";

export { bitCount as lineCount, reverseBits as reverse } from "../../../bits.ts";

/** 0 for the even lines, 1 for the odd ones. */
export type Parity = 0 | 1;

/** 0 for the even squares, 1 for the odd ones. */
export type Color = 0 | 1;
export const COLORS = [0, 1] as const;

export function otherParity(parity: Parity): Parity {
  return parity ? 0 : 1;
}

export function allLines(n: number): number {
  return (1 << n) - 1;
}

export function withParity(lines: number, parity: Parity): number {
  return lines & (0x55555555 << parity);
}

/** The lines of one parity without the gaps between them: line 2j + parity becomes bit j. */
export function pack(lines: number, parity: Parity): number {
  let bits = (lines >>> parity) & 0x55555555;
  bits = (bits | (bits >>> 1)) & 0x33333333;
  bits = (bits | (bits >>> 2)) & 0x0f0f0f0f;
  bits = (bits | (bits >>> 4)) & 0x00ff00ff;
  return (bits | (bits >>> 8)) & 0xffff;
}

/** The subset of `lines` that has their j-th line if `index` has bit j. */
export function subsetAt(lines: number, index: number): number {
  if ((lines & (lines + 1)) === 0) return index;
  let subset = 0;
  for (let rest = lines, bits = index; bits; rest &= rest - 1, bits >>= 1) {
    if (bits & 1) subset |= rest & -rest;
  }
  return subset;
}

/** The subsets of `lines`, listed by their size. */
export function subsetsBySize(lines: number): number[][] {
  const subsets = Array.from({ length: lineCount(lines) + 1 }, (): number[] => []);
  let subset = 0;
  do {
    subsets[lineCount(subset)].push(subset);
    subset = (subset - lines) & lines;
  } while (subset);
  return subsets;
}
