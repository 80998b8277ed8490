import fc from "fast-check";
import { expect, test } from "vitest";
import { recountPiece } from "../../../src/audit/recount.ts";
import { fullBoard } from "../../../src/board/board.ts";
import { puzzleOf } from "../../../src/board/puzzle.ts";
import { split } from "../../../src/methods/split/index.ts";
import { layoutOf } from "../../../src/methods/split/layout.ts";
import { sumRowSets } from "../../../src/methods/split/sum.ts";
import { anyBoard, plainSolutions } from "../../support/boards.ts";
import { anyTuning } from "../../support/tunings.ts";

const piecesOf = ({ jobs }) => [...jobs].flatMap(({ pieces }) => pieces).sort((a, b) => a - b);
const rowSetOf = (columns) =>
  columns.reduce((rows, column, row) => rows + ((row + column + 1) % 2) * 2 ** row, 0);

test("a row set of a constrained board sums the solutions with those even rows, whatever the thresholds", () => {
  fc.assert(
    fc.property(anyBoard(4, 11), anyTuning, (board, tuning) => {
      const puzzle = puzzleOf(fullBoard(board));
      fc.pre(!puzzle.isEmpty);
      const pieces = piecesOf(split.plan(puzzle, { threads: 1 }));
      const found = plainSolutions(board).map(rowSetOf);
      const expected = pieces.map((rows) => BigInt(found.filter((other) => other === rows).length));
      expect(pieces).toEqual(expect.arrayContaining([...new Set(found)]));
      expect(sumRowSets(layoutOf(puzzle), pieces, tuning)).toEqual(expected);
      expect(pieces.map((rows) => recountPiece(puzzle, "split", rows))).toEqual(expected);
    }),
    { seed: 52, numRuns: 100 },
  );
});

test("the chunks of a constrained board hold the row sets of its plan", () => {
  fc.assert(
    fc.property(anyBoard(10, 15), (board) => {
      const puzzle = puzzleOf(fullBoard(board));
      const space = split.pieces(puzzle);
      const chunks = [...new Array(space.chunkCount).keys()];
      const pieces = piecesOf(split.plan(puzzle, { threads: 2 }));
      expect(chunks.flatMap(space.piecesOf)).toEqual(pieces);
      expect(piecesOf(split.plan(puzzle, { chunks, threads: 2 }))).toEqual(pieces);
      expect(pieces.every(space.isPiece)).toBe(true);
    }),
    { seed: 52, numRuns: 20 },
  );
});
