// The one runner, with other tasks than a count and other engines than ours.

import { readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { runTask } from "../../src/api/count.ts";
import { fullBoard } from "../../src/board/board.ts";
import { emptyPuzzle, puzzleOf } from "../../src/board/puzzle.ts";
import { engineForParts } from "../../src/engines/choice.ts";
import { METHODS, SQUARE_ENGINES } from "../../src/engines/index.ts";
import { evenPieces, planOf } from "../../src/engines/planning.ts";
import { turns } from "../../src/engines/turns.ts";
import { count, squares } from "../../src/index.ts";
import { run } from "../../src/run/runner.ts";
import { Ledger, MAX_PIECE_SUM } from "../../src/work/ledger.ts";
import { planned } from "../../src/work/work.ts";
import { blockedBoard } from "../support/boards.ts";
import { checkpointOf, linesOf, scratch } from "../support/checkpoints.ts";
import { useDelays } from "../support/delays.ts";
import { eventually, nqueens, startNqueens } from "../support/process.ts";

const { numbering } = METHODS.split;

/** Asynchronous, with jobs and costs of its own, and no code of the kernel's. */
const plainCounter = {
  name: "plain",
  numbering,
  plan(puzzle) {
    const { chunkCount, piecesOf } = numbering.pieces(puzzle);
    return planOf(
      Array.from({ length: chunkCount }, (_, chunk) => piecesOf(chunk)),
      1e-9,
    );
  },
  count: (puzzle, { pieces }) =>
    Promise.all(pieces.map((piece) => numbering.recount(puzzle, piece))),
};

test("another engine resumes a checkpoint, and leaves one that ours reads", async () => {
  const checkpoint = await checkpointOf(11, { shard: { index: 1, of: 2 } });
  const shares = [];
  const task = planned(emptyPuzzle(11), plainCounter);
  expect(await runTask(task, { checkpoint, onProgress: ({ done }) => shares.push(done) })).toEqual([
    2680n,
  ]);
  expect(shares[0]).toBeGreaterThan(0.1);
  expect(nqueens("merge", checkpoint).stdout).toBe("2680\n");
});

describe.each([
  ["turns", turns, 13],
  ["squares by search", SQUARE_ENGINES.search, 9],
  ["squares by split", SQUARE_ENGINES.split, 9],
])("%s", (_, engine, n) => {
  test("stopped and resumed, has the sums of one run", async () => {
    const task = planned(emptyPuzzle(n), engine);
    const checkpoint = scratch();
    const stop = new AbortController();
    const onProgress = ({ done }) => done > 0.3 && stop.abort("stopped");
    await expect(runTask(task, { checkpoint, signal: stop.signal, onProgress }, true)).rejects.toBe(
      "stopped",
    );
    const shares = [];
    const resumed = await runTask(
      task,
      { checkpoint, onProgress: ({ done }) => shares.push(done) },
      true,
    );
    expect(resumed).toEqual(await run(task, { isByChunk: true }));
    expect(shares[0]).toBeGreaterThan(0.3);
    expect(nqueens("merge", checkpoint)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("not of a count"),
    });
  });
});

test("the parts of a square by split add up to its count", async () => {
  const board = blockedBoard(20, 0.5);
  const square = [0, 1, 2, 3, 4, 5].find(
    (column) => !board.blocked.some((other) => `${other}` === `0,${column}`),
  );
  const sums = SQUARE_ENGINES.split.count(puzzleOf(fullBoard(board)), {
    pieces: [2 * square, 2 * square + 1],
  });
  expect(sums.filter(Boolean).length).toBeGreaterThan(1);
  expect(sums.reduce((a, b) => a + b)).toBe(await count({ ...board, queens: [[0, square]] }));
});

test("squares saves itself, resumes, and tidies up", async () => {
  const home = dirname(scratch());
  useDelays({ worthSaving: 0, autosave: 0 });
  vi.stubEnv("XDG_STATE_HOME", home);
  const args = ["squares", "15", "--method", "search", "--json"];
  const stopped = startNqueens(args);
  const file = join(home, "nqueens/squares-search-15-whole.ckpt");
  await eventually(() => expect(linesOf(file).length).toBeGreaterThan(1));
  await stopped.kill("SIGINT");
  const { stdout, stderr } = await startNqueens(args).ended;
  expect(stderr).toContain("resuming");
  expect(JSON.parse(stdout).counts).toEqual(
    (await squares(15)).counts.map((row) => row.map(String)),
  );
  expect(readdirSync(join(home, "nqueens"))).toEqual([]);
});

test("a ledger tells apart more machines than 16 bits can number", () => {
  const machines = 70_000;
  const ledger = new Ledger(evenPieces(1, machines));
  for (let piece = 0; piece < machines; piece++)
    ledger.enter({ pieces: [piece], sums: [1n], seconds: 0, origin: `${piece}` }, String);
  const groups = [...ledger.piecesByOrigin(0)];
  expect(groups.filter(([origin, pieces]) => origin === `${pieces}`)).toHaveLength(machines);
});

test("totals are exact past 64 bits, and a piece's sum that is not is refused", async () => {
  const puzzle = emptyPuzzle(4);
  const giving = (sum) =>
    planned(puzzle, { ...plainCounter, count: (_, { pieces }) => pieces.map(() => sum) });
  const ledger = new Ledger(numbering.pieces(puzzle));
  const [total] = await run(giving(MAX_PIECE_SUM), { store: { ledger, append() {} } });
  expect(ledger.size).toBeGreaterThan(1);
  expect([total, ledger.sumOfChunks(undefined)]).toEqual(
    new Array(2).fill(BigInt(ledger.size) * (2n ** 64n - 2n)),
  );
  await expect(runTask(giving(2n ** 64n - 1n), { checkpoint: scratch() })).rejects.toThrow(
    "cannot be 18446744073709551615",
  );
});

test.each([
  [12, "split"],
  [13, "search"],
])("with %i of 36 squares blocked, the parts are counted by %s", (blocks, engine) => {
  const blocked = Array.from({ length: blocks }, (_, at) => [
    at % 6,
    (at + Math.floor(at / 6)) % 6,
  ]);
  expect(engineForParts(puzzleOf(fullBoard({ size: 6, blocked })))).toBe(engine);
});
