import type { Square, Squares } from "nqueens";
import type { ExploreState } from "../address.ts";
import { allSquares, includesSquare } from "../board/squares.ts";

export const SHADES = 5;

export function openSquares({ n, queens, blocked }: ExploreState): Square[] {
  return allSquares(n).filter(
    (square) => !includesSquare(queens, square) && !includesSquare(blocked, square),
  );
}

/** Given queens are left out: every completion has them, so all else would be pale. */
export function highestCount(state: ExploreState, { counts }: Squares): number {
  return Math.max(0, ...openSquares(state).map(([row, column]) => Number(counts[row][column])));
}

/** From 0, which is kept for no solution at all, to SHADES. */
export function shadeOf(count: number, highest: number): number {
  return count && Math.ceil((SHADES * count) / highest);
}
