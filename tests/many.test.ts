import fc from "fast-check";
import { answerEach, check, count, InvalidInputError, solutions, solve, symmetry } from "nqueens";
import { describe, expect, test } from "vitest";
import { anyBoard, blockedBoard, isSolution, plainSolutions } from "./support/boards.ts";
import { runModule } from "./support/process.ts";

async function all(answers) {
  const list = [];
  for await (const answer of answers) list.push(answer);
  return list;
}

/** Enough work for the threads to start. */
const twelves = (length) =>
  Array.from({ length }, (_, id) => ({ id, ...blockedBoard(12, 0.2, id) }));

/** `solve` neither solves nor refutes it. */
const UNDECIDED = {
  size: 100,
  diagonals: Array.from({ length: 99 }, (_, at) => ({ direction: "rising", index: 2 * at + 1 })),
};

describe("answerEach", () => {
  test("counts random boards as plain backtracking does, in their order", async () => {
    const boards = fc.sample(anyBoard(1, 9), { seed: 24, numRuns: 300 });
    const expected = boards.map((board) => ({
      n: board.size,
      count: BigInt(plainSolutions(board).length),
    }));
    expect(await all(answerEach(boards))).toEqual(expected);
  });

  test.each([1, 2])(
    "with a large and a bad board among small ones, on %i threads",
    async (threads) => {
      const small = twelves(500);
      const expected = [];
      for (const board of small)
        expected.push({ id: board.id, n: 12, count: await count(board, { method: "search" }) });
      const boards = small.toSpliced(300, 0, { id: "large", size: 19 }, '{"id":"bad","size":-1}');
      expect(await all(answerEach(boards, { threads }))).toEqual(
        expected.toSpliced(
          300,
          0,
          { id: "large", n: 19, count: 4_968_057_848n },
          { id: "bad", line: 302, error: expect.stringContaining("got -1") },
        ),
      );
    },
  );

  test("solves each board as solve does with that seed", async () => {
    const boards = [...twelves(600), { size: 3 }, { size: 2000 }];
    const answers = await all(answerEach(boards, { question: "solve", seed: 5 }));
    for (const [at, board] of boards.entries())
      expect(answers[at]).toEqual({
        id: board.id,
        n: board.size,
        ...(await solve(board, { seed: 5 })),
      });
  });

  test.each([1, 2])("gives up on a hard board and goes on, on %i threads", async (threads) => {
    const boards = [UNDECIDED, 3, UNDECIDED, 1];
    const answers = await all(answerEach(boards, { question: "solve", seconds: 0.1, threads }));
    expect(answers.map(({ kind }) => kind)).toEqual(["unknown", "none", "unknown", "solution"]);
  });

  test("goes on when long solutions have waited behind a hard board", async () => {
    const boards = [UNDECIDED, ...Array(9).fill(250_000)];
    const answers = await all(answerEach(boards, { question: "solve", seconds: 2, threads: 2 }));
    expect(answers.map(({ n }) => n)).toEqual([100, ...boards.slice(1)]);
  });

  test("approximates: exactly if it can", async () => {
    const [small, large] = await all(
      answerEach([8, 40], { question: "approximate", seconds: 0.3 }),
    );
    expect(small).toEqual({ n: 8, kind: "exact", count: 92n });
    expect(large).toMatchObject({ n: 40, kind: "range" });
  });

  test.each([
    [{ id: 7, size: 8, blocked: () => [] }, { id: 7 }, "blocked must be an array"],
    [{ size: 8, id: [1] }, {}, "an id must be"],
    ['{"id": 9007199254740993, "size": 8}', {}, "an id must be"],
    [
      '{"id": 1, "size": 8, "blocked": ["a1"],\r"blocked": []}',
      { id: 1 },
      "blocked is given twice",
    ],
    ['{"size": 4}{"size": 5}', {}, "one whole JSON value"],
    ['{"size": 8, "block": ["a1"]}', {}, 'got "block"'],
    ['{"size": 8', {}, "one whole JSON value"],
    [null, {}, "got null"],
    [{ id: "wide", size: 31 }, { id: "wide" }, "from 0 to 30"],
  ])("names the fault of %j, and goes on", async (board, id, cause) => {
    expect(await all(answerEach([" ", board, 4]))).toEqual([
      { ...id, line: 2, error: expect.stringContaining(cause) },
      { n: 4, count: 2n },
    ]);
  });

  test("takes each board as it is when it is given", async () => {
    function* reusing() {
      const board = { size: 4 };
      for (; board.size <= 6; board.size++) yield board;
    }
    expect((await all(answerEach(reusing()))).map(({ count }) => count)).toEqual([2n, 10n, 4n]);
  });

  test("reads only a little ahead, and lets go of an endless list", async () => {
    let [given, isClosed] = [0, false];
    function* endless() {
      try {
        for (; ; given++) yield 6;
      } finally {
        isClosed = true;
      }
    }
    let answered = 0;
    for await (const _ of answerEach(endless(), { threads: 1 })) {
      expect(given - answered).toBeLessThan(3000);
      if (++answered === 10_000) break;
    }
    await expect.poll(() => isClosed).toBe(true);
  });

  test.each([
    ["long", () => `4${" ".repeat(1e6)}`, 10],
    [
      "slow to make",
      () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 25) && 4,
      100,
    ],
  ])("answers before it has read many boards that are %s", async (_, make, most) => {
    let given = 0;
    function* boards() {
      for (; given < most; given++) yield make();
    }
    const answers = answerEach(boards(), { threads: 1 });
    expect((await answers.next()).value).toEqual({ n: 4, count: 2n });
    expect(given).toBeLessThan(most);
    await answers.return();
  });

  test("ends its threads for its signal, even if no more answers are asked for", () => {
    const program = `
      import { answerEach } from "nqueens";
      const controller = new AbortController();
      const answers = answerEach([16, 16, 16], { signal: controller.signal });
      console.log((await answers.next()).value.n);
      controller.abort();`;
    expect(runModule(program)).toBe("16\n");
  });

  test("answers the boards before a failure of the list, and then rejects", async () => {
    async function* failing() {
      yield 4;
      throw new Error("no more");
    }
    const answers = answerEach(failing());
    expect((await answers.next()).value).toEqual({ n: 4, count: 2n });
    await expect(answers.next()).rejects.toThrow("no more");
  });

  test.each([
    [
      "a board",
      async function* () {
        yield await new Promise(() => {});
      },
    ],
    ["a large count", () => [24]],
  ])("stops for its signal while it waits for %s", async (_, boards) => {
    const signal = AbortSignal.timeout(200);
    await expect(all(answerEach(boards(), { signal }))).rejects.toMatchObject({
      name: "TimeoutError",
    });
  });

  test.each([
    [8, {}],
    ['{"size": 8}', {}],
    [[8], { question: "list" }],
    [[8], { method: "split" }],
    [[8], { seconds: 1 }],
  ])("refuses %j with %j", async (boards, options) => {
    await expect(all(answerEach(boards, options))).rejects.toThrow(InvalidInputError);
  });
});

