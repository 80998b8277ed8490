// Sums the row sets of a grid, a block of 16 sets of odd columns at a time. For each block it stores
// the even color's matrices, then works out the odd color's, and multiplies.

import { type Kernel, splitKernel } from "./bridge.ts";
import { familiesOf } from "./families.ts";
import type { Grid } from "./grids.ts";
import { BLOCK_LANES, Join } from "./join.ts";
import { type Layout, layerLines, layerOf } from "./pieces/layout.ts";
import { lineCount, pack, withParity } from "./pieces/lines.ts";
import { invariant, majorKey, orbitSize, otherRank, rank } from "./pieces/symmetry.ts";
import { type ColumnSet, mostSpread, neededSets, reflected, type Side, sidesOf } from "./sides.ts";
import { spreadNeeded } from "./spread.ts";
import { DEFAULT_TUNING, type Tuning } from "./tuning.ts";

/** A set of odd columns, and perhaps its reflection, which shares its join. */
type Lane = readonly ColumnSet[];
/** Lower than any rank, so that λ = 0. */
const NO_RANK = -(2 ** 30);

interface RowSet {
  readonly rows: number;
  /** Its place among those that are not provably empty, and that of its even color's matrix. */
  readonly index: number;
  readonly majorKey: number;
}

/** For each row set R of the grid, w(R) · Σ λ(C) · Even(R, C) · Odd(~R, ~C). */
export function sumGrid(
  layout: Layout,
  grid: Grid,
  tuning: Tuning = DEFAULT_TUNING,
  takesStep = (): boolean => true,
): bigint[] {
  const kernel = splitKernel();
  const layer = layerOf(layout, grid[0]);
  const rowSets = grid
    .filter((rows) => spreadNeeded(layout, rows) <= mostSpread(layout, layer))
    .map((rows, index): RowSet => ({ rows, index, majorKey: majorKey(layout, rows, 1) }));
  const leastKey = rowSets.reduce((least, { majorKey }) => Math.min(least, majorKey), Infinity);
  const leastSpread = rowSets.reduce(
    (least, { rows }) => Math.min(least, spreadNeeded(layout, rows)),
    Infinity,
  );
  const [evenSide, oddSide] = sidesOf(layout, layer).map((side) =>
    side.filter(({ majorKey, spread }) => majorKey >= leastKey && spread >= leastSpread),
  );
  const sums = new Map<number, bigint>();
  if (evenSide.length === 0 || oddSide.length === 0) return grid.map(() => 0n);

  setBoard(kernel, layout, tuning);
  const evenRows = withParity(layout.rows, 0);
  const oddRows = layout.rows ^ evenRows;
  // The even color lists its odd rows and walks its even ones. The odd color does the opposite.
  const byOddRows = groupBy(rowSets, ({ rows }) => rows & oddRows);
  const byEvenRows = groupBy(rowSets, ({ rows }) => rows & evenRows);
  const [evenJoin, oddJoin] = [
    [...byEvenRows.keys()],
    [...byOddRows.keys()].map((rows) => rows ^ oddRows),
  ].map(
    (members, color) =>
      new Join(kernel, color as 0 | 1, familiesOf(layout.n, members), layout.queensLeft, tuning),
  );

  for (const lanes of lanesOf(layout, oddSide)) {
    const views = lanes[0].length;
    kernel.beginTerms(
      views * evenSide.length,
      layer,
      lineCount(oddRows) - layerLines(layout, layer, 1),
    );
    setTerms(kernel, layout, evenSide, views);
    kernel.endTerms(
      rowSets.length,
      rowSets.length + byOddRows.size,
      tuning.poolBytes(layout.queensLeft),
    );
    for (let first = 0; first < lanes.length; first += BLOCK_LANES) {
      const block = lanes.slice(first, first + BLOCK_LANES);
      setBlock(kernel, layout, block);
      const blockKey = Math.max(...block.map(([{ majorKey }]) => majorKey));
      const isNeeded = ({ majorKey }: RowSet): boolean => majorKey <= blockKey;
      for (const [listed, group] of byOddRows) {
        if (!isNeeded(group[0]) || !takesStep()) continue;
        evenJoin.fill(
          listed,
          block.length,
          new Map(group.map(({ rows, index }) => [rows & evenRows, index])),
        );
      }
      for (const [rows, group] of byEvenRows) {
        const needed = group.filter(isNeeded);
        if (needed.length === 0 || !takesStep()) continue;
        oddJoin.fill(
          rows ^ evenRows,
          block.length,
          new Map(needed.map(({ rows }, at) => [~rows & oddRows, rowSets.length + at])),
        );
        needed.forEach(({ rows, index, majorKey }, at) => {
          kernel.multiply(
            index,
            index,
            rowSets.length + at,
            views * neededSets(evenSide, majorKey),
            invariant(layout, rows),
          );
        });
      }
    }
    for (const { rows, index } of rowSets)
      sums.set(rows, (sums.get(rows) ?? 0n) + BigInt.asUintN(64, kernel.sumOf(index)));
  }
  return grid.map((rows) => (sums.get(rows) ?? 0n) * BigInt(orbitSize(layout, rows)));
}

