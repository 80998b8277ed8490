import { expect, test } from "vitest";
import { count } from "../../src/index.ts";
import { SLOW_CHUNK_SUMS } from "../support/chunk-sums.ts";

test.each(SLOW_CHUNK_SUMS)("n = %i, chunk %i, has the published sum", async (n, chunk, sum) => {
  expect(await count(n, { chunks: [chunk] })).toBe(sum);
});
