import { expect, test } from "vitest";
import { findClashes } from "../../src/board/clashes.ts";
import { columnName, parseSquare, squareName } from "../../src/board/square.ts";
import { InvalidInputError } from "../../src/errors.ts";
import { parseBoard } from "../../src/formats/read-board.ts";

const FUNCTIONS = { columnName, findClashes, parseBoard, parseSquare, squareName };

test.each<[keyof typeof FUNCTIONS, unknown[]]>([
  ["parseBoard", ["n = 4", { diagonal: 3 }]],
  ["parseBoard", ["n = 4", null]],
  ["parseBoard", ["n = 4", { defaultSize: "8" }]],
  ["parseSquare", [5, 8]],
  ["parseSquare", ["z99"]],
  ["findClashes", [["a1", "b2"], 8]],
  ["findClashes", [[[0, 8]], 8]],
  ["findClashes", [null, 8]],
  ["findClashes", [[]]],
  ["squareName", ["a1", 8]],
  ["squareName", [[8, 0], 8]],
  ["squareName", [[0, 0]]],
  ["columnName", [-1]],
])("%s refuses %j", (name, values) => {
  expect(() => Reflect.apply(FUNCTIONS[name], undefined, values)).toThrow(InvalidInputError);
});
