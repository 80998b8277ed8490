// A half is some rows or columns of one parity, as a mask with bit i for line 2i + parity.

import { bitsOf, reverseBits } from "../../../bits.ts";

/** The cells with one half from each of four lists. The halves are those of the even color. */
export interface Box {
  readonly n: number;
  readonly evenRows: readonly number[];
  readonly oddRows: readonly number[];
  readonly evenColumns: readonly number[];
  /** The even columns from this index on are in the class of the odd ones. */
  readonly firstTiedColumns: number;
  /** One half and, on an even board, its reflection if that is another. */
  readonly oddColumns: readonly number[];
  /** More cells of the same piece: those of some of its rows, mirrored. */
  readonly image?: Box;
  readonly storedColor: number;
  weightOf(evenRows: number, oddRows: number, hasTiedColumns: boolean): number;
}

export function withImage(box: Box): Box[] {
  return box.image ? [box, box.image] : [box];
}

/** On an even board, row r goes to n − 2 − r and the last row stays. Each square keeps its color. */
export function mirrorOfOddRows(n: number, half: number): number {
  const last = half & (1 << (n / 2 - 1));
  return reverseBits(n / 2 - 1, half ^ last) | last;
}

export function widthOf(n: number, parity: number): number {
  return (n + 1 - parity) >> 1;
}

/** A half as a mask of the board's lines. */
export function linesOf(half: number, parity: number): number {
  return bitsOf(half).reduce((lines, line) => lines | (1 << (2 * line + parity)), 0);
}
