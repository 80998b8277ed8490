// Release 0.1.0 read the queens of a CSPLib completion file with row 0 at the bottom. Its saved work,
// which has format version 1, is on the board that it read.

import type { FullBoard } from "./board.ts";
import type { Square } from "./square.ts";

/** By square and not by board, so that a board keeps the mark when more squares are added to it. */
export const queensOfCompletionFiles = new WeakSet<Square>();

/**
 * None unless the board comes from such a file. The squares given beside the file are as they were,
 * or else the caller has turned them over to get the same count as before.
 */
export function formerReadings(board: FullBoard): FullBoard[] {
  const isFromFile = (queen: Square): boolean => queensOfCompletionFiles.has(queen);
  if (!board.queens.some(isFromFile)) return [];
  const { size, queens, blocked, diagonals } = board;
  const turned = ([row, column]: Square): Square => [size - 1 - row, column];
  return [
    { ...board, queens: queens.map((queen) => (isFromFile(queen) ? turned(queen) : queen)) },
    {
      size,
      queens: queens.map(turned),
      blocked: blocked.map(turned),
      diagonals: diagonals.map(({ direction, index }) => ({
        direction: direction === "rising" ? "falling" : "rising",
        index: 2 * size - 2 - index,
      })),
    },
  ];
}
