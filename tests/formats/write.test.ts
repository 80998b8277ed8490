import fc from "fast-check";
import { expect, test } from "vitest";
import type { Solution } from "../../src/board/board.ts";
import { queensOf } from "../../src/board/faults.ts";
import { parseBoard } from "../../src/formats/read-board.ts";
import { readSolutions } from "../../src/formats/read-solutions.ts";
import { SOLUTION_FORMATS, type SolutionFormat, writeSolutions } from "../../src/formats/write.ts";

const written = (solutions: Solution[], format: SolutionFormat) =>
  [...writeSolutions(solutions, format)].join("");
const squaresOf = (solution: Solution) => solution.map((column, row) => [row, column]);

test.each<[SolutionFormat, string, string]>([
  ["grid", "Q.\n.Q\n\n.Q\nQ.\n", ""],
  ["columns", "0 1\n1 0\n", ""],
  ["fen", "Q1/1Q\n1Q/Q1\n", ""],
  ["leetcode", '[\n  ["Q.",".Q"],\n  [".Q","Q."]\n]\n', "[]\n"],
  ["json", "[\n  [0,1],\n  [1,0]\n]\n", "[]\n"],
])("the text of %s", (format, two, none) => {
  const first = [0, 1];
  expect(written([first, first.toReversed()], format)).toBe(two);
  expect(written([], format)).toBe(none);
});

const lists = fc.integer({ min: 0, max: 120 }).chain((size) => {
  const columns = [...Array(size).keys()];
  const permutation = fc.shuffledSubarray(columns, { minLength: size });
  return fc.array(permutation, { minLength: 1, maxLength: size > 1 ? 3 : 1 });
});

test.each(SOLUTION_FORMATS)("%s reads back", (format) => {
  const readsBack = fc.property(lists, (solutions) => {
    const read = [...readSolutions(written(solutions, format)).candidates];
    expect(read.map(queensOf)).toEqual(solutions.map(squaresOf));
    expect(read.map(({ size }) => size)).toEqual(solutions.map(({ length }) => length));
    expect(parseBoard(written([solutions[0]], format)).queens).toEqual(squaresOf(solutions[0]));
  });
  fc.assert(readsBack, { seed: 1, numRuns: 40, examples: [[[[]]], [[[0]]]] });
});

test.each(SOLUTION_FORMATS)("%s takes one solution at a time", (format) => {
  let taken = 0;
  function* endless() {
    for (;;) yield [taken++ * 0];
  }
  const [_first, _second] = writeSolutions(endless(), format);
  expect(taken).toBe(2);
});

test("an unknown format is refused at once", () => {
  expect(() => writeSolutions([], "csv" as SolutionFormat)).toThrow("format must be one of");
});
