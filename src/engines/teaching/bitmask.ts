// Backtracking on bitmasks: the same search as backtrack.ts, with three integers for its arrays.
//
// Bit c of a mask says that column c of the current row is attacked. One row down, a diagonal
// attack lands one column further along, which is a shift. Attacked squares are never visited,
// and there is nothing to undo, because each call has its own copy of the masks.

/** Counts the solutions whose queen in row 0 stands in `firstColumn`. */
export function bitmask(n: number, firstColumn: number): number {
  const allColumns = (1 << n) - 1;
  const queen = 1 << firstColumn;
  return solutionsFrom(allColumns, queen, queen >> 1, queen << 1);
}

function solutionsFrom(all: number, columns: number, rising: number, falling: number): number {
  if (columns === all) return 1;

  let solutions = 0;
  let free = all & ~(columns | rising | falling);
  while (free !== 0) {
    const queen = free & -free; // the lowest set bit
    free ^= queen;
    solutions += solutionsFrom(all, columns | queen, (rising | queen) >> 1, (falling | queen) << 1);
  }
  return solutions;
}
