// One color's part of a box, as the join takes it.

import { reverseBits } from "../../bits.ts";
import { type Box, linesOf, widthOf, withImage } from "./pieces/box.ts";

export interface Side {
  readonly n: number;
  readonly color: number;
  /** Its halves of the rows whose queens stand in even columns. */
  readonly members: readonly number[];
  /** Its halves of the other rows, whose queens stand in `oddColumns`. */
  readonly lanes: readonly number[];
  readonly oddColumns: number;
  /** Its halves of the even columns: for each of the box's, and for each of its `oddColumns`. */
  readonly terms: readonly number[];
}

/** The stored color's, and then the other's for the box and for its image. */
export function sidesOf(box: Box): Side[] {
  const { storedColor } = box;
  return [sideOf(box, storedColor), ...withImage(box).map((part) => sideOf(part, 1 - storedColor))];
}

/**
 * Reflecting column x to n − x keeps a queen's color. It turns the box's second half of odd columns
 * into its first, and the even columns into their own reflection, moved along by one. So one half of
 * odd columns serves for both, with even columns that reach one past the board.
 */
function sideOf(box: Box, color: number): Side {
  const { n } = box;
  const own = (parity: number) => (half: number) =>
    color ? half ^ ((1 << widthOf(n, parity)) - 1) : half;
  const rows = [box.evenRows.map(own(0)), box.oddRows.map(own(1))];
  return {
    n,
    color,
    members: rows[color],
    lanes: rows[1 - color],
    oddColumns: own(1)(box.oddColumns[0]),
    terms: box.evenColumns.map(own(0)).flatMap((half) => box.oddColumns.map((_, by) => half << by)),
  };
}

/** Its cells are the same, but every diagonal is another. */
export function upsideDown(side: Side): Side {
  const { n, color } = side;
  const flip = (parity: number) => (half: number) => reverseBits(widthOf(n, parity), half);
  return {
    ...side,
    color: n % 2 ? color : 1 - color,
    members: side.members.map(flip(color)),
    lanes: side.lanes.map(flip(1 - color)),
  };
}

/** A cell's rows and columns, on a board that has them all. */
export function cellOf(
  side: Side,
  member: number,
  lane: number,
  term: number,
): [rows: number, columns: number] {
  const { n, color } = side;
  const rows = linesOf(side.members[member], color) | linesOf(side.lanes[lane], 1 - color);
  const columns = linesOf(side.terms[term], 0) | linesOf(side.oddColumns, 1);
  return [rows, columns >> n ? reverseBits(n + 1, columns) : columns];
}
