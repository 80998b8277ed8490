import fc from "fast-check";
import { expect, test } from "vitest";
import { fullBoard } from "../../src/board/board.ts";
import { InvalidInputError } from "../../src/errors.ts";
import { parseBoard } from "../../src/formats/read-board.ts";
import { check } from "../../src/index.ts";
import { FIXTURES, fixture } from "./fixtures.ts";

const PIECES = [..."[]{}(),;:=\"'/.#*$%-Qxan019 \n\r\0\u001b😀", "", "9".repeat(400), "letting"];

const edits = fc.array(
  fc.record({ at: fc.nat(), removed: fc.nat(3), added: fc.constantFrom(...PIECES) }),
  { minLength: 1, maxLength: 4 },
);

function expectBoardOrClearError(text: string): void {
  const readers = [
    () => {
      const board = parseBoard(text);
      expect(fullBoard(board)).toEqual(board);
    },
    () => check(text, {}),
  ];
  for (const read of readers) {
    try {
      read();
    } catch (error) {
      if (!(error instanceof InvalidInputError)) throw error;
      expect(error.message).toMatch(/^(line \d+: |the file is )\P{Cc}{1,250}$/u);
    }
  }
}

test.each(Object.keys(FIXTURES))("mutations of %s give a board or a clear error", (name) => {
  const clean = fixture(name);
  const isHandled = fc.property(edits, (list) => {
    let text = clean;
    for (const { at, removed, added } of list) {
      const index = at % (text.length + 1);
      text = text.slice(0, index) + added + text.slice(index + removed);
    }
    expectBoardOrClearError(text);
  });
  fc.assert(isHandled, { seed: 1, numRuns: 500 });
});

// A pattern that backtracks would need minutes for lines of this length.
test.each([
  " ",
  "1",
  "1 ",
  ",",
  ", ",
  "[",
  ".",
  "a",
  "Q",
  "/",
  '"',
  "#",
  "_",
  "+",
  "q1=",
  "row 1",
  "1: ",
])(
  "a huge run of %j ends",
  (piece) => {
    for (const start of ["", "1", "[1", "a1", "8/", ".", "n = ", '{"n":', '["', "1   ", "+-"]) {
      expectBoardOrClearError(`${start}${piece.repeat(200_000)}!`);
    }
  },
  20_000,
);
