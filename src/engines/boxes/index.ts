// Counts an empty board by the color split, in pieces that suit the largest. docs/boxes.md explains it.

import { bitCount } from "../../bits.ts";
import { addUp, type SyncEngine } from "../../work/work.ts";
import { type Box, widthOf, withImage } from "./pieces/box.ts";
import { catalogOf } from "./pieces/catalog.ts";
import { recountBox } from "./pieces/recount.ts";
import { planBoxes } from "./plan.ts";
import { sumBox } from "./sum.ts";

/** An element's diagonals must leave 4 of 64 bits for its strand. */
const MAX_N = 30;
/** The plain recount of a box takes about four times as long with each, and here some seconds. */
const MOST_N_FOR_PLAIN = 19;

export const boxes = {
  name: "boxes",
  numbering: {
    name: "boxes",
    maxN: MAX_N,
    isForEmptyBoards: true,
    pieces: ({ n }) => catalogOf(n),
    recount: async ({ n }, piece) => recountBox(catalogOf(n).boxOf(piece)),
  },
  plan: ({ n }, chunks?) => planBoxes(n, chunks),
  count: ({ n }, { pieces }, onShare?) =>
    pieces.map((piece, at) => {
      const box = catalogOf(n).boxOf(piece);
      if (!canJoin(box)) return recountBox(box);
      return sumBox(box, { onShare: (share) => onShare?.((at + share) / pieces.length) });
    }),
  async recountIfLong({ n }, piece, onShare) {
    if (n <= MOST_N_FOR_PLAIN) return undefined;
    const parts = withImage(catalogOf(n).boxOf(piece)).flatMap((box) =>
      box.oddColumns.map((half) => ({ ...box, oddColumns: [half], image: undefined })),
    );
    const sums = parts.map((part, at) =>
      sumBox(part, { isFlipped: true, onShare: (share) => onShare?.((at + share) / parts.length) }),
    );
    return { sum: addUp(sums), route: "flipped" };
  },
  sampler: async ({ n }) => (await import("./sampler.ts")).samplerOf(n),
} satisfies SyncEngine;

/** Only on boards up to n = 9 can a color have fewer than two queens in even columns. */
function canJoin({ n, evenColumns: [half] }: Box): boolean {
  return Math.min(bitCount(half), widthOf(n, 0) - bitCount(half)) >= 2;
}
