// A model of the time that a row set takes, in rough seconds on one core. It orders the work and
// weights the progress, and never touches a sum.

import { oncePer } from "../planning.ts";
import { orient } from "./orientation.ts";
import { type Layout, layerLines, layerOf } from "./pieces/layout.ts";
import { lineCount, type Parity, withParity } from "./pieces/lines.ts";
import { majorKey } from "./pieces/symmetry.ts";
import { mostSpread, neededSets, sidesOf } from "./sides.ts";
import { spreadNeeded } from "./spread.ts";
import { DEFAULT_TUNING } from "./tuning.ts";

const SECONDS_PER_ROW_SET = 2e-6;

/** The cost of a row set that needs all cells of its layer. */
export function layerCost(layout: Layout, layer: number): number {
  const [even, odd] = sidesOf(layout, layer);
  return even.length * odd.length * cellCost(layout, layer);
}

/** About how many steps one member adds to the longer of the two colors' programs. */
export function stepsPerMember(layout: Layout, layer: number): number {
  const [even, odd] = sidesOf(layout, layer);
  return Math.max(
    even.length * listLength(layout, layer),
    odd.length * listLength(layout, oddColorRows(layout, layer, 0)),
  );
}

/** `rows` is oriented, and has this major key. */
export function orientedCost(layout: Layout, rows: number, key: number): number {
  const layer = layerOf(layout, rows);
  const [even, odd] = sidesOf(layout, layer);
  const mayBeEmpty = Math.abs(2 * lineCount(rows) - layout.queensLeft) > layout.queensLeft / 3;
  const cells = neededSets(even, key) * neededSets(odd, key);
  const isEmpty = mayBeEmpty && spreadNeeded(layout, rows) > mostSpread(layout, layer);
  return SECONDS_PER_ROW_SET + (isEmpty ? 0 : cells * cellCost(layout, layer));
}

export function rowSetCost(layout: Layout, rows: number): number {
  const oriented = orient(layout, rows);
  return orientedCost(layout, oriented, majorKey(layout, oriented, 1));
}

const knownCellCosts = oncePer((_: Layout): number[] => []);

function cellCost(layout: Layout, layer: number): number {
  const known = knownCellCosts(layout);
  known[layer] ??=
    colorCost(layout, layer, layerLines(layout, layer, 1)) +
    colorCost(layout, oddColorRows(layout, layer, 0), oddColorRows(layout, layer, 1));
  return known[layer];
}

function oddColorRows(layout: Layout, layer: number, parity: Parity): number {
  return lineCount(withParity(layout.rows, parity)) - layerLines(layout, layer, parity);
}

/** A cell takes a step for each walked placement, shared with 15 other lanes. */
function colorCost(layout: Layout, walked: number, sliced: number): number {
  const crowding = (walked + sliced) / Math.max(layout.queensLeft, 1);
  // The more crowded a color, the fewer of its column sets are left by the bound on their spread.
  const left = Math.max(0.1, 0.45 * Math.exp(-((crowding / 0.77) ** 30)));
  // Timed jobs of n = 25 to 30 show a dip in this range of crowding.
  const isInDip = layout.queensLeft >= 25 && crowding >= 2 / 3 && crowding < 3 / 4;
  const crowded = isInDip ? 0.35 * left : left;
  const sparseness =
    walked + sliced < DEFAULT_TUNING.sparseFrom(layout.queensLeft) && crowding < 0.7 ? 1 : crowded;
  const secondsPerStep = 1.1e-9 * listLength(layout, sliced) ** 0.25 * sparseness;
  // Short lists fill their table columns badly, so closed squares save less than they might.
  return (listLength(layout, walked) * secondsPerStep) / 16 / Math.max(layout.density, 0.1) ** 2;
}

/** The mean number of placements on one column set: permutations that survive each pair's test. */
function listLength({ n, density }: Layout, queens: number): number {
  const pairSurvives = Math.max(0.3, 1 - 2.84 / n);
  let length = 1;
  for (let placed = 0; placed < queens; placed++)
    length *= (placed + 1) * density * pairSurvives ** placed;
  return length;
}
