// Recounts one row set with the kernel, by as different a route from the count's as there is: the
// mirror image of the row set, the odd color stored and the even one not, every cell computed and
// weighted on its own, and no batch, move or halved side.

import type { OnShare, Recount } from "../../work/work.ts";
import { COLORS, countingKernel, setBoard, tune } from "./bridge.ts";
import { orient } from "./orientation.ts";
import { type Layout, layerLines, layerOf } from "./pieces/layout.ts";
import { pack, reverse, subsetsBySize, withParity } from "./pieces/lines.ts";
import { orbitOf } from "./pieces/recount.ts";
import { invariant, otherRank, rank } from "./pieces/symmetry.ts";
import { mostSpread } from "./sides.ts";
import { crowding, spreadNeeded } from "./spread.ts";
import { tuningFor } from "./tuning.ts";

const MEMBER = 0;
const NO_MOVES = 1;
const STORED_COLOR = 1;
/** Of a batch's memory, for each color. The rest is for the matrix. */
const PROGRAM_SHARE = 0.1;

export function recountSwapped(
  layout: Layout,
  piece: number,
  onShare?: OnShare,
  tuning = tuningFor(layout),
): Recount {
  const { n, isSymmetric } = layout;
  const rows = isSymmetric ? reverse(n, orient(layout, piece)) : orient(layout, piece);
  const layer = layerOf(layout, rows);
  if (layout.hasDeadLine || spreadNeeded(layout, rows) > mostSpread(layout, layer))
    return { sum: 0n, route: "bound" };

  const kernel = countingKernel(onShare);
  setBoard(kernel, layout);
  tune(kernel, tuning);
  const [even, odd] = COLORS.map(
    (parity) =>
      subsetsBySize(withParity(layout.columns, parity))[layerLines(layout, layer, parity)],
  );
  const otherRows = layout.rows ^ rows;
  kernel.beginBatch(1, even.length, odd.length);
  kernel.setMember(MEMBER, withParity(otherRows, 0), 0);
  for (const parity of COLORS) {
    for (const [index, columns] of [even, odd][parity].entries()) {
      const ranks = [rank(layout, columns, parity), otherRank(layout, columns, parity)] as const;
      kernel.setColumnSet(parity, index, pack(layout.columns ^ columns, parity), ...ranks, 1);
    }
  }
  for (const color of COLORS) kernel.setColor(color, NO_MOVES, PROGRAM_SHARE * tuning.batchBytes);
  kernel.prepareBatch(STORED_COLOR, isSymmetric ? 2 : 1);
  kernel.request(MEMBER, invariant(layout, rows), 0, 0);
  // The kernel numbers the stored color 0.
  for (const color of COLORS)
    kernel.setMethod(1 - color, NO_MOVES, crowding(layout, rows, color) >= tuning.sparseFrom);
  const [firstTiedOdd, firstTiedEven] = isSymmetric ? [0, 0] : [odd.length, even.length];
  kernel.sumStrip(withParity(otherRows, 1), odd.length, even.length, firstTiedOdd, firstTiedEven);
  const sum = BigInt.asUintN(64, kernel.sumOf(MEMBER));
  return { sum: sum * BigInt(isSymmetric ? orbitOf(n, piece).size : 1), route: "swapped" };
}
