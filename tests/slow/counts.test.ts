import { expect, test } from "vitest";
import { count, type MethodName } from "../../src/index.ts";
import { PUBLISHED_COUNTS } from "../../src/published.ts";
import { nqueens } from "../support/process.ts";

test.each<[MethodName, number]>([
  ["brute-force", 11],
  ["brute-force", 12],
  ["backtrack", 14],
  ["backtrack", 15],
  ["bitmask", 16],
  ["mirror", 16],
  ["mirror", 17],
])("%s gives the published count for n = %i", async (method, n) => {
  expect(await count(n, { method })).toBe(PUBLISHED_COUNTS[n]);
});

test.each([
  ["19", "4968057848"], // the first count past 32 bits
  ["20", "39029188884"],
])("nqueens %s prints %s", (n, total) => {
  expect(nqueens(n)).toMatchObject({ status: 0, stdout: `${total}\n` });
});

test.each([
  [19, "g12"],
  [20, "c17"],
])(
  "n = %i with %s blocked, and with a queen there, add up to the empty board",
  async (size, square) => {
    const [without, withQueen] = [
      await count({ size, blocked: [square] }),
      await count({ size, queens: [square] }),
    ];
    expect(without + withQueen).toBe(PUBLISHED_COUNTS[size]);
  },
);
