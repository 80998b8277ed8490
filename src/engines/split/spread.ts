// Finds cells that are provably empty, and measures how near a color comes to that.
//
// Every queen has (r + c)² + (r − c)² = 2r² + 2c². So for the k queens of one color, the variances
// of their rising and falling diagonals add up to twice the variances of their rows and columns.
// Distinct diagonals of one color are at least 2 apart, so each of the former is at least
// (k² − 1) / 3, and therefore var(R) + var(C) ≥ (k² − 1) / 3.
//
// The spread of some lines is Σ (line − middle of the board)², which is at least k · var. It adds
// up over the two sides. A cell is empty if the color with more queens has less than it needs.

import { outsideIn } from "../../bits.ts";
import { type Layout, layerLines } from "./pieces/layout.ts";
import { type Color, lineCount, otherParity, type Parity, withParity } from "./pieces/lines.ts";

/** The least spread that the crowded color's columns can have, with these rows. */
export function spreadNeeded(layout: Layout, rows: number): number {
  const crowded = evenColorIsCrowded(layout, lineCount(rows)) ? rows : rows ^ layout.rows;
  const k = lineCount(crowded);
  if (k === 0) return 0;
  // In whole numbers up to the division, and rounded down, so that rounding never drops a cell.
  const kSquaredVariance = k * moment(crowded, 0, 2) - moment(crowded, 0, 1) ** 2;
  return Math.floor(((k * k * (k * k - 1)) / 3 - kSquaredVariance) / k);
}

/**
 * A color's (k² − 1) / 3 over its var(R) + var(C), for columns as spread out as usual. The nearer it
 * is to 1, the fewer placements there are. The lines of given queens are thought away.
 */
export function crowding(layout: Layout, rowSet: number, color: Color): number {
  const rows = color ? rowSet ^ layout.rows : rowSet;
  const k = lineCount(rows);
  if (k === 0) return 0;
  const variance = moment(rows, 0, 2) / k - (moment(rows, 0, 1) / k) ** 2;
  return (2 * usualCrowding(layout, k)) / (1 + (12 * variance) / layout.n ** 2);
}

/** For rows, too, as spread out as usual: lines picked at random have a variance of n² / 12. */
export function usualCrowding({ queensLeft }: Layout, queens: number): number {
  return queens && (2 * (queens ** 2 - 1)) / queensLeft ** 2;
}

/** The most spread that the crowded color has in any cell of a column set. */
export function spreadOffered(
  layout: Layout,
  layer: number,
  parity: Parity,
): (columns: number) => number {
  const { n, columns: open } = layout;
  const middle = (n - 1) / 2;
  const isEven = evenColorIsCrowded(layout, layer + layerLines(layout, layer, 1));
  const otherLines = outsideIn(n).filter((line) => line % 2 !== parity && (open >> line) & 1);
  const evenColorHas = layerLines(layout, layer, otherParity(parity));
  const outermost = otherLines.slice(0, isEven ? evenColorHas : otherLines.length - evenColorHas);
  const fromOtherSide = outermost.reduce((sum, line) => sum + (line - middle) ** 2, 0);
  const flip = isEven ? 0 : withParity(open, parity);
  return (columns) => fromOtherSide + moment(columns ^ flip, middle, 2);
}

function evenColorIsCrowded(layout: Layout, evenQueens: number): boolean {
  return 2 * evenQueens >= layout.queensLeft;
}

function moment(lines: number, origin: number, power: 1 | 2): number {
  let sum = 0;
  for (let rest = lines; rest; rest &= rest - 1) {
    const offset = 31 - Math.clz32(rest & -rest) - origin;
    sum += power === 1 ? offset : offset * offset;
  }
  return sum;
}
