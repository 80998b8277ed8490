import { refuse } from "../checks.ts";
import {
  checkBoardSize,
  checkSquare,
  fallingOf,
  risingOf,
  type Square,
  squareName,
} from "./square.ts";

/** Two queens that attack each other. */
export interface Clash {
  readonly first: Square;
  readonly second: Square;
  readonly along: "row" | "column" | "diagonal";
}

/** Pairs each queen with the one before her in the list on each of her lines. Squares are distinct. */
export function findClashes(queens: readonly Square[], size: number): Clash[] {
  if (!Array.isArray(queens)) refuse("queens", "an array", queens);
  checkBoardSize(size);
  for (const queen of queens) checkSquare("a queen", queen, size);
  return clashesAmong(queens, size);
}

/** `findClashes` for squares that are known to be on the board. */
export function clashesAmong(queens: readonly Square[], size: number): Clash[] {
  // For each line, how many queens of the list there are up to its last one.
  const lastOnLine = new Int32Array(6 * size);
  const clashes: Clash[] = [];
  queens.forEach((second, queen) => {
    linesOf(second, size).forEach((line, kind) => {
      const first = lastOnLine[line] && queens[lastOnLine[line] - 1];
      if (first) clashes.push({ first, second, along: ALONG[kind] });
      lastOnLine[line] = queen + 1;
    });
  });
  return clashes;
}

/** The pairs that share a line, even with a queen between them: the score of a local search. */
export function attackingPairs(queens: readonly Square[], size: number): number {
  const onLine = new Int32Array(6 * size);
  let pairs = 0;
  for (const queen of queens) for (const line of linesOf(queen, size)) pairs += onLine[line]++;
  return pairs;
}

const ALONG = ["row", "column", "diagonal", "diagonal"] as const;

/** A number for each line through a square, in the order of `ALONG`. */
function linesOf(square: Square, size: number): number[] {
  const [row, column] = square;
  return [row, size + column, 2 * size + risingOf(square), 4 * size + fallingOf(square, size)];
}

export function describeClash({ first, second, along }: Clash, size: number): string {
  return `${squareName(first, size)} and ${squareName(second, size)} attack each other along a ${along}`;
}
