// Recounts one piece of a search by plain backtracking, from the definition in docs/search.md.

interface OpenRow {
  readonly row: number;
  /** In ascending order. */
  readonly columns: readonly number[];
}

/** `open` has the open rows from the top. */
export function recountCutPiece(open: readonly OpenRow[], piece: number): bigint {
  const cut: OpenRow[] = [];
  let ways = 1;
  for (const row of open.toSorted((a, b) => a.columns.length - b.columns.length)) {
    if (row.columns.length < 2) continue;
    ways *= row.columns.length;
    if (ways <= 2 ** Math.min(open.length, 20)) cut.push(row);
  }

  const picked = new Map<number, number[]>();
  let rest = piece;
  for (const { row, columns } of cut.reverse()) {
    picked.set(row, [columns[rest % columns.length]]);
    rest = Math.floor(rest / columns.length);
  }
  return BigInt(
    completions(open.map(({ row, columns }) => ({ row, columns: picked.get(row) ?? columns }))),
  );
}

function completions(open: readonly OpenRow[]): number {
  if (open.length === 0) return 1;
  const next = open.reduce((a, b) => (b.columns.length < a.columns.length ? b : a));
  const others = open.filter((other) => other !== next);
  let found = 0;
  for (const queen of next.columns) {
    found += completions(
      others.map(({ row, columns }) => ({
        row,
        columns: columns.filter(
          (column) => column !== queen && Math.abs(column - queen) !== Math.abs(row - next.row),
        ),
      })),
    );
  }
  return found;
}
