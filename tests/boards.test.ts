import fc from "fast-check";
import {
  count,
  estimate,
  InvalidInputError,
  solutions,
  squares,
  symmetry,
  validate,
} from "nqueens";
import { describe, expect, test } from "vitest";
import { PUBLISHED_COUNTS } from "../src/published.ts";
import {
  anyBoard,
  blockedBoard,
  completionBoard,
  isSolution,
  knightsSolution,
  plainSolutions,
} from "./support/boards.ts";
import { useDelays } from "./support/delays.ts";

const ENGINES = ["search", "split"] as const;
const NAUCK = { size: 8, queens: ["b4", "d5"] };
const upTo = (end) => Array.from({ length: end }, (_, index) => index);

describe("count", () => {
  test("agrees with plain backtracking on random boards, by either engine or by default", async () => {
    let solvable = 0;
    await fc.assert(
      fc.asyncProperty(anyBoard(1, 10), async (board) => {
        const expected = BigInt(plainSolutions(board).length);
        if (expected) solvable++;
        for (const method of [...ENGINES, undefined])
          expect(await count(board, { method })).toBe(expected);
      }),
      { seed: 52, numRuns: 400 },
    );
    expect(solvable).toBeGreaterThan(60);
  });

  test("is the same by both engines on larger boards", async () => {
    await fc.assert(
      fc.asyncProperty(anyBoard(11, 15), async (board) => {
        expect(await count(board, { method: "split" })).toBe(
          await count(board, { method: "search" }),
        );
      }),
      { seed: 52, numRuns: 40 },
    );
  });

  test("is the same by both engines on the widest boards that split takes", async () => {
    await fc.assert(
      fc.asyncProperty(
        fc.constantFrom(22, 28, 30),
        fc.shuffledSubarray(upTo(22), { maxLength: 15, minLength: 9 }),
        async (size, rows) => {
          const board = completionBoard(
            size,
            rows.map((row) => (row * 3 + 1) % size),
          );
          const searched = await count(board, { method: "search" });
          expect(searched).toBeGreaterThan(0n);
          expect(await count(board, { method: "split" })).toBe(searched);
        },
      ),
      { seed: 52, numRuns: 25 },
    );
  });

  test.each(ENGINES)(
    "by %s, over each square of a row, adds up to the empty board's",
    async (method) => {
      let total = 0n;
      for (const column of upTo(13))
        total += await count({ size: 13, queens: [[4, column]] }, { method });
      expect(total).toBe(PUBLISHED_COUNTS[13]);
    },
  );

  test.each(ENGINES)("by %s is the same on worker threads, and in shards", async (method) => {
    const board = method === "split" ? blockedBoard(17, 0.1) : blockedBoard(16, 0.15);
    const total = await count(board, { threads: 1 });
    expect(await count(board, { method, threads: 3 })).toBe(total);
    let sum = 0n;
    for (const index of [1, 2, 3]) sum += await count(board, { method, shard: { index, of: 3 } });
    expect(sum).toBe(total);
  });

  test("in shards keeps to its fixed rule, and says when the other engine looks faster", async () => {
    const notices = [];
    const options = { shard: { index: 1, of: 1 }, onNotice: (notice) => notices.push(notice) };
    expect(await count({ size: 28, blocked: upTo(28).map((row) => [row, 5]) }, options)).toBe(0n);
    expect(notices).toEqual([]);
    expect(await count({ size: 8, blocked: ["c3"] }, options)).toBe(88n);
    expect(notices).toEqual([
      expect.stringContaining("counted by split; --method search may be faster"),
    ]);
  });

  test("takes squares by name, and a queen given twice once", async () => {
    expect(await count(NAUCK)).toBe(2n);
    expect(await count({ size: 8, queens: ["B4", [4, 1], "d5"] })).toBe(2n);
  });

  test.each(ENGINES)("by %s finds one way to complete a whole solution", async (method) => {
    expect(await count(completionBoard(10, []), { method })).toBe(1n);
    expect(await count({ size: 0 }, { method })).toBe(1n);
  });

  test("takes the largest board, with the most open rows", async () => {
    const board = completionBoard(
      4096,
      upTo(64).map((row) => 1024 + 3 * row),
    );
    const kept = new Set(knightsSolution(4096).map((column, row) => `${row},${column}`));
    const columns = knightsSolution(4096).filter((_, row) => row >= 1024 && row < 1216);
    const blocked = upTo(192).flatMap((row) => columns.map((column) => [1024 + row, column]));
    expect(
      await count({ ...board, blocked: blocked.filter((square) => !kept.has(`${square}`)) }),
    ).toBe(1n);
  });

  test.each([
    [
      { size: 8, queens: ["a1", "c5", "h8"] },
      "the queens on a1 and h8 attack each other along a diagonal",
    ],
    [
      { size: 100, queens: ["aa3", "b3"] },
      "the queens on aa3 and b3 attack each other along a row",
    ],
    [{ size: 8, queens: ["c3"], blocked: ["c3"] }, "the queen on c3 stands on a blocked square"],
    [
      { size: 8, queens: ["a8"], diagonals: [{ direction: "rising", index: 0 }] },
      "the queen on a8 stands on an excluded diagonal",
    ],
  ])("of %j is 0, and says why", async (board, reason) => {
    const notices = [];
    expect(await count(board, { onNotice: (notice) => notices.push(notice) })).toBe(0n);
    expect(notices).toEqual([`no solution: ${reason}`]);
  });

  test.each(ENGINES)("by %s reports progress, and can be aborted", async (method) => {
    const stop = new AbortController();
    const onProgress = ({ done }) => done > 0 && stop.abort(`at ${done < 1 ? "part" : "all"}`);
    const counting = count(blockedBoard(21, 0.1), { method, onProgress, signal: stop.signal });
    await expect(counting).rejects.toBe("at part");
  });
});

