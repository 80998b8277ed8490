// Sums a box by plain enumeration, straight from its definition.

import { forEachPlacement, ofParity } from "../../pieces/plain.ts";
import { type Box, linesOf } from "./box.ts";

export function recountBox(box: Box): bigint {
  const { n } = box;
  const all = 2 ** n - 1;
  const indices = new Map(box.evenColumns.map((half, index) => [linesOf(half, 0), index]));
  let sum = box.image ? recountBox(box.image) : 0n;
  for (const oddColumns of box.oddColumns.map((half) => linesOf(half, 1))) {
    const open = [oddColumns, oddColumns ^ all].map((odd) =>
      new Array<number>(n).fill(odd | ofParity(n, 0)),
    );
    for (const evenRows of box.evenRows) {
      for (const oddRows of box.oddRows) {
        const rows = linesOf(evenRows, 0) | linesOf(oddRows, 1);
        const cells = new Map<number, number>();
        forEachPlacement(n, 0, rows, open[0], (columns) =>
          cells.set(columns, (cells.get(columns) ?? 0) + 1),
        );
        if (cells.size === 0) continue;
        let ofRows = 0;
        forEachPlacement(n, 1, rows ^ all, open[1], (columns) => {
          const index = indices.get(columns ^ all ^ oddColumns);
          if (index === undefined) return;
          ofRows +=
            (cells.get(columns ^ all) ?? 0) *
            box.weightOf(evenRows, oddRows, index >= box.firstTiedColumns);
        });
        sum += BigInt(ofRows);
      }
    }
  }
  return sum;
}
