import fc from "fast-check";
import { expect, test } from "vitest";
import { fullBoard } from "../../../src/board/board.ts";
import { puzzleOf } from "../../../src/board/puzzle.ts";
import { split } from "../../../src/engines/split/index.ts";
import { layoutOf } from "../../../src/engines/split/pieces/layout.ts";
import { sumRowSets } from "../../../src/engines/split/sum.ts";
import { anyBoard, plainSolutions } from "../../support/boards.ts";
import { piecesOf, scheduleOf } from "../../support/plans.ts";
import { anyTuning } from "../../support/tunings.ts";

const rowSetOf = (columns) =>
  columns.reduce((rows, column, row) => rows + ((row + column + 1) % 2) * 2 ** row, 0);

test("a row set of a constrained board sums the solutions with those even rows, whatever the thresholds", async () => {
  await fc.assert(
    fc.asyncProperty(anyBoard(4, 11), anyTuning, async (board, tuning) => {
      const puzzle = puzzleOf(fullBoard(board));
      fc.pre(!puzzle.isEmpty);
      const pieces = piecesOf(scheduleOf(split, puzzle, { threads: 1 }));
      const found = plainSolutions(board).map(rowSetOf);
      const expected = pieces.map((rows) => BigInt(found.filter((other) => other === rows).length));
      expect(pieces).toEqual(expect.arrayContaining([...new Set(found)]));
      expect(sumRowSets(layoutOf(puzzle), pieces, { tuning })).toEqual(expected);
      expect(
        await Promise.all(pieces.map((rows) => split.numbering.recount(puzzle, rows))),
      ).toEqual(expected);
    }),
    { seed: 52, numRuns: 100 },
  );
});

test("the chunks of a constrained board hold the row sets of its plan", () => {
  fc.assert(
    fc.property(anyBoard(10, 15), (board) => {
      const puzzle = puzzleOf(fullBoard(board));
      const numbered = split.numbering.pieces(puzzle);
      const chunks = [...new Array(numbered.chunkCount).keys()];
      const pieces = piecesOf(scheduleOf(split, puzzle, { threads: 2 }));
      expect(chunks.flatMap(numbered.piecesOf)).toEqual(pieces);
      expect(piecesOf(scheduleOf(split, puzzle, { chunks, threads: 2 }))).toEqual(pieces);
      expect(pieces.every(numbered.isPiece)).toBe(true);
    }),
    { seed: 52, numRuns: 20 },
  );
});

test.each(["row", "column"])(
  "a board with a blocked %s costs next to nothing, and has no solution",
  async (line) => {
    const blocked = [...Array(20).keys()].map((at) => (line === "row" ? [7, at] : [at, 7]));
    const puzzle = puzzleOf(fullBoard({ size: 20, blocked }));
    expect(split.plan(puzzle).cost).toBeLessThan(1);
    const [job] = scheduleOf(split, puzzle, { threads: 1 }).jobs;
    expect(new Set(split.count(puzzle, job))).toEqual(new Set([0n]));
  },
);
