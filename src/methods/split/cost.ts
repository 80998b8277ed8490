// A model of the time that a row set takes, in rough seconds on one core. It orders the work and
// weights the progress, and never touches a sum.

import { layerLines, layerOf } from "./chunks.ts";
import { orient } from "./orientation.ts";
import { neededSets, sidesOf } from "./sides.ts";
import { majorKey } from "./symmetry.ts";

const SECONDS_PER_ROW_SET = 2e-6;

/** The cost of a row set that needs all cells of its layer. */
export function layerCost(n: number, layer: number): number {
  const [even, odd] = sidesOf(n, layer);
  return even.length * odd.length * cellCost(n, layer);
}

/** The cost of each row set in a strip with this major key. */
export function stripCost(n: number, layer: number, key: number): number {
  const [even, odd] = sidesOf(n, layer);
  return SECONDS_PER_ROW_SET + neededSets(even, key) * neededSets(odd, key) * cellCost(n, layer);
}

export function rowSetCost(n: number, rows: number): number {
  const oriented = orient(n, rows);
  return stripCost(n, layerOf(n, oriented), majorKey(n, oriented, 1));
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
  const sparseness = crowding < 0.605 ? 1 : 0.45 * Math.exp(-((crowding / 0.77) ** 30));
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
