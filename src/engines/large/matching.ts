// Gives each row a column of its own, on an open square, and heeds no diagonal. A row that finds no
// free column takes that of another row, which must then find one in the same way.

import { Random } from "../../random.ts";
import type { Tries } from "./tries.ts";

/** As many rows as columns. */
export interface Lines {
  readonly rows: Int32Array;
  readonly columns: Int32Array;
  /** Spends a try. */
  isOpen(row: number, column: number): boolean;
}

/** Returns whether there is such a matching. Reorders `columns`. */
export function* matching(
  { rows, columns, isOpen }: Lines,
  tries: Tries,
): Generator<void, boolean> {
  const size = columns.length;
  const random = new Random(0);
  // A place holds a column and its row. First come the free columns, then those that the search in
  // hand has not reached, and last the reached ones, so that no square is tried for one of those.
  const rowAt = new Int32Array(size);
  /** For the place of a reached column, that of the row which wants it. */
  const wantedFrom = new Int32Array(size + 1);
  const newRow = size;
  let free = size;

  function swap(a: number, b: number): void {
    const [column, row] = [columns[a], rowAt[a]];
    [columns[a], rowAt[a]] = [columns[b], rowAt[b]];
    [columns[b], rowAt[b]] = [column, row];
  }

  /** Gives a free column to the row at a place, her column to the row that wants it, and so on. */
  function settle(row: number, from: number): boolean {
    const wanting = from === newRow ? row : rowAt[from];
    const start = random.below(free);
    for (let tried = 0; tried < free; tried++) {
      const place = (start + tried) % free;
      if (!isOpen(wanting, columns[place])) continue;
      swap(place, --free);
      let to = free;
      for (; from !== newRow; to = from, from = wantedFrom[from]) rowAt[to] = rowAt[from];
      rowAt[to] = row;
      return true;
    }
    return false;
  }

  /** Breadth first. If it fails, the rows that it reached have too few columns among them. */
  function* displace(row: number): Generator<void, boolean> {
    let firstReached = size;
    for (let from = newRow; from >= firstReached; from--) {
      const wanting = from === newRow ? row : rowAt[from];
      for (let place = firstReached - 1; place >= free; place--) {
        while (tries.endsTurn()) yield;
        if (!isOpen(wanting, columns[place])) continue;
        swap(place, --firstReached);
        wantedFrom[firstReached] = from;
        if (settle(row, firstReached)) return true;
      }
    }
    return false;
  }

  for (let index = 0; index < size; index++) {
    if (!settle(rows[index], newRow) && !(yield* displace(rows[index]))) return false;
    while (tries.endsTurn()) yield;
  }
  return true;
}
