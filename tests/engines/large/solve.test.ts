import fc from "fast-check";
import { expect, test } from "vitest";
import { fullBoard } from "../../../src/board/board.ts";
import { remainderOf } from "../../../src/board/remainder.ts";
import { LocalSearch } from "../../../src/engines/large/local-search.ts";
import { check, count, solve } from "../../../src/index.ts";
import { anyBoard, plainSolutions, randomCompletion } from "../../support/boards.ts";

const isRight = (board, solution) => check([solution], { board }).passed;

test("a small board gets one of its solutions, or the proof that it has none", async () => {
  await fc.assert(
    fc.asyncProperty(anyBoard(1, 9), fc.nat(), async (board, seed) => {
      const [all, solved] = [plainSolutions(board), await solve(board, { seed })];
      if (all.length === 0) expect(solved).toEqual({ kind: "none" });
      else expect(all).toContainEqual(solved.solution);
    }),
    { seed: 52, numRuns: 200 },
  );
});

test("the local search alone finds only solutions, and proves only what is so", () => {
  fc.assert(
    fc.property(anyBoard(1, 9), fc.nat(), (board, seed) => {
      const remainder = remainderOf(fullBoard(board));
      fc.pre(remainder !== undefined);
      const [all, finding] = [
        plainSolutions(board),
        new LocalSearch(remainder, seed, 2e5).advance(),
      ];
      if (all.length > 0) expect(all).toContainEqual(finding);
      else expect([undefined, "none"]).toContain(finding);
    }),
    { seed: 52, numRuns: 100 },
  );
});

test.each([30, 64, 65, 120, 121, 5000, 100_000])(
  "the seed fixes the solution of n = %i",
  async (n) => {
    const [first, again, other] = await Promise.all([7, 7, 8].map((seed) => solve(n, { seed })));
    expect(isRight(n, first.solution)).toBe(true);
    expect(again).toEqual(first);
    expect(other).not.toEqual(first);
  },
);

test.each([60, 70, 100, 150, 900])(
  "random completions of n = 1000 with %i open rows are decided",
  async (open) => {
    for (let seed = 0; seed < 5; seed++) {
      const board = randomCompletion(1000, 1000 - open, seed);
      const { kind, solution } = await solve(board);
      expect(kind === "none" || isRight(board, solution)).toBe(true);
    }
  },
);

/** Three rows that have only the 3 × 3 board. No queen is forced, and each row can have a column. */
function withThreeQueens(size, isOpenElsewhere) {
  const squares = Array.from({ length: size ** 2 }, (_, at) => [Math.floor(at / size), at % size]);
  const isOpen = ([row, column]) => (row < 3 ? column < 3 : isOpenElsewhere(row, column));
  return { size, blocked: squares.filter((square) => !isOpen(square)) };
}

test("a proof by search takes 120 open rows", async () => {
  const board = withThreeQueens(120, (row, column) => (row + column) % 3 === 0);
  expect(await solve(board)).toEqual({ kind: "none" });
});

test("a search that can prove nothing gives up, or stops at its signal", async () => {
  const board = withThreeQueens(200, () => true);
  expect(await solve(board, { seconds: 0.05 })).toEqual({ kind: "unknown" });
  await expect(solve(board, { signal: AbortSignal.timeout(50) })).rejects.toThrow(/timeout/);
});

test("a blocked column is a proof at any size", async () => {
  const blocked = Array.from({ length: 3000 }, (_, row) => [row, 1234]);
  expect(await solve({ size: 3000, blocked })).toEqual({ kind: "none" });
});

test("a huge board with a few rows open is counted and checked", async () => {
  const size = 70_000;
  const { solution } = await solve(size);
  const queens = solution.flatMap((column, row) => (row % 2500 ? [[row, column]] : []));
  const board = { size, queens };
  const total = await count(board, { threads: 1 });
  expect(total).toBeGreaterThan(0n);
  const shards = [1, 2].map((index) => count(board, { shard: { index, of: 2 } }));
  expect((await Promise.all(shards)).reduce((a, b) => a + b)).toBe(total);
  expect(isRight(board, solution)).toBe(true);
  expect(isRight(board, solution.with(1, solution[2]).with(2, solution[1]))).toBe(false);
});

test("two rows that share their two open columns cost a few looks along them", () => {
  const size = 200_000;
  const closed = Array.from({ length: size }, (_, at) => at).filter((at) => at !== 7 && at !== 50);
  const board = { size, blocked: [3, 40].flatMap((row) => closed.map((column) => [row, column])) };
  const remainder = remainderOf(fullBoard(board));
  for (let seed = 0; seed < 10; seed++) {
    const solution = new LocalSearch(remainder, seed, 15 * size).advance();
    expect([solution?.[3], solution?.[40]].sort()).toEqual([50, 7]);
  }
});
