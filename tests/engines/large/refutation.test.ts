import fc from "fast-check";
import { expect, test } from "vitest";
import { fullBoard } from "../../../src/board/board.ts";
import { remainderOf } from "../../../src/board/remainder.ts";
import { matching } from "../../../src/engines/large/matching.ts";
import { refuting } from "../../../src/engines/large/refutation.ts";
import { Tries } from "../../../src/engines/large/tries.ts";
import { range } from "../../../src/engines/planning.ts";
import { solve } from "../../../src/index.ts";
import { anyBoard, blockedBoard, plainSolutions } from "../../support/boards.ts";

function finish(turns) {
  for (let taken = 1; ; taken++) {
    const { done, value } = turns.next();
    if (done) return { value, taken };
  }
}

const refute = (board, triesPerTurn) =>
  finish(refuting(remainderOf(fullBoard(board)), triesPerTurn));

function plainMatching(rows, squares) {
  const rowOfColumn = new Map();
  function give(row, seen) {
    for (const [, column] of squares.filter((square) => square[0] === row)) {
      if (seen.has(column)) continue;
      seen.add(column);
      if (!rowOfColumn.has(column) || give(rowOfColumn.get(column), seen))
        return rowOfColumn.set(column, row);
    }
  }
  return rows.every((row) => give(row, new Set()));
}

function plainRefutation({ rows, columns, isOpen }) {
  let squares = rows.flatMap((row, i) =>
    columns.flatMap((column, j) => (isOpen(i, j) ? [[row, column]] : [])),
  );
  const isAlone = (square, side) =>
    squares.every((other) => other === square || other[side] !== square[side]);
  for (;;) {
    const forced = squares.find((square) => isAlone(square, 0) || isAlone(square, 1));
    if (!forced) return !plainMatching(rows, squares);
    const [row, column] = forced;
    rows = rows.filter((other) => other !== row);
    squares = squares.filter(
      ([r, c]) => r !== row && c !== column && Math.abs(r - row) !== Math.abs(c - column),
    );
  }
}

function lacksDiagonals({ size, diagonals }) {
  const excluded = (way) =>
    new Set(diagonals.filter((d) => d.direction === way).map((d) => d.index));
  return ["rising", "falling"].some((way) => 2 * size - 1 - excluded(way).size < size);
}

const anyTightBoard = fc
  .tuple(fc.integer({ min: 1, max: 24 }), fc.integer({ min: 2, max: 7 }), fc.nat())
  .map(([size, openInRow, seed]) => blockedBoard(size, 1 - openInRow / size, seed));

test("a board is refuted exactly if its diagonals, or plain forcing and matching, refute it", () => {
  const verdicts = [];
  fc.assert(
    fc.property(fc.oneof(anyBoard(1, 9), anyTightBoard), fc.nat(50), (board, tries) => {
      const remainder = remainderOf(fullBoard(board));
      fc.pre(remainder?.rows.length > 0);
      const isRefuted = refute(board, tries + 1).value;
      expect(isRefuted).toBe(lacksDiagonals(fullBoard(board)) || plainRefutation(remainder));
      if (isRefuted && board.size < 12) expect(plainSolutions(board)).toEqual([]);
      verdicts.push(isRefuted);
    }),
    { seed: 52, numRuns: 500 },
  );
  expect(verdicts.filter(Boolean).length).toBeGreaterThan(100);
  expect(verdicts.filter((isRefuted) => !isRefuted).length).toBeGreaterThan(100);
});

test("rows are matched exactly if a plain search matches them", () => {
  const verdicts = new Set();
  fc.assert(
    fc.property(anyTightBoard, (board) => {
      const { rows, isOpen } = remainderOf(fullBoard(board));
      const lines = { rows: Int32Array.from(rows), columns: Int32Array.from(rows), isOpen };
      const squares = rows.flatMap((i) => rows.filter((j) => isOpen(i, j)).map((j) => [i, j]));
      const isMatched = finish(matching(lines, new Tries(1))).value;
      expect(isMatched).toBe(plainMatching(rows, squares));
      verdicts.add(isMatched);
    }),
    { seed: 52, numRuns: 500 },
  );
  expect(verdicts.size).toBe(2);
});

/** For some rows, the only columns that are open. */
const PLAINLY_IMPOSSIBLE = {
  "two rows in one column": { 3: [7], 40: [7] },
  "two rows on one diagonal": { 3: [7], 13: [17] },
  "three rows in two columns": { 0: [10, 20], 1: [10, 20], 2: [10, 20] },
  "a chain of forced queens": { 60: [0], 50: [0, 5], 40: [5, 9], 30: [9, 19] },
  "four rows in three columns, once a queen is forced": {
    9: [50],
    20: [1, 2, 50],
    27: [2, 3, 50],
    34: [1, 3],
    41: [1, 2, 3],
  },
};

function boardOf(size, openInRows, isTransposed) {
  const blocked = Object.entries(openInRows).flatMap(([row, open]) =>
    range(0, size)
      .filter((column) => !open.includes(column))
      .map((column) => (isTransposed ? [column, Number(row)] : [Number(row), column])),
  );
  return { size, blocked };
}

test.each(Object.entries(PLAINLY_IMPOSSIBLE))(
  "%s is a proof at any size, and so is the same in columns",
  async (_, openInRows) => {
    for (const isTransposed of [false, true]) {
      expect(await solve(boardOf(65, openInRows, isTransposed))).toEqual({ kind: "none" });
      // Each turn has as many tries as the board has blocked squares.
      const large = boardOf(20_000, openInRows, isTransposed);
      const { value, taken } = refute(large, large.blocked.length);
      expect(value).toBe(true);
      expect(taken).toBeLessThan(20);
    }
  },
);

test.each(["rising", "falling"])("too few %s diagonals are a proof at once", (direction) => {
  for (const size of [100_000, 100_001]) {
    const diagonals = range(0, size).map((half) => ({ direction, index: 2 * half }));
    expect(refute({ size, diagonals }, 1)).toEqual({ value: true, taken: 1 });
  }
  // The queens of 1 3 0 2 are on diagonals 1, 2, 4 and 5.
  const diagonals = [0, 3, 6].map((index) => ({ direction, index }));
  expect(refute({ size: 4, diagonals, queens: ["b4"] }, 1).value).toBe(false);
});
