import fc from "fast-check";
import { expect, test } from "vitest";
import { fullBoard } from "../../src/board/board.ts";
import { puzzleOf } from "../../src/board/puzzle.ts";
import { decodePuzzle, encodePuzzle } from "../../src/board/puzzle-code.ts";
import { anyBoard } from "../support/boards.ts";

test("a code has each row's given queen, or its open squares among the open columns", () => {
  expect(encodePuzzle(puzzleOf(fullBoard({ size: 4, queens: ["b4"], blocked: ["a2"] })))).toBe(
    "q1.4.2.7",
  );
  expect(encodePuzzle(puzzleOf(fullBoard({ size: 4 })))).toBe("empty");
});

test("a puzzle comes back from its code", () => {
  fc.assert(
    fc.property(anyBoard(1, 64), (board) => {
      const puzzle = puzzleOf(fullBoard(board));
      const code = encodePuzzle(puzzle);
      encodePuzzle(puzzleOf(fullBoard({ size: 99, queens: ["a1", "a2"] }))); // so that it is not the last
      expect(decodePuzzle(board.size, code)).toEqual(puzzle);
    }),
    { seed: 52, numRuns: 40 },
  );
});

test.each(["", "q1.4.2", "q1.q1.2.3", "q4.4.2.7", "q1.8.2.7", "q01.4.2.7", "f.f.f.f", "q1.4.2.7."])(
  "%j is no code of n = 4",
  (code) => expect(decodePuzzle(4, code)).toBeUndefined(),
);
