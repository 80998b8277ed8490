// How a click or another size changes the board.

import type { Square } from "nqueens";
import type { ExploreState } from "../address.ts";
import { includesSquare, inReadingOrder } from "../board/squares.ts";

/** A finger cannot hover, so one tool only points at a square. */
export const TOOLS = ["queen", "block", "inspect"] as const;
export type Tool = (typeof TOOLS)[number];

/** Puts the tool's mark on a square in place of any other, or takes it off. */
export function toggled(state: ExploreState, square: Square, tool: Tool): ExploreState {
  if (tool === "inspect") return state;
  const edit = (squares: readonly Square[], isOfTool: boolean): Square[] =>
    isOfTool && !includesSquare(squares, square)
      ? inReadingOrder([...squares, square], state.n)
      : squares.filter((other) => !includesSquare([other], square));
  return {
    ...state,
    queens: edit(state.queens, tool === "queen"),
    blocked: edit(state.blocked, tool === "block"),
    solution: 0,
  };
}

/** A mark keeps its name, such as b4, if the new board has that square. */
export function resized(state: ExploreState, n: number): ExploreState {
  const kept = (squares: readonly Square[]): Square[] =>
    inReadingOrder(
      squares.map(([row, column]) => [row + n - state.n, column]),
      n,
    );
  return { ...state, n, queens: kept(state.queens), blocked: kept(state.blocked), solution: 0 };
}
