import { expect, test } from "vitest";
import { fullBoard } from "../../src/board/board.ts";
import { puzzleOf } from "../../src/board/puzzle.ts";
import { catalogOf } from "../../src/engines/boxes/pieces/catalog.ts";
import { sumBox } from "../../src/engines/boxes/sum.ts";
import { newKernel } from "../../src/engines/split/bridge.ts";
import { layoutOf } from "../../src/engines/split/pieces/layout.ts";
import { randomJobs } from "../../src/engines/split/random-jobs.ts";
import { sumBatches } from "../../src/engines/split/sum.ts";
import { instantiate } from "../../src/engines/webassembly.ts";

/** What a worker thread takes before it counts. */
const THREAD_MB = 40;
const SHARD = [...Array(4096).keys()].filter((chunk) => chunk % 61 === 2);
/** Kept, so that none is freed while the next is measured. */
const kernels = [];

test.each([
  ["24", { size: 24 }, undefined, 256],
  ["24, a shard", { size: 24 }, SHARD, 256],
  ["24 with a block", { size: 24, blocked: ["a1"] }, undefined, 256],
  ["26, a shard", { size: 26 }, SHARD, 1024],
  ["27, bunched rows", { size: 27 }, [0], 1024],
  ["30", { size: 30 }, undefined, 1024],
])("a thread that counts n = %s stays within its memory", (_, board, chunks, mostMB) => {
  const layout = layoutOf(puzzleOf(fullBoard(board)));
  const draws = randomJobs(layout, chunks);
  const batches = Array.from({ length: board.size < 30 ? 20 : 4 }, () => draws.next().value.batch);
  const kernel = newKernel();
  kernels.push(kernel);
  // One block of each strip takes as much memory as all of them.
  const thinning = { starts: 1, blocks: 1000, seed: 0 };
  const before = process.memoryUsage.rss();
  for (const batch of batches) {
    sumBatches(layout, [{ ...batch, strips: batch.strips.slice(0, 12) }], [], { thinning, kernel });
  }
  const grownMB = (process.memoryUsage.rss() - before) / 2 ** 20;
  expect(grownMB).toBeGreaterThan(mostMB / 8);
  expect(THREAD_MB + grownMB).toBeLessThan(mostMB);
});

test.each([
  [24, 256],
  [27, 1024],
])("a thread that counts large boxes of n = %i stays within its memory", (n, mostMB) => {
  const kernel = instantiate("boxes");
  kernels.push(kernel);
  const before = process.memoryUsage.rss();
  const catalog = catalogOf(n);
  const largestFirst = (a, b) => catalog.measuresOf(b).cells - catalog.measuresOf(a).cells;
  const pieces = SHARD.flatMap(catalog.piecesOf).sort(largestFirst);
  for (const piece of pieces.slice(0, 3)) sumBox(catalog.boxOf(piece), { kernel });
  const grownMB = (process.memoryUsage.rss() - before) / 2 ** 20;
  expect(grownMB).toBeGreaterThan(mostMB / 8);
  expect(THREAD_MB + grownMB).toBeLessThan(mostMB);
});
