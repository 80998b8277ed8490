import fc from "fast-check";
import { expect, test } from "vitest";
import { bitCount, reverseBits } from "../../../src/bits.ts";
import { threadKernel, wordsAt } from "../../../src/engines/boxes/bridge.ts";
import { coverByEnds, familiesOf } from "../../../src/engines/boxes/families.ts";
import { boxes } from "../../../src/engines/boxes/index.ts";
import { Join } from "../../../src/engines/boxes/join.ts";
import { linesOf, withImage } from "../../../src/engines/boxes/pieces/box.ts";
import { catalogOf } from "../../../src/engines/boxes/pieces/catalog.ts";
import { recountBox } from "../../../src/engines/boxes/pieces/recount.ts";
import { jobsOf } from "../../../src/engines/boxes/plan.ts";
import { sidesOf } from "../../../src/engines/boxes/sides.ts";
import { sumBox } from "../../../src/engines/boxes/sum.ts";
import { tuningFor } from "../../../src/engines/boxes/tuning.ts";
import { countCell } from "../../../src/engines/pieces/plain.ts";
import { range } from "../../../src/engines/planning.ts";
import { MiscountError } from "../../../src/errors.ts";
import { PUBLISHED_COUNTS } from "../../../src/published.ts";
import { addUp } from "../../../src/work/work.ts";

const piecesOf = (n) => Array.from(jobsOf(n, undefined), ({ pieces }) => pieces[0]);
const boxesOf = (n) => piecesOf(n).map((piece) => catalogOf(n).boxOf(piece));

/** The kernel, and what each call of one of its functions returned. */
function watching(name, change = (result) => result) {
  const results = [];
  const call = (...args) => {
    results.push(threadKernel()[name](...args));
    return change(results.at(-1), ...args);
  };
  return { kernel: { ...threadKernel(), [name]: call }, results };
}

test.each(range(0, 16))("every box of n = %i has the sum of a plain enumeration", (n) => {
  const sums = boxes.count({ n }, { pieces: piecesOf(n) });
  expect(sums).toEqual(boxesOf(n).map(recountBox));
  expect(addUp(sums)).toBe(PUBLISHED_COUNTS[n]);
});

test("any box, with any thresholds and by either route, has its plain sum", () => {
  const anyTuning = fc.record({
    poolBytes: fc.constantFrom(60_000, 1e6),
    strandLengths: fc.constantFrom([1, 1], [3, 3], [1, 600], [600, 600]),
    aimedTiers: fc.constantFrom(4, 800),
    mostTiers: fc.constantFrom(8, 1024),
    cellLimit: fc.constantFrom(1, 2, 65_535),
    checkShare: fc.constantFrom(0, 0.1),
  });
  const anyBox = fc.constantFrom(...range(10, 5).flatMap(boxesOf));
  fc.assert(
    fc.property(anyBox, anyTuning, fc.boolean(), (box, tuning, isFlipped) => {
      expect(sumBox(box, { tuning, isFlipped })).toBe(recountBox(box));
    }),
    { seed: 52, numRuns: 100 },
  );
});

test.each([
  ["addLevel", { poolBytes: 60_000 }, 0],
  ["countFamily", { mostTiers: 24 }, -1],
  ["addFactor", { cellLimit: 20 }, 1],
])("when %s runs out of room, the count goes on and is right", (name, thresholds, alarm) => {
  const { kernel, results } = watching(name);
  const tuning = { ...tuningFor(17), ...thresholds };
  const sums = boxesOf(17).map((box) => sumBox(box, { kernel, tuning }));
  expect(results).toContain(alarm);
  expect(addUp(sums)).toBe(PUBLISHED_COUNTS[17]);
});

test("a crowded color gets longer strands", () => {
  const catalog = catalogOf(24);
  const piece = piecesOf(24).find((piece) => catalog.measuresOf(piece).layer.excess === 12);
  const box = catalog.boxOf(piece);
  const [chosen, fixed] = [tuningFor(24), { ...tuningFor(24), strandLengths: [256, 256] }];
  const passes = (tuning) =>
    sidesOf(box).reduce(
      (sum, side) => sum + new Join(threadKernel(), side, tuning).passes.length,
      0,
    );
  threadKernel().freeAll();
  expect(passes(chosen)).toBeLessThan(passes(fixed) / 2);
});

