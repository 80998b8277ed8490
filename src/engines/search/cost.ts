// The time that a search takes, in rough seconds on one core, from random paths through its tree.
// The paths are seeded, so a puzzle gets the same cost on every machine.

import { indicesOf, type Puzzle } from "../../board/puzzle.ts";
import { oncePer } from "../planning.ts";
import { type Run, searchesFor } from "./runs.ts";
import { sharedSearcher } from "./searcher.ts";

const FIRST_PATHS = 100;
/** More paths are followed while they take less than this share of the search... */
const SHARE_FOR_PATHS = 0.03;
/** ...and less than this in all. */
const MOST_SECONDS_FOR_PATHS = 0.02;

export const searchCost = oncePer((puzzle: Puzzle): number => {
  if (puzzle.rows.length === 0) return 0;
  const searcher = sharedSearcher(puzzle);
  const perNode = secondsPerNode(puzzle);
  let nodes = searcher.estimateNodes([], FIRST_PATHS, 0);
  for (let paths = FIRST_PATHS; ; paths *= 2) {
    const secondsForPaths = paths * puzzle.rows.length * perNode;
    const isEnough =
      secondsForPaths > Math.min(SHARE_FOR_PATHS * nodes * perNode, MOST_SECONDS_FOR_PATHS);
    if (isEnough) return nodes * perNode;
    nodes = (nodes + searcher.estimateNodes([], paths, paths)) / 2;
  }
});

/** From so few paths that it only tells a trifle from real work. */
export function roughCostOf(puzzle: Puzzle, runs: readonly Run[]): number {
  let nodes = 0;
  for (const keptOff of searchesFor(puzzle, runs)) {
    nodes += sharedSearcher(puzzle).estimateNodes(keptOff, FIRST_PATHS, 0);
  }
  return nodes * secondsPerNode(puzzle);
}

/** Fitted to boards of 14 to 56 open rows. A row and a column take a byte for each 8 open squares. */
function secondsPerNode({ open }: Puzzle): number {
  const bytes = open.reduce(
    (sum, squares) => sum + 2 * Math.ceil(indicesOf(squares).length / 8),
    0,
  );
  return 16e-9 + 0.15e-9 * bytes;
}
