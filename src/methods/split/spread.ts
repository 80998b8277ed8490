// Finds column sets whose cells are provably empty.
//
// Every queen has (r + c)² + (r − c)² = 2r² + 2c². So for the k queens of one color, the variances
// of their rising and falling diagonals add up to twice the variances of their rows and columns.
// Distinct diagonals of one color are at least 2 apart, so each of the former is at least
// (k² − 1) / 3, and therefore var(R) + var(C) ≥ (k² − 1) / 3. Below, all is multiplied by k².

import { allLines, lineCount, linesOfParity, otherParity, type Parity } from "./lines.ts";
import type { Side } from "./sides.ts";

/** Σ (line − origin)^power. */
function moment(lines: number, origin: number, power: number): number {
  let sum = 0;
  for (let rest = lines; rest; rest &= rest - 1) {
    const offset = 31 - Math.clz32(rest & -rest) - origin;
    sum += power === 1 ? offset : offset * offset;
  }
  return sum;
}

/** The lines that the color with more queens has, of those in `among`. */
function crowdedLines(n: number, rows: number, lines: number, among: number): number {
  return 2 * lineCount(rows) >= n ? lines : lines ^ among;
}

/** The least Σ (c − middle)² that the columns of the color with more queens can have. */
export function spreadNeeded(n: number, rows: number): number {
  const lines = crowdedLines(n, rows, rows, allLines(n));
  const k = lineCount(lines);
  const rowSpread = k * moment(lines, 0, 2) - moment(lines, 0, 1) ** 2;
  return Math.floor(((k * k * (k * k - 1)) / 3 - rowSpread) / Math.max(k, 1));
}

/** For each column set of a side, the most Σ (c − middle)² that any of its cells has. */
export function spreadsOffered(n: number, rows: number, side: Side, parity: Parity): number[] {
  const middle = (n - 1) / 2;
  const others = linesOfParity(n, otherParity(parity));
  const otherCount = lineCount(crowdedLines(n, rows, rows & others, others));
  const fromOthers = moment(outermost(n, others, otherCount), middle, 2);
  const among = linesOfParity(n, parity);
  return side.map(
    ({ columns }) => fromOthers + moment(crowdedLines(n, rows, columns, among), middle, 2),
  );
}

function outermost(n: number, lines: number, count: number): number {
  let chosen = 0;
  for (let step = 0; lineCount(chosen) < count; step++) {
    chosen |= lines & (1 << (step % 2 ? n - 1 - (step >> 1) : step >> 1));
  }
  return chosen;
}