/** The lanes that come with their reflection, then those that do not. Neither list is empty. */
function lanesOf(layout: Layout, side: Side): Lane[][] {
  const left = new Map(side.map((set) => [set.columns, set]));
  const [twins, singles]: Lane[][] = [[], []];
  for (const set of left.values()) {
    left.delete(set.columns);
    const twin = layout.isSymmetric && left.get(reflected(layout, set.columns));
    if (twin) left.delete(twin.columns);
    if (twin) twins.push([set, twin]);
    else singles.push([set]);
  }
  // A block costs nearly the same however few lanes it has.
  twins.push(...singles.splice(0, -twins.length & (BLOCK_LANES - 1)));
  return [twins, singles].filter(({ length }) => length > 0);
}

function setBoard(kernel: Kernel, layout: Layout, tuning: Tuning): void {
  kernel.setSize(layout.n);
  kernel.setLimits(tuning.byteLimit, tuning.entryLimit);
  for (const [row, open] of layout.squares.entries()) {
    for (const parity of [0, 1] as const)
      kernel.setSquares(row, parity, layout.isSymmetric ? -1 : pack(open, parity));
  }
}

function setTerms(kernel: Kernel, layout: Layout, side: Side, views: number): void {
  for (const { columns } of side) {
    const others = withParity(layout.columns, 0) ^ columns;
    const ranks = [rank(layout, columns, 0), otherRank(layout, columns, 0)] as const;
    kernel.addTerm(pack(columns, 0), pack(others, 0), 0, ...ranks);
    if (views > 1)
      kernel.addTerm(
        pack(reflected(layout, columns), 0),
        pack(reflected(layout, others), 0),
        1,
        ...ranks,
      );
  }
}

function setBlock(kernel: Kernel, layout: Layout, block: readonly Lane[]): void {
  for (let lane = 0; lane < BLOCK_LANES; lane++) {
    const sets = block[lane] ?? [];
    if (sets[0])
      kernel.setLane(lane, pack(sets[0].columns, 1), pack(layout.columns ^ sets[0].columns, 1));
    for (const view of [0, 1]) {
      const columns = sets[view]?.columns;
      if (columns === undefined) kernel.setLaneRanks(lane, view, NO_RANK, NO_RANK);
      else kernel.setLaneRanks(lane, view, rank(layout, columns, 1), otherRank(layout, columns, 1));
    }
  }
  kernel.beginBlock();
}

// Map.groupBy needs Node 21.
export function groupBy<T>(items: readonly T[], keyOf: (item: T) => number): Map<number, T[]> {
  const groups = new Map<number, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}
