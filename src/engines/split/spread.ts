// Finds cells that are provably empty.
//
// Every queen has (r + c)² + (r − c)² = 2r² + 2c². So for the k queens of one color, the variances
// of their rising and falling diagonals add up to twice the variances of their rows and columns.
// Distinct diagonals of one color are at least 2 apart, so each of the former is at least
// (k² − 1) / 3, and therefore var(R) + var(C) ≥ (k² − 1) / 3.
//
// The spread of some lines is Σ (line − middle of the board)², which is at least k · var. It adds
// up over the two sides. A cell is empty if the color with more queens has less than it needs.

import { type Layout, layerLines } from "./pieces/layout.ts";
import { lineCount, otherParity, outsideIn, type Parity, withParity } from "./pieces/lines.ts";

/** The least spread that the crowded color's columns can have, with these rows. */
export function spreadNeeded(layout: Layout, rows: number): number {
  const crowded = evenColorIsCrowded(layout, lineCount(rows)) ? rows : rows ^ layout.rows;
  const k = lineCount(crowded);
  if (k === 0) return 0;
  // In whole numbers up to the division, and rounded down, so that rounding never drops a cell.
  const kSquaredVariance = k * moment(crowded, 0, 2) - moment(crowded, 0, 1) ** 2;
  return Math.floor(((k * k * (k * k - 1)) / 3 - kSquaredVariance) / k);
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
