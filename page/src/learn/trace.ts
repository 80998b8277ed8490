// One tracer for the four teaching methods. They all place queens row by row and take them back,
// and differ only in which squares they try and when they look for a clash. A step holds all that
// is needed to work out the next, so a trace can go on from any step that was kept.

import type { Clash, Square } from "nqueens";

export const TRACED_METHODS = ["brute-force", "backtrack", "bitmask", "mirror"] as const;
export type TracedMethod = (typeof TRACED_METHODS)[number];
export type Kind = "start" | "place" | "refuse" | "solution" | "reject" | "undo" | "end";

export interface Step {
  readonly method: TracedMethod;
  readonly n: number;
  readonly index: number;
  readonly kind: Kind;
  /** The columns of the queens on the board after this step, from the top row. */
  readonly queens: readonly number[];
  /** The square that was filled, refused or cleared. */
  readonly square?: Square;
  /** Why a square was refused, or a full board rejected. */
  readonly clash?: Clash;
  /** The nodes visited so far, by their number of queens. The root has none. */
  readonly nodes: readonly number[];
  readonly solutions: number;
}

export function firstStep(method: TracedMethod, n: number): Step {
  const nodes = [1, ...Array<number>(n).fill(0)];
  return { method, n, index: 0, kind: "start", queens: [], nodes, solutions: 0 };
}

/** Yields every step after `step`. */
export function* trace(step: Step): Generator<Step, void> {
  for (let last = step; last.kind !== "end"; ) {
    const { method, n, index, queens, nodes, solutions } = last;
    last = { method, n, index: index + 1, queens, nodes, solutions, ...move(last) };
    yield last;
  }
}

function move(step: Step): Partial<Step> & { kind: Kind } {
  const { n, kind, queens, square, nodes, solutions } = step;
  const row = queens.length;
  if (kind === "place" && row === n) {
    const clash = firstClash(queens);
    return clash
      ? { kind: "reject", clash }
      : { kind: "solution", solutions: solutions + worthOf(step) };
  }
  const columns = row < n ? columnsToTry(step) : [];
  const column = columns[square?.[0] === row ? columns.indexOf(square[1]) + 1 : 0];
  if (column === undefined) {
    return row
      ? { kind: "undo", queens: queens.slice(0, -1), square: [row - 1, queens[row - 1]] }
      : { kind: "end" };
  }
  const clash = step.method === "backtrack" ? attackOn([row, column], queens) : undefined;
  if (clash) return { kind: "refuse", square: [row, column], clash };
  return {
    kind: "place",
    square: [row, column],
    queens: [...queens, column],
    nodes: nodes.with(row + 1, nodes[row + 1] + 1),
  };
}

/** For the row below the queens, in the order of the method's own loop. */
export function columnsToTry({ method, n, queens }: Step): number[] {
  if (method === "brute-force") return permutationOf(queens, n).slice(queens.length);
  const isHalved = method === "mirror" && queens.length === 0;
  const columns = [...Array(isHalved ? Math.ceil(n / 2) : n).keys()];
  return method === "backtrack"
    ? columns
    : columns.filter((column) => !attackOn([queens.length, column], queens));
}

/** Brute force's array, after the swaps that put these queens at its front. */
export function permutationOf(queens: readonly number[], n: number): number[] {
  const columnOfRow = [...Array(n).keys()];
  for (const [row, column] of queens.entries()) {
    columnOfRow[columnOfRow.indexOf(column)] = columnOfRow[row];
    columnOfRow[row] = column;
  }
  return columnOfRow;
}

/** How many solutions a full board stands for. */
export function worthOf({ method, n, queens }: Step): number {
  return method === "mirror" && 2 * queens[0] !== n - 1 ? 2 : 1;
}

export function usesMasks(method: TracedMethod): boolean {
  return method === "bitmask" || method === "mirror";
}

// Not the library's findClashes, which checks its input: that makes a trace several times as slow.
function attackOn(square: Square, queens: readonly number[]): Clash | undefined {
  const [row, column] = square;
  for (let above = 0; above < row; above++) {
    const apart = Math.abs(queens[above] - column);
    if (apart !== 0 && apart !== row - above) continue;
    return { first: [above, queens[above]], second: square, along: apart ? "diagonal" : "column" };
  }
  return undefined;
}

function firstClash(queens: readonly number[]): Clash | undefined {
  let clash: Clash | undefined;
  for (let row = 1; row < queens.length && !clash; row++)
    clash = attackOn([row, queens[row]], queens);
  return clash;
}
