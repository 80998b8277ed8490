import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  type CountOptions,
  count,
  InvalidInputError,
  METHOD_NAMES,
  totalNQueens,
  validate,
} from "../src/index.ts";
import { PUBLISHED_COUNTS } from "../src/published.ts";

const upTo = (last: number) => Array.from({ length: last + 1 }, (_, n) => n);

describe("totalNQueens", () => {
  test.each(upTo(14))("gives the published count for n = %i", (n) => {
    expect(totalNQueens(n)).toBe(Number(PUBLISHED_COUNTS[n]));
  });

  test.each([26, 30, 1000])("points to count for n = %i", (n) => {
    expect(() => totalNQueens(n)).toThrow(RangeError);
    expect(() => totalNQueens(n)).toThrow(new RegExp(`got ${n}: .*use count`));
  });

  test.each([-1, 2.5, Number.NaN, "8", 8n, null, undefined])("refuses %o", (n) => {
    expect(() => totalNQueens(n as number)).toThrow(InvalidInputError);
  });
});

describe("count", () => {
  test.each(METHOD_NAMES)("by %s gives the published counts", async (method) => {
    for (const n of upTo(method === "brute-force" ? 10 : 12)) {
      expect(await count(n, { method }), `n = ${n}`).toBe(PUBLISHED_COUNTS[n]);
    }
  });

  test.each([1, 2, 5])("gives the same total on %i threads", async (threads) => {
    expect(await count(16, { threads })).toBe(14772512n);
  });

  test("shards add up to the count, each as the sum of its chunks", async () => {
    const anyCut = [fc.integer({ min: 0, max: 13 }), fc.integer({ min: 1, max: 7 })] as const;
    const property = fc.asyncProperty(...anyCut, async (n, of) => {
      let total = 0n;
      for (let index = 1; index <= of; index++) {
        const sum = await count(n, { shard: { index, of } });
        const chunks = upTo(2 ** Math.min(n, 12) - 1).filter((chunk) => chunk % of === index - 1);
        expect(sum).toBe(chunks.length === 0 ? 0n : await count(n, { chunks }));
        total += sum;
      }
      expect(total).toBe(PUBLISHED_COUNTS[n]);
    });
    await fc.assert(property, { seed: 170, numRuns: 20 });
  });

  test("chunks count once each, in any order", async () => {
    const chunks = upTo(255);
    expect(await count(8, { chunks: [...chunks.toReversed(), ...chunks] })).toBe(92n);
  });

  test.each<[unknown, unknown, string]>([
    [31, {}, "n must be a whole number from 0 to 30, got 31"],
    [-1, {}, "got -1"],
    [1.5, {}, "got 1.5"],
    ["8", {}, 'got "8"'],
    [8n, {}, "got 8n"],
    [15, { method: "brute-force" }, "n for brute-force must be a whole number from 0 to 14"],
    [8, { method: "toString" }, 'mirror, search, split, boxes, got "toString"'],
    [8, { threads: 0 }, "threads must be a whole number from 1 to 1024, got 0"],
    [8, { thread: 2 }, 'got "thread"'],
    [8, null, "options must be an object, got null"],
    [8, { chunks: [256] }, "a chunk of n = 8 must be a whole number from 0 to 255, got 256"],
    [8, { chunks: [] }, "got an empty array"],
    [8, { chunks: [1], method: "mirror" }, 'must be boxes, split or search, got "mirror"'],
    [8, { chunks: [1], shard: { index: 1, of: 2 } }, "not both"],
    [8, { shard: { index: 0, of: 2 } }, "from 1 to 2, got 0"],
    [8, { shard: { index: 3, of: 2 } }, "from 1 to 2, got 3"],
    [8, { shard: "1/2" }, "shard must be an object"],
    [8, { signal: new AbortController() }, "signal must be an AbortSignal"],
    [8, { onProgress: true }, "onProgress must be a function"],
  ])("refuses %o with %o", async (n, options, message) => {
    const counting = count(n as number, options as CountOptions);
    await expect(counting).rejects.toThrow(InvalidInputError);
    await expect(counting).rejects.toThrow(message);
    expect(() => validate(n, options)).toThrow(message);
  });
});
