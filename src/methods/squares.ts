// Counts the solutions that use each open square. The search visits every solution, and tallies
// its squares. The split visits none, so it counts the board once for each square, with a queen
// there. Its pieces are then the squares, numbered row by row among the open lines.

import { indicesOf, type Puzzle, withQueen } from "../board/puzzle.ts";
import { cheaperEngine } from "./choice.ts";
import { type Engine, METHODS, type MethodName, sumAll } from "./index.ts";
import type { Plan } from "./method.ts";
import { visitPieces } from "./search/sum.ts";

/** Setting up each count of `split`. */
const SECONDS_PER_SQUARE = 0.001;

export function engineForSquares(puzzle: Puzzle): Engine {
  return cheaperEngine(puzzle, () => planSquares(puzzle, "split", 1).cost);
}

/** For a puzzle that has an open row. */
export function planSquares(puzzle: Puzzle, engine: Engine, threads: number): Plan {
  if (engine === "search") return METHODS.search.plan(puzzle, { threads, mergeBelow: Infinity });
  const size = puzzle.rows.length;
  const squares = puzzle.open
    .flatMap((open, i) => indicesOf(open).map((j) => i * size + j))
    .filter((square) => square === Math.min(...imagesOf(puzzle, square)));
  if (squares.length === 0) return { cost: 0, jobs: [] };
  const typical = withQueenOn(puzzle, squares[squares.length >> 1]);
  const cost = SECONDS_PER_SQUARE + METHODS.split.plan(typical, { threads }).cost;
  return {
    cost: cost * squares.length,
    jobs: squares.map((square) => ({ pieces: [square], cost })),
  };
}

/** What some pieces add to each square. */
export function tallySquares(
  puzzle: Puzzle,
  method: MethodName,
  pieces: readonly number[],
): bigint[] {
  const size = puzzle.rows.length;
  if (method === "search") {
    const tallies = new Float64Array(size * size);
    visitPieces(puzzle, pieces, (bytes, first) => {
      for (let i = 0; i < size; i++) tallies[i * size + bytes[first + i]]++;
    });
    return Array.from(tallies, BigInt);
  }
  const tallies = new Array<bigint>(size * size).fill(0n);
  for (const square of pieces) {
    const solutions = sumAll(withQueenOn(puzzle, square), method);
    for (const image of imagesOf(puzzle, square)) tallies[image] = solutions;
  }
  return tallies;
}

function withQueenOn(puzzle: Puzzle, square: number): Puzzle {
  const { rows, columns } = puzzle;
  return withQueen(puzzle, [rows[Math.floor(square / rows.length)], columns[square % rows.length]]);
}

/** The squares that have the same count, because the board is symmetric. */
function imagesOf({ n, isEmpty }: Puzzle, square: number): number[] {
  if (!isEmpty) return [square];
  const [row, column] = [Math.floor(square / n), square % n];
  return [row, n - 1 - row].flatMap((a) =>
    [column, n - 1 - column].flatMap((b) => [a * n + b, b * n + a]),
  );
}