test.each([
  [{ size: 5_000_001 }, {}, "a board's size must be a whole number from 0 to 5000000, got 5000001"],
  [
    { size: 31 },
    {},
    "n must be a whole number from 0 to 30, got 31. Use nqueens solve, or solve(), for one solution, and nqueens approx",
  ],
  [{ size: 66, queens: ["a1"] }, {}, "up to 64 rows without a given queen, and this one has 65"],
  [
    { size: 8, queen: ["a1"] },
    {},
    'a field of a board must be one of size, queens, blocked, diagonals, id, got "queen"',
  ],
  [{ size: 8, queens: ["i1"] }, {}, "i1 is off the 8 x 8 board, a1 to h8"],
  [
    { size: 8, blocked: [[0, 8]] },
    {},
    "the column of a blocked square must be a whole number from 0 to 7, got 8",
  ],
  [{ size: 8, queens: [0, 1] }, {}, "a queen must be [row, column] or a name"],
  [{ size: 8, diagonals: [{ direction: "rising", index: 15 }] }, {}, "from 0 to 14, got 15"],
  [NAUCK, { method: "bitmask" }, 'must be split or search, got "bitmask"'],
  [
    { size: 31, queens: ["a1"] },
    { method: "split" },
    "n for split must be a whole number from 0 to 30, got 31",
  ],
  [NAUCK, { method: "search", chunks: [4095] }, "a chunk of this board by search must be"],
])("%j with %j is refused", async (board, options, message) => {
  expect(() => validate(board, options)).toThrow(message);
  await expect(count(board, options)).rejects.toThrow(InvalidInputError);
});

test("a count that could never finish is refused, and can still be estimated", async () => {
  const board = { size: 40, queens: ["a1"] };
  for (const ask of [count, squares])
    await expect(ask(board)).rejects.toThrow(/could never finish.*nqueens solve.*nqueens approx/);
  await expect(count(30, { method: "search" })).rejects.toThrow("could never finish");
  useDelays({ sampling: 0 });
  const { lowSeconds, highSeconds } = await estimate(board);
  expect(lowSeconds).toBeGreaterThan(1e15);
  expect(highSeconds).toBeLessThan(Infinity);
});

test("only an empty board has symmetry classes", async () => {
  expect((await symmetry({ size: 8 })).unique).toBe(12n);
  await expect(symmetry(NAUCK)).rejects.toThrow("symmetry classes need an empty board");
});

describe("solutions", () => {
  test("are those of plain backtracking, in its order", () => {
    fc.assert(
      fc.property(anyBoard(1, 10), (board) => {
        expect([...solutions(board)]).toEqual(plainSolutions(board));
      }),
      { seed: 52, numRuns: 200 },
    );
    expect([...solutions(0)]).toEqual([[]]);
  });

  test("of a tight board come once each", async () => {
    let all = 0;
    for (const seed of upTo(6)) {
      const board = blockedBoard(30, 0.73, seed);
      const listed = [...solutions(board)];
      expect(listed.every(isSolution)).toBe(true);
      expect(new Set(listed.map(String)).size).toBe(listed.length);
      expect(BigInt(listed.length)).toBe(await count(board));
      all += listed.length;
    }
    expect(all).toBeGreaterThan(10);
  });

  test("begin on every empty board up to 64", () => {
    for (let n = 4; n <= 64; n++) {
      const [first] = solutions(n);
      expect(first).toHaveLength(n);
      expect(isSolution(first)).toBe(true);
    }
    expect(() => solutions(65)).toThrow(InvalidInputError);
  });

  test("of two boards can be taken in turns", () => {
    const [a, b] = [solutions(11), solutions(12)];
    let both = 0;
    while (!a.next().done && isSolution(b.next().value)) both++;
    expect([both, [...b].length]).toEqual([2680, 14200 - 2680]);
  });
});

describe.each([...ENGINES, undefined])("squares by %s", (method) => {
  function plainSquares(board) {
    const found = plainSolutions(board);
    const using = (row, column) =>
      BigInt(found.filter((columns) => columns[row] === column).length);
    return {
      total: BigInt(found.length),
      counts: upTo(board.size).map((row) => upTo(board.size).map((column) => using(row, column))),
    };
  }

  test.each(upTo(10))("of the empty board of %i are those of plain backtracking", async (size) => {
    expect(await squares(size, { method })).toEqual(plainSquares({ size }));
  });

  test("of random boards are too", async () => {
    await fc.assert(
      fc.asyncProperty(anyBoard(1, 9), async (board) => {
        expect(await squares(board, { method })).toEqual(plainSquares(board));
      }),
      { seed: 52, numRuns: 60 },
    );
  });

  test("add up to the count in each row and column, on worker threads", async () => {
    const { total, counts } = await squares(method === "search" ? 15 : 16, { method, threads: 2 });
    expect(total).toBe(PUBLISHED_COUNTS[counts.length]);
    for (const line of counts.keys()) {
      expect(counts[line].reduce((a, b) => a + b)).toBe(total);
      expect(counts.reduce((sum, row) => sum + row[line], 0n)).toBe(total);
    }
  });
});
