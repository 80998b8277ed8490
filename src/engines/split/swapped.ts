// Recounts one row set with the kernel, by as different a route from the count's as there is: the
// mirror image of the row set, the odd color stored and the even one not, every cell computed and
// weighted on its own, and no batch, move or halved side.

import type { OnShare, Recount } from "../../work/work.ts";
import { countingKernel } from "./bridge.ts";
import { orient } from "./orientation.ts";
import { type Layout, layerLines, layerOf } from "./pieces/layout.ts";
import { COLORS, reverse, subsetsBySize, withParity } from "./pieces/lines.ts";
import { orbitOf } from "./pieces/recount.ts";
import { mostSpread } from "./sides.ts";
import { spreadNeeded } from "./spread.ts";
import { isCrowded } from "./sweeps.ts";
import { tuningFor } from "./tuning.ts";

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

  const sides = COLORS.map((parity) => {
    const sets = subsetsBySize(withParity(layout.columns, parity));
    return sets[layerLines(layout, layer, parity)].map((columns) => ({ columns, copies: 1 }));
  });
  const neededSets = sides.map(({ length }) => length);
  const strip = {
    neededSets,
    firstTied: isSymmetric ? [0, 0] : neededSets,
    reach: [1, 1],
    isSparse: COLORS.map((color) => isCrowded(layout, [rows], color, tuning)),
    rowSets: [{ rows, watched: [0, 0] }],
  };
  const programBytes = COLORS.map(() => PROGRAM_SHARE * tuning.batchBytes);
  const [{ sum }] = countingKernel().sum(
    layout,
    { storedColor: 1, members: [withParity(rows, 0)], sides, programBytes, strips: [strip] },
    { tuning, onStrips: onShare },
  );
  return { sum: sum * BigInt(isSymmetric ? orbitOf(n, piece).size : 1), route: "swapped" };
}
