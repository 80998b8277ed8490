// A model of the time that a row set takes, in rough seconds on one core. It orders the work and
// weights the progress, and never touches a sum.

import { layerLines, layerOf } from "./chunks.ts";
import { lineCount } from "./lines.ts";
import { orient } from "./orientation.ts";
import { mostSpread, neededSets, sidesOf } from "./sides.ts";
import { spreadNeeded } from "./spread.ts";
import { majorKey } from "./symmetry.ts";
import { DEFAULT_TUNING } from "./tuning.ts";

const SECONDS_PER_ROW_SET = 2e-6;

/** The cost of a row set that needs all cells of its layer. */
export function layerCost(n: number, layer: number): number {
  const [even, odd] = sidesOf(n, layer);
  return even.length * odd.length * cellCost(n, layer);
}

/** About how many steps one member adds to the longer of the two colors' programs. */
export function stepsPerMember(n: number, layer: number): number {
  const [even, odd] = sidesOf(n, layer);
  const oddColorQueens = Math.ceil(n / 2) - layer;
  return Math.max(even.length * listLength(n, layer), odd.length * listLength(n, oddColorQueens));
}

/** `rows` is oriented, and has this major key. */
export function orientedCost(n: number, rows: number, key: number): number {
  const layer = layerOf(n, rows);
  const [even, odd] = sidesOf(n, layer);
  const mayBeEmpty = Math.abs(2 * lineCount(rows) - n) > n / 3;
  const cells = neededSets(even, key) * neededSets(odd, key);
  const isEmpty = mayBeEmpty && spreadNeeded(n, rows) > mostSpread(n, layer);
  return SECONDS_PER_ROW_SET + (isEmpty ? 0 : cells * cellCost(n, layer));
}

export function rowSetCost(n: number, rows: number): number {
  const oriented = orient(n, rows);
  return orientedCost(n, oriented, majorKey(n, oriented, 1));
}

const known: number[][] = [];

function cellCost(n: number, layer: number): number {
  known[n] ??= [];
  const evenRows = Math.ceil(n / 2);
  known[n][layer] ??=
    colorCost(n, layer, layerLines(n, layer, 1)) + colorCost(n, evenRows - layer, evenRows - layer);
  return known[n][layer];
}

/** A cell takes a step for each walked placement, shared with 15 other lanes. */
function colorCost(n: number, walked: number, sliced: number): number {
  const crowding = (walked + sliced) / Math.max(n, 1);
  // The more crowded a color, the fewer of its column sets are left by the bound on their spread.
  const crowded = Math.max(0.1, 0.45 * Math.exp(-((crowding / 0.77) ** 30)));
  const sparseness = walked + sliced < DEFAULT_TUNING.sparseFrom(n) && crowding < 0.7 ? 1 : crowded;
  const secondsPerStep = 1.1e-9 * listLength(n, sliced) ** 0.25 * sparseness;
  return (listLength(n, walked) * secondsPerStep) / 16;
}

/** The mean number of placements on one column set: permutations that survive each pair's test. */
function listLength(n: number, queens: number): number {
  const pairSurvives = Math.max(0.3, 1 - 2.84 / n);
  let length = 1;
  for (let placed = 0; placed < queens; placed++) length *= (placed + 1) * pairSurvives ** placed;
  return length;
}
