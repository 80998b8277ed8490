import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { withImage } from "../../../src/engines/boxes/pieces/box.ts";
import { catalogOf } from "../../../src/engines/boxes/pieces/catalog.ts";
import { planBoxes } from "../../../src/engines/boxes/plan.ts";
import { range } from "../../../src/engines/planning.ts";

// For each n: its boxes, and a hash of the lists of some. Saved work depends on them, so never write it again.
const FROZEN = JSON.parse(
  readFileSync(new URL("../../fixtures/boxes.json", import.meta.url), "utf8"),
);

test.each(range(0, 31))("the boxes of n = %i are as they were, and fit a thread", (n) => {
  const catalog = catalogOf(n);
  const pieces = range(0, catalog.chunkCount).flatMap(catalog.piecesOf);
  const hash = createHash("sha256");
  for (let at = 0; at < pieces.length; at += Math.ceil(pieces.length / 300)) {
    const box = catalog.boxOf(pieces[at]);
    const { evenRows, oddRows, evenColumns, oddColumns } = box;
    for (const part of withImage(box))
      hash.update(`${pieces[at]}:${part.evenRows}:${part.oddRows}:${oddColumns};`);
    const bytes = 2 * evenRows.length * oddRows.length * evenColumns.length * oddColumns.length;
    expect(bytes).toBeLessThan(n <= 24 ? 95e6 : 703e6);
  }
  const found = { boxes: pieces.length, sha256: hash.digest("hex").slice(0, 16) };
  expect(found).toEqual(FROZEN[n]);
  expect(pieces.every((piece, at) => catalog.isPiece(piece) && !(pieces[at - 1] >= piece))).toBe(
    true,
  );
  expect(catalog.isPiece(catalog.piecesOf(0).at(-1) + 1 || 0)).toBe(false);
});

test.each([
  [27, 256],
  [28, 256],
  [29, 4096],
])("the shards of n = %i in %i have modelled costs within a fifth of each other", (n, shards) => {
  const chunksOf = (shard) => range(0, 4096 / shards).map((at) => shard + at * shards);
  const costs = range(0, shards).map((shard) => planBoxes(n, chunksOf(shard)).cost);
  expect(Math.max(...costs) / Math.min(...costs)).toBeLessThan(1.2);
});
