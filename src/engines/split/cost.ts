// A model of the time that a row set takes, in rough seconds on one core. It orders the work and
// weights the progress, and never touches a sum. It is fitted to 900 random jobs of n = 16 to 30,
// on empty and other boards, and is within a factor of 1.6 for two in three of them.

import { oncePer } from "../planning.ts";
import { orient } from "./orientation.ts";
import { type Layout, layerLines, layerOf } from "./pieces/layout.ts";
import { COLORS, type Color, lineCount, type Parity, withParity } from "./pieces/lines.ts";
import { majorKey } from "./pieces/symmetry.ts";
import { cellsOf, mostSpread, neededSets, sidesOf } from "./sides.ts";
import { crowding, spreadNeeded, usualCrowding } from "./spread.ts";

const SECONDS_PER_ROW_SET = 2e-6;
const SECONDS_PER_CELL = 8.4e-10;
const SECONDS_PER_WALKED_PLACEMENT = 3.8e-10;
/** A smaller board's row sets take too little time to be worth telling apart by their crowding. */
const FEWEST_QUEENS_TO_WEIGH = 20;

/** The cost of a usual row set that needs all cells of its layer. */
export function layerCost(layout: Layout, layer: number): number {
  return cellsOf(layout, layer) * cellCost(layout, layer);
}

/** About how many steps a color's program has for one member and one walked column set. */
export function stepsPerSet(layout: Layout, layer: number, color: Color): number {
  return listLength(layout, colorRows(layout, layer, color, 0));
}

/** The row sets are oriented, and have this major key. */
export function stripCost(layout: Layout, rowSets: readonly number[], key: number): number {
  return layout.queensLeft < FEWEST_QUEENS_TO_WEIGH
    ? rowSets.length * orientedCost(layout, rowSets[0], key)
    : rowSets.reduce((sum, rows) => sum + orientedCost(layout, rows, key), 0);
}

/** `rows` is oriented, and has this major key. */
function orientedCost(layout: Layout, rows: number, key: number): number {
  const layer = layerOf(layout, rows);
  const [even, odd] = sidesOf(layout, layer);
  if (layout.hasDeadLine) return SECONDS_PER_ROW_SET;
  const mayBeEmpty = Math.abs(2 * lineCount(rows) - layout.queensLeft) > layout.queensLeft / 3;
  if (mayBeEmpty && spreadNeeded(layout, rows) > mostSpread(layout, layer))
    return SECONDS_PER_ROW_SET;
  const all = even.length * odd.length;
  // Fewer cells share the filtering and the slicing less well.
  const cells = all * ((neededSets(even, key) * neededSets(odd, key)) / all) ** 0.6;
  return SECONDS_PER_ROW_SET + cells * cellCost(layout, layer, rows);
}

export function rowSetCost(layout: Layout, rows: number): number {
  const oriented = orient(layout, rows);
  return orientedCost(layout, oriented, majorKey(layout, oriented, 1));
}

interface ColorCost {
  /** For a cell, before crowding thins the placements out. */
  readonly seconds: number;
  readonly usualCrowding: number;
}

const knownColorCosts = oncePer((_: Layout): ColorCost[][] => []);

function colorCosts(layout: Layout, layer: number): ColorCost[] {
  const known = knownColorCosts(layout);
  known[layer] ??= COLORS.map((color) => colorCost(layout, layer, color));
  return known[layer];
}

function cellCost(layout: Layout, layer: number, rows?: number): number {
  const isWeighed = rows !== undefined && layout.queensLeft >= FEWEST_QUEENS_TO_WEIGH;
  let sum = SECONDS_PER_CELL;
  for (const color of COLORS) {
    const cost = colorCosts(layout, layer)[color];
    sum += secondsAt(cost, isWeighed ? crowding(layout, rows, color) : cost.usualCrowding);
  }
  return sum;
}

function secondsAt({ seconds }: ColorCost, crowded: number): number {
  return seconds * Math.exp(-3.75 * crowded);
}

/** A cell takes a step for each walked placement, and more of them if the sliced lists are long. */
function colorCost(layout: Layout, layer: number, color: Color): ColorCost {
  const [walked, sliced] = [colorRows(layout, layer, color, 0), colorRows(layout, layer, color, 1)];
  const steps = listLength(layout, walked) * listLength(layout, sliced) ** 0.21;
  const withMoves = layout.isSymmetric && layout.n % 2 === 0 && layout.n >= 22 ? 0.8 : 1;
  return {
    // Short lists fill their tiles badly, so closed squares save less than they might.
    seconds: (SECONDS_PER_WALKED_PLACEMENT * steps * withMoves) / Math.max(layout.density, 0.1),
    usualCrowding: usualCrowding(layout, walked + sliced),
  };
}

/** How many rows of a parity a color has in a layer. */
function colorRows(layout: Layout, layer: number, color: Color, parity: Parity): number {
  const ofEvenColor = layerLines(layout, layer, parity);
  return color ? lineCount(withParity(layout.rows, parity)) - ofEvenColor : ofEvenColor;
}

/** The mean number of placements on one column set: permutations that survive each pair's test. */
function listLength({ n, density }: Layout, queens: number): number {
  const pairSurvives = Math.max(0.3, 1 - 2.84 / n);
  let length = 1;
  for (let placed = 0; placed < queens; placed++)
    length *= (placed + 1) * density * pairSurvives ** placed;
  return length;
}
