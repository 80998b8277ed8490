import fc from "fast-check";
import { expect, test } from "vitest";
import { fullBoard } from "../../../src/board/board.ts";
import { findClashes } from "../../../src/board/clashes.ts";
import { emptyPuzzle, puzzleOf } from "../../../src/board/puzzle.ts";
import { readSubject } from "../../../src/engines/index.ts";
import { search } from "../../../src/engines/search/index.ts";
import { cutOf } from "../../../src/engines/search/pieces/cut.ts";
import { Searcher } from "../../../src/engines/search/searcher.ts";
import { readJob, writeJob } from "../../../src/queue/messages.ts";
import { anyBoard, blockedBoard } from "../../support/boards.ts";
import { scheduleOf } from "../../support/plans.ts";

const anyPuzzle = anyBoard(4, 11).map((board) => puzzleOf(fullBoard(board)));

test("a piece's number reads the columns of the first rows, on an empty board", () => {
  const { digits, pieces, piecesPerChunk } = cutOf(emptyPuzzle(8));
  expect([digits.map(({ row }) => row), pieces, piecesPerChunk]).toEqual([[0, 1], 64, 1]);
  expect(search.count(emptyPuzzle(8), { pieces: [0o04, 0o15, 0o11] })).toEqual([1n, 2n, 0n]);
});

test("any pieces, in any order, have the sums of plain backtracking", async () => {
  let solutions = 0n;
  const anyRuns = fc.array(fc.tuple(fc.noBias(fc.nat()), fc.nat(300)), { maxLength: 4 });
  await fc.assert(
    fc.asyncProperty(anyPuzzle, anyRuns, async (puzzle, runs) => {
      const pieces = runs.flatMap(([first, length]) =>
        Array.from({ length }, (_, offset) => (first + offset) % cutOf(puzzle).pieces),
      );
      const sums = search.count(puzzle, { pieces: pieces });
      expect(sums).toEqual(
        await Promise.all(pieces.map((piece) => search.numbering.recount(puzzle, piece))),
      );
      solutions += sums.reduce((a, b) => a + b, 0n);
    }),
    { seed: 52, numRuns: 100 },
  );
  expect(solutions).toBeGreaterThan(100n);
});

test.each([1, 64])("the jobs for %i threads hold each piece that is left once", (threads) => {
  const puzzle = puzzleOf(fullBoard(blockedBoard(19, 0.2)));
  const numbered = search.numbering.pieces(puzzle);
  const chunks = [0, 1, 7, numbered.chunkCount - 1];
  const isDone = (piece) => piece % 5 === 0;
  const planned = (options) =>
    [...scheduleOf(search, puzzle, { threads, ...options }).jobs]
      .flatMap(({ pieces }) => pieces)
      .sort((a, b) => a - b);
  expect(planned({})).toEqual([...new Array(cutOf(puzzle).pieces).keys()]);
  expect(planned({ chunks, isDone })).toEqual(
    chunks.flatMap(numbered.piecesOf).filter((piece) => !isDone(piece)),
  );
});

test("the jobs of the largest cut fit the queue, however short the search", () => {
  const subject = { n: 24, board: new Array(24).fill("3").join("."), method: "search" };
  const { puzzle } = readSubject(subject);
  expect(cutOf(puzzle).pieces).toBe(2 ** 20);
  for (const job of scheduleOf(search, puzzle, { threads: 1 }).jobs) {
    expect(readJob(writeJob(subject, job))).toBeTypeOf("object");
  }
});

test("merged jobs hold each solution once", () => {
  const puzzle = emptyPuzzle(14);
  const jobs = [...scheduleOf(search, puzzle, { threads: 64, mayMerge: true }).jobs];
  expect(jobs.length).toBeGreaterThan(3);
  expect(jobs.reduce((sum, job) => sum + search.count(puzzle, job)[0], 0n)).toBe(365596n);
});

test("in a long search, pieces whose queens clash make no job of their own", () => {
  const puzzle = emptyPuzzle(24);
  const { jobs } = scheduleOf(search, puzzle, { threads: 2 });
  const queensOf = (piece) =>
    [3, 2, 1, 0].map((digit, row) => [row, Math.floor(piece / 24 ** digit) % 24]);
  const first = Array.from({ length: 50 }, () => jobs.next().value);
  const isReal = (piece) => findClashes(queensOf(piece), 24).length === 0;
  expect(first.every(({ pieces }) => pieces.some(isReal))).toBe(true);
  expect(first.flatMap(({ pieces }) => pieces).every(isReal)).toBe(false);
});

test("random paths estimate the nodes of a search", () => {
  const searcher = new Searcher(puzzleOf(fullBoard(blockedBoard(15, 0.3))));
  searcher.visitAll([], () => {});
  expect(searcher.estimateNodes([], 50_000, 52) / searcher.nodes).toBeCloseTo(1, 1);
});

test("a shuffled search finds the same solutions in another order", () => {
  const searcher = new Searcher(emptyPuzzle(9));
  function list() {
    const found = [];
    searcher.visitAll([], (bytes, first) => found.push(bytes.slice(first, first + 9).join()));
    return found;
  }
  const plain = list();
  searcher.shuffle(1);
  const shuffled = list();
  expect(shuffled).not.toEqual(plain);
  expect(shuffled.sort()).toEqual(plain.sort());
});
