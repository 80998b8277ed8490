import { expect, test } from "vitest";
import { layerOf } from "../../../src/engines/split/pieces/layout.ts";
import { lineCount } from "../../../src/engines/split/pieces/lines.ts";
import { spreadNeeded, spreadOffered } from "../../../src/engines/split/spread.ts";
import { emptyLayout } from "../../support/layouts.ts";
import { colorCounts, ofParity, orbit, plainRowSets } from "../../support/plain-split.ts";

test.each([5, 8, 9, 10, 11, 12])("the bound drops only empty cells of n = %i", (n) => {
  const all = 2 ** n - 1;
  let emptyRowSets = 0;
  for (const rows of plainRowSets(n).flatMap((smallest) => [...orbit(n, smallest)])) {
    const flip = 2 * lineCount(rows) >= n ? 0 : all;
    const filled = [...colorCounts(n, flip & 1, rows ^ flip).keys()];
    for (const parity of [0, 1] as const) {
      const offered = spreadOffered(emptyLayout(n), layerOf(emptyLayout(n), rows), parity);
      const spreads = filled.map((columns) => offered((columns ^ flip) & ofParity(n, parity)));
      expect(Math.min(...spreads)).toBeGreaterThanOrEqual(spreadNeeded(emptyLayout(n), rows));
    }
    if (spreadNeeded(emptyLayout(n), rows) > (n ** 3 - n) / 12) emptyRowSets++;
  }
  expect(emptyRowSets).toBeGreaterThan(0);
});
