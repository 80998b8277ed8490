// Backtracking that always fills the row or column with the fewest free squares. It suits tight
// boards, where that line mostly has one square or none. docs/search.md explains the design.

import { MAX_BOARD_SIZE } from "../../board/board.ts";
import type { Method } from "../method.ts";
import { planSearch, searchPieces } from "./plan.ts";
import { sumPieces } from "./sum.ts";

export const search: Method = {
  maxN: MAX_BOARD_SIZE,
  plan: planSearch,
  pieces: searchPieces,
  countPieces: sumPieces,
  sampler: async (puzzle) => (await import("./sampler.ts")).searchSampler(puzzle),
};
