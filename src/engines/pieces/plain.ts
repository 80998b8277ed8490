// Plain enumeration of one color's queens. It checks the kernels, and shares nothing with them.

import { bitsOf } from "../../bits.ts";

/** For each row, a mask of the columns where its queen may stand. Undefined for the empty board. */
export type Squares = readonly number[] | undefined;

/** Calls `visit` with the columns of each peaceful placement of one color on exactly these rows. */
export function forEachPlacement(
  n: number,
  color: number,
  rows: number,
  open: Squares,
  visit: (columns: number) => void,
): void {
  // Central rows first: their queens attack the most.
  const order = bitsOf(rows).sort((a, b) => Math.abs(2 * a - n + 1) - Math.abs(2 * b - n + 1));
  const squares = order.map((row) => (open?.[row] ?? -1) & ofParity(n, (row + color) % 2));
  // Item depth · n + i is the columns of row order[i] that the first `depth` queens attack.
  const attacked = new Int32Array((order.length + 1) * n);

  function place(depth: number, columns: number): void {
    if (depth === order.length) {
      visit(columns);
      return;
    }
    const here = depth * n;
    for (let free = squares[depth] & ~attacked[here + depth]; free; free &= free - 1) {
      const queen = free & -free;
      let everyRowHasRoom = true;
      for (let later = depth + 1; later < order.length && everyRowHasRoom; later++) {
        const distance = Math.abs(order[later] - order[depth]);
        const hit = attacked[here + later] | queen | (queen << distance) | (queen >> distance);
        attacked[here + n + later] = hit;
        everyRowHasRoom = (squares[later] & ~hit) !== 0;
      }
      if (everyRowHasRoom) place(depth + 1, columns | queen);
    }
  }
  place(0, 0);
}

/** The placements of one color on exactly these rows and columns. */
export function countCell(
  n: number,
  color: number,
  rows: number,
  columns: number,
  open?: Squares,
): number {
  const inColumns = Array.from({ length: n }, (_, row) => (open?.[row] ?? -1) & columns);
  let count = 0;
  forEachPlacement(n, color, rows, inColumns, () => count++);
  return count;
}

export function ofParity(n: number, parity: number): number {
  return (parity ? 0xaaaaaaaa : 0x55555555) & ((1 << n) - 1);
}