test.each([23, 24, 27, 30])("a corner of a box of n = %i has its plain sum", (n) => {
  const catalog = catalogOf(n);
  const pieces = range(0, 4096).flatMap((chunk) => catalog.piecesOf(chunk).slice(-1));
  const balanced = (piece) => catalog.measuresOf(piece).layer.excess <= 2;
  const piece = [...pieces, ...catalog.piecesOf(7)].findLast(balanced);
  const box = catalog.boxOf(piece);
  const ends = (halves) => [...new Set([halves[halves.length >> 1], halves.at(-1)])];
  const evenColumns = ends(box.evenColumns);
  const corner = {
    ...box,
    evenRows: ends(box.evenRows),
    oddRows: ends(box.oddRows),
    evenColumns,
    firstTiedColumns: 1,
    image: undefined,
  };
  const sum = sumBox(corner);
  expect(sum).toBe(sumOfCells(corner));
  expect(sum).toBeGreaterThan(0n);
});

function sumOfCells(box) {
  const { n } = box;
  let sum = 0n;
  for (const [turn, d] of box.oddColumns.entries())
    for (const [at, own] of box.evenColumns.entries())
      for (const a of box.evenRows)
        for (const b of box.oddRows) {
          // A real box has each c's reflection too, and the count pairs that with the reflected d.
          const c = turn ? reverseBits(n / 2, own) : own;
          const [rows, columns] = [linesOf(a, 0) | linesOf(b, 1), linesOf(c, 0) | linesOf(d, 1)];
          const product =
            countCell(n, 0, rows, columns) * countCell(n, 1, rows ^ (2 ** n - 1), ~columns);
          sum += BigInt(product * box.weightOf(a, b, at >= box.firstTiedColumns));
        }
  return sum;
}

test("factors of the largest counts multiply exactly", () => {
  const kernel = threadKernel();
  kernel.freeAll();
  const factor = kernel.allocate(2 * 12_870);
  wordsAt(kernel, factor, 12_870).fill(65_535);
  expect(kernel.multiply(factor, factor, 3, 12_870)).toBe(12_867 * 65_535 ** 2);
});

test("a sum past 2⁵³ is exact", () => {
  const box = boxesOf(14).at(-1);
  const { kernel } = watching("multiply", () => 2 ** 46 - 1);
  const ones = watching("multiply", () => 1).kernel;
  const sum = sumBox(box, { kernel });
  expect(sum).toBe(sumBox(box, { kernel: ones }) * (2n ** 46n - 1n));
  expect(sum).toBeGreaterThan(2n ** 53n);
});

test("a kernel that miscounts fails a spot check", () => {
  const { kernel, results } = watching("beginJoin");
  kernel.makeFactors = () => wordsAt(kernel, results.at(-1), 16 * 72).fill(77);
  expect(() => sumBox(boxesOf(14)[0], { kernel })).toThrow(MiscountError);
});

test("a matrix that is not what was counted fails a spot check", () => {
  const { kernel } = watching("addFactor", (_, ...args) => threadKernel().addFactor(...args));
  expect(() => sumBox(catalogOf(16).boxOf(20_480), { kernel })).toThrow(MiscountError);
});

test("progress rises during a box, up to 1", () => {
  const shares = [];
  const box = boxesOf(16).find(({ image }) => image);
  sumBox(box, { onShare: (share) => shares.push(share) });
  expect(shares.length).toBeGreaterThan(withImage(box).length + 1);
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
  expect(shares.at(-1)).toBeCloseTo(1);
});

test("each member is in one family, whose path and own two rows make it up", () => {
  const anyMembers = fc.integer({ min: 2, max: 8 }).chain((size) =>
    fc.subarray(
      range(0, 1024).filter((rows) => bitCount(rows) === size),
      { minLength: 1 },
    ),
  );
  fc.assert(
    fc.property(anyMembers, fc.constantFrom(undefined, coverByEnds), (members, cover) => {
      const rebuilt = [];
      for (const { path, shared, members: own } of familiesOf(members, 10, cover)) {
        expect(path.slice(1).reduce((rows, { row }) => rows + 2 ** row, 0)).toBe(shared);
        for (const index of own) {
          expect(bitCount(members[index] ^ shared)).toBe(2);
          rebuilt.push([index, members[index] | shared]);
        }
      }
      expect(rebuilt.sort(([a], [b]) => a - b)).toEqual([...members.entries()]);
    }),
    { seed: 52, numRuns: 40 },
  );
});