describe("solutions with unique", () => {
  const turned = (columns) => columns.map((_, row) => columns.length - 1 - columns.indexOf(row));
  function classOf(columns) {
    const images = [columns, columns.toReversed()];
    for (let at = 0; at < 6; at++) images.push(turned(images[at]));
    return images.map(String).sort()[0];
  }

  test.each([0, 1, 2, 4, 5, 6, 8, 12, 13])("has each class of n = %i once", async (n) => {
    const found = [...solutions(n, { unique: true })];
    expect(found.every(isSolution)).toBe(true);
    expect(new Set(found.map(classOf)).size).toBe(found.length);
    expect(BigInt(found.length)).toBe((await symmetry(n)).unique);
  });

  test("soon has one of every large board", () => {
    for (let n = 14; n <= 64; n++)
      expect(solutions(n, { unique: true }).next().value).toHaveLength(n);
  });

  test("refuses a board that is not empty", () => {
    expect(() => solutions({ size: 8, blocked: ["a1"] }, { unique: true })).toThrow("empty board");
  });
});

test("check counts each faulty board's attacking pairs, also through a queen between them", () => {
  const anyColumns = fc.array(fc.nat(7), { minLength: 8, maxLength: 8 });
  fc.assert(
    fc.property(anyColumns, (columns) => {
      const pairs = columns.flatMap((a, row) =>
        columns.slice(row + 1).filter((b, gap) => a === b || Math.abs(a - b) === gap + 1),
      );
      const { faulty } = check([columns], { board: 8, format: "columns-0" });
      expect(faulty[0]?.attackingPairs ?? 0).toBe(pairs.length);
    }),
    { seed: 24 },
  );
});
