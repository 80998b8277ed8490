import type { FullBoard } from "./board.ts";
import { fallingOf, risingOf, type Square } from "./square.ts";

export type Ban = "a blocked square" | "an excluded diagonal";

/** Returns a quick test of why no queen may stand on a square, other queens aside. */
export function bansOf({
  size,
  blocked,
  diagonals,
}: FullBoard): (square: Square) => Ban | undefined {
  const isBlocked = new Uint8Array(blocked.length && size * size);
  for (const [row, column] of blocked) isBlocked[row * size + column] = 1;
  const excluded = { rising: new Set<number>(), falling: new Set<number>() };
  for (const { direction, index } of diagonals) excluded[direction].add(index);
  return (square) => {
    if (isBlocked[square[0] * size + square[1]]) return "a blocked square";
    const isExcluded =
      excluded.rising.has(risingOf(square)) || excluded.falling.has(fallingOf(square, size));
    return isExcluded ? "an excluded diagonal" : undefined;
  };
}
