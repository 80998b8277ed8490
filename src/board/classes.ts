// One solution for each class under rotation and reflection, picked without remembering any.

import type { Solution } from "./board.ts";

/** A search of a larger board may stay for years among solutions that do not sort first. */
const MOST_N_FOR_SORTING = 12;

export function* oneOfEachClass(solutions: Iterable<Solution>): Generator<Solution, void> {
  for (const solution of solutions) {
    if (imagesOf(solution).every((image) => compare(solution, image) <= 0)) yield solution;
  }
}

function imagesOf(solution: Solution): Solution[] {
  const transposed = [...solution];
  for (const [row, column] of solution.entries()) transposed[column] = row;
  return [solution, transposed]
    .flatMap((image) => [image, image.toReversed()])
    .flatMap((image) => [image, image.map((column) => solution.length - 1 - column)]);
}

function compare(a: Solution, b: Solution): number {
  const row = a.findIndex((column, row) => column !== b[row]);
  if (row < 0) return 0;
  return (a.length > MOST_N_FOR_SORTING && hashOf(a) - hashOf(b)) || a[row] - b[row];
}

function hashOf(solution: Solution): number {
  return solution.reduce((hash, column) => Math.imul(hash ^ (hash >>> 15) ^ column, 0x9e3779b1), 1);
}
