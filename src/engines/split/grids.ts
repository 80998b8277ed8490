// Cuts the row sets of a layer into grids. A row set has an even half and an odd half, and a grid
// pairs some even halves with some odd ones. The more of each it has, the more work they share.

import { layerCost } from "./cost.ts";
import { orient } from "./orientation.ts";
import { type Layout, layerLines, layerOf } from "./pieces/layout.ts";
import { outsideIn, withParity } from "./pieces/lines.ts";
import { sidesOf } from "./sides.ts";
import { type Tuning } from "./tuning.ts";

/** Oriented row sets of one layer. */
export type Grid = readonly number[];

/** Every even half with every odd one, as far as they are wanted. */
export interface Region {
  readonly layer: number;
  readonly halves: readonly [even: readonly number[], odd: readonly number[]];
  isWanted(rows: number): boolean;
}

/** The regions that hold just these row sets. */
export function regionsOf(layout: Layout, rowSets: readonly number[]): Region[] {
  const wanted = new Set(rowSets.map((rows) => orient(layout, rows)));
  const layers = new Map<number, [Set<number>, Set<number>]>();
  for (const rows of wanted) {
    const halves = layers.get(layerOf(layout, rows)) ?? [new Set(), new Set()];
    halves[0].add(withParity(rows, 0));
    halves[1].add(withParity(rows, 1));
    layers.set(layerOf(layout, rows), halves);
  }
  return Array.from(layers, ([layer, [even, odd]]) => ({
    layer,
    halves: [[...even], [...odd]],
    isWanted: (rows) => wanted.has(rows),
  }));
}

/** Halves the region until each part is small enough. `mostSeconds` is asked anew for each. */
export function* gridsOf(
  layout: Layout,
  region: Region,
  mostSeconds: () => number,
  tuning: Tuning,
): Generator<Grid> {
  const { layer, halves, isWanted } = region;
  const [even, odd] = halves;
  // 16 entries of two bytes for each set of even columns, and half as many again for its reflection.
  const fitting = tuning.matrixBytes(layout.queensLeft) / (48 * sidesOf(layout, layer)[0].length);
  const most = Math.max(1, Math.min(fitting, mostSeconds() / layerCost(layout, layer)));
  if (even.length * odd.length <= 2 * most) {
    const grid = odd.flatMap((half) => even.map((other) => half | other).filter(isWanted));
    if (grid.length <= most) {
      yield grid;
      return;
    }
  }
  // The odd color walks the odd halves, and the color with more queens gains more from sharing.
  const lead = layout.queensLeft - 2 * (layer + layerLines(layout, layer, 1));
  const parity =
    even.length === 1 || (odd.length > 1 && odd.length > even.length * 1.15 ** lead) ? 1 : 0;
  const varying = halves[parity].reduce((rows, half) => rows | (half ^ halves[parity][0]), 0);
  const row = cuttingOrder(layout).find((line) => (varying >> line) & 1) ?? 0;
  for (const bit of [1, 0]) {
    const part = halves[parity].filter((half) => ((half >> row) & 1) === bit);
    yield* gridsOf(
      layout,
      { ...region, halves: parity ? [even, part] : [part, odd] },
      mostSeconds,
      tuning,
    );
  }
}

/**
 * The rows that a grid's halves agree in. Those that lead their keys come first, so that all need
 * the same columns. Then come the central ones, which are best to share.
 */
function cuttingOrder({ n, isSymmetric }: Layout): number[] {
  const leading = Array.from({ length: isSymmetric ? 3 : 0 }, (_, at) =>
    n % 2 ? [n - 2 - 2 * at, 1 + 2 * at].slice(0, at < 1 ? 2 : 0) : [n - 1 - 2 * at, 2 * at],
  );
  return [...leading.flat().filter((row) => row >= 0), ...outsideIn(n).reverse()];
}
