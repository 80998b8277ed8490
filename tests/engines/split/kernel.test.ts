import fc from "fast-check";
import { expect, test } from "vitest";
import { newKernel } from "../../../src/engines/split/bridge.ts";
import { lineCount, reverse, subsetsBySize } from "../../../src/engines/split/pieces/lines.ts";
import { emptyLayout } from "../../support/layouts.ts";
import { colorCounts, ofParity } from "../../support/plain-split.ts";
import { anyTuning, USUAL_TUNING } from "../../support/tunings.ts";

const kernel = newKernel();

/**
 * Has the kernel store one color's matrices, for some sets of its even rows with one of odd rows.
 * Returns each member's counts on some of the color's column sets: a strip gives one of them.
 */
function cellsOf({ n, color, members, oddRows, changes }, sets, watched, tuning) {
  const layout = { ...emptyLayout(n), ...changes };
  const ofEvenColor = (lines, among) => (color ? ~lines & among : lines);
  const strips = watched.map((columns) => ({
    neededSets: sets.map(({ length }) => length),
    firstTied: [0, 0],
    reach: [0, 1].map(() => (n % 2 ? 1 : tuning.reach(sets[1].length))),
    isSparse: [0, 1].map((each) => each !== color || tuning.sparseFrom === 0),
    rowSets: members.map((rows) => ({
      rows: ofEvenColor(rows | oddRows, layout.rows),
      watched: sets.map((side, parity) => side.indexOf(columns & ofParity(n, parity))),
    })),
  }));
  const batch = {
    storedColor: color,
    members: members.map((rows) => ofEvenColor(rows, ofParity(n, 0))),
    sides: sets.map((side, parity) =>
      side.map((columns) => ({ columns: ofEvenColor(columns, ofParity(n, parity)), copies: 1 })),
    ),
    programBytes: [0, 1].map(() => Math.min(tuning.batchBytes, 30e6)),
    strips,
  };
  const cells = kernel.sum(layout, batch, { tuning }).map(({ counts }) => counts[0]);
  return members.map((_, member) => cells.filter((_, at) => at % members.length === member));
}

const sweepFor = (isSparse) => ({ ...USUAL_TUNING, sparseFrom: isSparse ? 0 : Infinity });

/** One cell of the even color, on a board that leaves no line open for the odd one. */
function cellAt30(rows, columns, tuning) {
  const [even, odd] = [ofParity(30, 0), ofParity(30, 1)];
  const strip = { n: 30, color: 0, members: [rows & even], oddRows: rows & odd };
  const sets = [[columns & even], [columns & odd]];
  return cellsOf({ ...strip, changes: { rows, columns } }, sets, [columns], tuning)[0][0];
}

const some = (items, numRuns) => fc.sample(fc.constantFrom(...items), { seed: 52, numRuns });

/** Compares the fullest cells of the first member, and some others. */
function expectPlainCells(strip, tuning) {
  const { n, color, members, oddRows } = strip;
  const sets = [0, 1].map(
    (parity) =>
      subsetsBySize(ofParity(n, parity))[lineCount(parity === color ? members[0] : oddRows)],
  );
  const plain = members.map((rows) => colorCounts(n, color, rows | oddRows));
  const fullest = [...plain[0]].sort((a, b) => b[1] - a[1]).map(([columns]) => columns);
  const all = sets[0].flatMap((even) => sets[1].map((odd) => even | odd));
  const watched = [
    ...fullest.slice(0, 4),
    ...fc.sample(fc.nat(all.length - 1), { seed: 52, numRuns: 8 }).map((at) => all[at]),
  ];
  expect(cellsOf(strip, sets, watched, tuning)).toEqual(
    plain.map((counts) => watched.map((columns) => counts.get(columns) ?? 0)),
  );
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

test("each color's cells are those of a plain enumeration, whatever the thresholds", () => {
  fc.assert(fc.property(anyStrip, anyTuning, expectPlainCells), { seed: 52, numRuns: 150 });
});

// With a limit of 17 a single head can overflow, and a single tier of a group cannot.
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
    expectPlainCells(strip, { ...sweepFor(isSparse), counterLimit, reach: () => 3 });
  },
);

test.each([
  ["dense", false, 3],
  ["sparse", true, 33],
])(
  "a head that overflows a byte counter in the %s sweep is recounted tier by tier",
  (_, isSparse, counterLimit) => {
    // Two walked queens leave many of a long lane's placements alive.
    const [rows, columns] = [0x2882_0827, 0x2608_29a0];
    expect(cellAt30(rows, columns, { ...sweepFor(isSparse), counterLimit })).toBe(
      colorCounts(30, 0, rows, columns).get(columns),
    );
  },
);

// The window's columns and diagonals are at their widest, and from n = 29 a merged list has fewer
// spare bits to number its lanes. Many cells pass 255.
test.each(
  [28, 29, 30].flatMap((n) => [
    [n, true],
    [n, false],
  ]),
)("the widest boards' cells are those of a plain enumeration: n = %i, sparse %s", (n, isSparse) => {
  const [member, oddRows] = [0x0440_4105, 0x0882_0822];
  // The other color would take seconds for each strip.
  const squares = emptyLayout(n).squares.map(
    (open, row) => open * (((member | oddRows) >> row) & 1),
  );
  const strip = { n, color: 0, members: [member], oddRows, changes: { squares } };
  const ofShape = (set, axis) =>
    [set, reverse(31, set) >> (30 - axis)].flatMap((image) => [image, image >> 2, image >> 4]);
  const fitting = (sets, parity) =>
    [...new Set(sets)].filter((set) => lineCount(set & ofParity(n, parity)) === 6);
  const top = 2 ** (n - 28 + (n % 2));
  const walked = fitting(ofShape(0x0504_1110 * top, n - (n % 2)), 0);
  const random = some(subsetsBySize(ofParity(n, 1))[6], 20);
  const sliced = fitting(
    random.flatMap((set) => ofShape(set, n - (n % 2))),
    1,
  );
  const watched = sliced.map((odd, at) => odd | walked[at % walked.length]);
  const plain = (columns) => colorCounts(n, 0, member | oddRows, columns).get(columns) ?? 0;
  const [cells] = cellsOf(strip, [walked, sliced], watched, {
    ...sweepFor(isSparse),
    reach: () => 5,
  });
  expect(Math.max(...cells)).toBeGreaterThan(255);
  expect(cells).toEqual(watched.map(plain));
});

// The counts are those of a plain enumeration.
test.each(
  [false, true].flatMap((isSparse) => [
    [37_023, isSparse, 0x3d68285f, 0x3e8544af],
    [134_335, isSparse, 0x3d414555, 0x15721555],
  ]),
)("a cell of %i at n = 30 is counted whole, sparse %s", (count, isSparse, rows, columns) => {
  expect(cellAt30(rows, columns, sweepFor(isSparse))).toBe(count);
});
