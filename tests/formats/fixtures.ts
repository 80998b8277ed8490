import { readFileSync } from "node:fs";
import type { Board } from "../../src/board/board.ts";

const SOLUTION = { size: 4, queens: ["b4", "d3", "a2", "c1"] };

/** What each file in tests/fixtures/boards holds. */
export const FIXTURES: Record<string, Board> = {
  "blocked.param": { size: 6, blocked: ["b6", "c1"] },
  "completion.param": { size: 6, queens: ["b6", "c2"] },
  "diagonals.param": {
    size: 6,
    diagonals: [
      { direction: "rising", index: 2 },
      { direction: "falling", index: 7 },
      { direction: "rising", index: 10 },
    ],
  },
  "pycsp3.json": { size: 6, blocked: ["b6", "c1"] },
  "empty.dzn": { size: 6 },
  "grid.txt": { size: 4, queens: ["d3"], blocked: ["b4", "a2", "c1"] },
  "board.fen": { size: 4, queens: ["d3", "a1"] },
  "leetcode.json": SOLUTION,
  "algebraic.txt": SOLUTION,
  "columns.txt": SOLUTION,
  "board.json": {
    size: 4,
    queens: ["b4"],
    blocked: ["a1"],
    diagonals: [{ direction: "falling", index: 0 }],
  },
};

export function fixture(name: string): string {
  return readFileSync(new URL(`../fixtures/boards/${name}`, import.meta.url), "utf8");
}
