import fc from "fast-check";
import { expect, test } from "vitest";
import { newKernel, setBoard, tune } from "../../../src/engines/split/bridge.ts";
import {
  lineCount,
  pack,
  reverse,
  subsetsBySize,
} from "../../../src/engines/split/pieces/lines.ts";
import { emptyLayout } from "../../support/layouts.ts";
import { colorCounts, ofParity } from "../../support/plain-split.ts";
import { anyTuning, USUAL_TUNING } from "../../support/tunings.ts";

const kernel = newKernel();

/** Has the kernel count one color, for some sets of even rows with one of odd rows. */
function join({ n, color, members, oddRows, openLines }, walked, sliced, method) {
  const { moves = 1, isSparse = false, programBytes = 30e6 } = method;
  const sides = color ? [sliced, walked] : [walked, sliced];
  setBoard(kernel, { ...emptyLayout(n), ...openLines });
  kernel.beginBatch(members.length, sides[0].length, sides[1].length);
  for (const [index, rows] of members.entries()) kernel.setMember(index, rows, 0);
  for (const parity of [0, 1] as const) {
    for (const [index, columns] of sides[parity].entries()) {
      kernel.setColumnSet(parity, index, pack(columns, parity), 0, 0, 1);
    }
    kernel.setColor(parity, moves, programBytes);
  }
  kernel.prepareBatch(color, 2);
  for (const index of members.keys()) kernel.request(index, 0);
  kernel.setMethod(0, moves, isSparse);
  kernel.setMethod(1, moves, true);
  kernel.sumStrip(oddRows, walked.length, sliced.length, 0, 0);
}

/** One cell of the even color, on a board that leaves no line open for the odd one. */
function cellAt30(rows, columns, isSparse) {
  const [even, odd] = [ofParity(30, 0), ofParity(30, 1)];
  const strip = { n: 30, color: 0, members: [rows & even], oddRows: rows & odd };
  join({ ...strip, openLines: { rows, columns } }, [columns & even], [columns & odd], { isSparse });
  return kernel.cellOf(0, 0, 0);
}

function expectPlainMatrices(strip, method) {
  const { n, color, members, oddRows } = strip;
  const walked = subsetsBySize(ofParity(n, color))[lineCount(members[0])];
  const sliced = subsetsBySize(ofParity(n, 1 - color))[lineCount(oddRows)];
  join(strip, walked, sliced, method);
  for (const [index, rows] of members.entries()) {
    const cells = new Map();
    for (const [i, first] of walked.entries()) {
      for (const [j, second] of sliced.entries()) {
        if (kernel.cellOf(index, i, j)) cells.set(first | second, kernel.cellOf(index, i, j));
      }
    }
    expect(cells).toEqual(colorCounts(n, color, rows | oddRows));
  }
}

const anyStrip = fc
  .record({ n: fc.integer({ min: 2, max: 15 }), color: fc.constantFrom(0, 1) })
  .chain(({ n, color }) =>
    fc.integer({ min: 1, max: Math.min(5, n >> 1) }).chain((queens) =>
      fc.record({
        n: fc.constant(n),
        color: fc.constant(color),
        members: fc
          .shuffledSubarray(subsetsBySize(ofParity(n, 0))[queens], { minLength: 1 })
          .map((all) => all.slice(0, 3)),
        // The even color of an odd board has one queen fewer in its odd rows.
        oddRows: fc.constantFrom(...subsetsBySize(ofParity(n, 1))[queens - (n % 2) * (1 - color)]),
      }),
    ),
  );

test("each color's matrix is that of a plain enumeration, whatever the thresholds", () => {
  fc.assert(
    fc.property(anyStrip, anyTuning, fc.integer({ min: 1, max: 5 }), (strip, tuning, moves) => {
      tune(kernel, tuning);
      expectPlainMatrices(strip, {
        moves: strip.n % 2 ? 1 : moves,
        isSparse: tuning.sparseFrom === 0,
        programBytes: tuning.batchBytes,
      });
    }),
    { seed: 52, numRuns: 150 },
  );
});

// With a limit of 17 a single run can overflow, and a single tile of a group cannot.
test.each([
  ["dense", false, 17],
  ["sparse", true, 40],
])(
  "a byte counter that overflows in the %s sweep is recounted in shorter passes",
  (_, isSparse, counterLimit) => {
    const strip = {
      n: 20,
      color: 0,
      members: [0b01_0101_0101],
      oddRows: 0b1010_1010_1000_0000_0000,
    };
    expect(
      Math.max(...colorCounts(20, 0, strip.members[0] | strip.oddRows).values()),
    ).toBeGreaterThan(60);
    tune(kernel, { ...USUAL_TUNING, counterLimit });
    expectPlainMatrices(strip, { isSparse, moves: 3 });
  },
);

test("a merged tile that overflows a byte counter by itself is recounted tier by tier", () => {
  // Two walked queens leave many of a long lane's placements alive.
  const [rows, columns] = [0x2882_0827, 0x2608_29a0];
  tune(kernel, { ...USUAL_TUNING, counterLimit: 33 });
  expect(cellAt30(rows, columns, true)).toBe(colorCounts(30, 0, rows, columns).get(columns));
});

// The window's columns and diagonals are at their widest, and from n = 29 a merged list has fewer
// spare bits to number its lanes. Many cells pass 255.
test.each(
  [28, 29, 30].flatMap((n) => [
    [n, true],
    [n, false],
  ]),
)("the widest boards' cells are those of a plain enumeration: n = %i, sparse %s", (n, isSparse) => {
  const strip = { n, color: 0, members: [0x0440_4105], oddRows: 0x0882_0822 };
  const ofShape = (set, axis) =>
    [set, reverse(31, set) >> (30 - axis)].flatMap((image) => [image, image >> 2, image >> 4]);
  const fitting = (sets, parity) =>
    [...new Set(sets)].filter((set) => lineCount(set & ofParity(n, parity)) === 6);
  const top = 2 ** (n - 28 + (n % 2));
  const walked = fitting(ofShape(0x0504_1110 * top, n - (n % 2)), 0);
  const random = fc.sample(fc.constantFrom(...subsetsBySize(ofParity(n, 1))[6]), {
    seed: 52,
    numRuns: 20,
  });
  const sliced = fitting(
    random.flatMap((set) => ofShape(set, n - (n % 2))),
    1,
  );
  tune(kernel, USUAL_TUNING);
  join(strip, walked, sliced, { isSparse, moves: n % 2 ? 1 : 5 });
  const plain = (columns) =>
    colorCounts(n, 0, strip.members[0] | strip.oddRows, columns).get(columns) ?? 0;
  const cells = walked.map((_, i) => sliced.map((_, j) => kernel.cellOf(0, i, j)));
  expect(Math.max(...cells.flat())).toBeGreaterThan(255);
  expect(cells).toEqual(walked.map((even) => sliced.map((odd) => plain(even | odd))));
});

// The counts are those of a plain enumeration.
test.each(
  [false, true].flatMap((isSparse) => [
    [37_023, isSparse, 0x3d68285f, 0x3e8544af],
    [134_335, isSparse, 0x3d414555, 0x15721555],
  ]),
)("a cell of %i at n = 30 is counted whole, sparse %s", (count, isSparse, rows, columns) => {
  tune(kernel, USUAL_TUNING);
  expect(cellAt30(rows, columns, isSparse)).toBe(count);
});
