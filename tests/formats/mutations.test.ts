import { isDeepStrictEqual } from "node:util";
import fc from "fast-check";
import { expect, test } from "vitest";
import { type FullBoard, fullBoard } from "../../src/board/board.ts";
import { InvalidInputError } from "../../src/errors.ts";
import { parseBoard } from "../../src/formats/read-board.ts";
import { check, squareName } from "../../src/index.ts";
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

/** Each way to write a board has its own reader here, which takes only that way and drops nothing. */
const STRICT = {
  names: {
    write: (squares) => squares.map((square) => squareName(square, 8)).join("\n"),
    read: (text) => ({
      queens: (text.match(/[^\s,;]+/g) ?? []).map((name) => name.replace(/^Q(?=[a-z])/, "")),
    }),
  },
  pairs: {
    write: (squares) => `0,0\n${squares.join("\n")}`,
    read(text) {
      const numbers = text.match(/[^\s,;]+/g).map(Number);
      const base = numbers.includes(0) ? 0 : 1;
      const pairs = numbers.flatMap((row, at) => (at % 2 ? [] : [[row, numbers[at + 1]]]));
      return { queens: pairs.map((pair) => pair.map((number) => number - base)) };
    },
  },
  grid: gridWith(" ", "."),
  sheet: gridWith(",", ""),
};

function gridWith(separator: string, open: string) {
  const lines = [...Array(8).keys()];
  const cellOf = (squares, square) => "Qx×"[squares.map(String).indexOf(`${square}`)] ?? open;
  return {
    write: (squares) =>
      lines
        .map((row) => lines.map((column) => cellOf(squares, [row, column])).join(separator))
        .join("\n"),
    read(text) {
      const rows = text.split("\n").filter((row) => row.trim());
      const cells = rows.map((row) =>
        open
          ? [...row.replace(/[\s,;\d]/g, "")]
          : row
              .replace(/[ ;]/g, "")
              .split(",")
              .flatMap((cell) => (cell ? [...cell] : "")),
      );
      const where = (signs) =>
        cells.flatMap((row, at) =>
          row.flatMap((cell, column) => (cell && signs.includes(cell) ? [[at, column]] : [])),
        );
      expect(cells.flat().join("")).toMatch(/^[.Qx×]*$/);
      return { queens: where("Q"), blocked: where("x×") };
    },
  };
}

const setsOf = ({ size, queens, blocked }) => [
  size,
  ...[queens, blocked].map((list) => new Set(list.map(String))),
];

test.each(Object.keys(STRICT))("damage to %s never changes what the rest of it means", (way) => {
  const { write, read } = STRICT[way];
  const squares = fc.uniqueArray(fc.tuple(fc.nat(7), fc.nat(7)), {
    minLength: 3,
    maxLength: 3,
    selector: String,
  });
  const added = fc.constantFrom("", ..."Qx×b37?@!,; \n");
  let accepted = 0;
  const isFaithful = fc.property(
    squares,
    fc.nat(),
    fc.nat(2),
    added,
    (list, at, removed, piece) => {
      const clean = write(list);
      const index = at % clean.length;
      const text = clean.slice(0, index) + piece + clean.slice(index + removed);
      let board: FullBoard;
      try {
        board = parseBoard(text, { size: 8 });
      } catch (error) {
        expect(error).toBeInstanceOf(InvalidInputError);
        return;
      }
      accepted++;
      if (isDeepStrictEqual(setsOf(board), setsOf(parseBoard(clean, { size: 8 })))) return;
      expect(setsOf(board), text).toEqual(
        setsOf(fullBoard({ size: 8, ...read(text.replace(/^[\s,;]*8[\s,;]*\n/, "")) })),
      );
    },
  );
  fc.assert(isFaithful, { seed: 1, numRuns: 1500 });
  expect(accepted).toBeGreaterThan(100);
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
