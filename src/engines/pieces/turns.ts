// The pieces of the search for symmetric solutions. Saved work depends on this definition, which
// docs/checkpoint-format.md gives, so it never changes.

import type { Numbering } from "../../work/work.ts";
import { evenPieces } from "../planning.ts";

/** Each opening has a piece in chunk 0, for half turns, and one in chunk 1, for quarters. */
export const turnPieces: Numbering = {
  name: "turns",
  maxN: 30,
  pieces: ({ n }) => evenPieces(2, openingsOf(n)),
};

/** An opening's first queen is in the left half: its mirror image is counted with it. */
export const openingsOf = (n: number): number => (n >> 1) * n;

/** The two rows above the middle have their columns as the digits of an opening, in base n. */
export function queensOfOpening(n: number, opening: number): [row: number, column: number][] {
  return [
    [(n >> 1) - 1, Math.floor(opening / n)],
    [(n >> 1) - 2, opening % n],
  ];
}
