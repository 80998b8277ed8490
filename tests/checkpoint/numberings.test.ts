// Saved work names its pieces by number, so no numbering may change. Release 0.2.0 wrote the files of
// fixtures/numberings, except those of boxes. Some of their records are kept. Never write them again.

import { copyFileSync, mkdirSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test, vi } from "vitest";
import { fullBoard } from "../../src/board/board.ts";
import { emptyPuzzle, puzzleOf } from "../../src/board/puzzle.ts";
import { RecordFormat } from "../../src/checkpoint/format.ts";
import { subjectIn } from "../../src/checkpoint/read.ts";
import { METHODS, readSubject, SQUARE_ENGINES } from "../../src/engines/index.ts";
import { range } from "../../src/engines/planning.ts";
import { turns } from "../../src/engines/turns.ts";
import { linesOf, scratch } from "../support/checkpoints.ts";
import { useDelays } from "../support/delays.ts";
import { nqueens, ROOT } from "../support/process.ts";

const FOLDER = join(ROOT, "tests/fixtures/numberings");
const FILES = readdirSync(FOLDER);
const NUMBERINGS = new Map(
  [...Object.values(METHODS), ...Object.values(SQUARE_ENGINES), turns].flatMap(({ numbering }) =>
    numbering ? [[numbering.name, numbering]] : [],
  ),
);

const sumsByPiece = (records) =>
  new Map(records.flatMap(({ pieces, sums }) => pieces.map((piece, at) => [piece, sums[at]])));

test("each numbering has a stored file", async () => {
  const subjects = await Promise.all(FILES.map((name) => subjectIn(join(FOLDER, name))));
  expect(new Set(subjects.map(({ method }) => method))).toEqual(new Set(NUMBERINGS.keys()));
});

test.each(FILES)("the pieces of %s still have its sums", async (name) => {
  const subject = await subjectIn(join(FOLDER, name));
  const format = new RecordFormat(subject);
  const [, ...lines] = linesOf(join(FOLDER, name));
  const stored = sumsByPiece(lines.map((line) => format.read(line)));
  expect([...stored.values()].some(Boolean)).toBe(true);

  const { puzzle, engine } = readSubject(subject);
  const isDone = (piece) => !stored.has(piece);
  const counted = [];
  for (const job of engine.plan(puzzle).schedule({ threads: 1, isDone }).jobs)
    counted.push({ pieces: job.pieces, sums: await engine.count(puzzle, job) });
  expect(sumsByPiece(counted)).toEqual(stored);
});

/** Its first rows have only so many open squares. */
function narrowed(size, widths) {
  const blocked = widths.flatMap((width, row) =>
    range(width, size - width).map((column) => [row, column]),
  );
  return puzzleOf(fullBoard({ size, blocked }));
}

// Boards too long to count in a test, on both sides of each limit.
test.each([
  ["search", 20, [16, 16, 16, 16, 16], 4096, 256],
  ["search", 30, [17, 17, 17, 17, 17], 289, 289],
  ["search", 30, [2, 2, 2, 2, 2, 16, 16, 16, 16], 512, 256],
  ["squares-search", 20, [8, 8, 8], 400, 512],
  ["squares-search", 20, [3, 9, 19], 400, 27],
  ["squares-split", 19, [], 361, 1],
  ["squares-split", 20, [], 400, 2],
  ["squares-split", 28, [], 784, 512],
  ["squares-split", 30, [], 900, 512],
  ["turns", 29, [], 2, 406],
  ["turns", 30, [], 2, 450],
])("%s of n = %i with rows of %j has %i chunks of %i pieces", (name, n, widths, chunks, pieces) => {
  const puzzle = widths.length ? narrowed(n, widths) : emptyPuzzle(n);
  const { chunkCount, piecesOf } = NUMBERINGS.get(name).pieces(puzzle);
  expect([chunkCount, piecesOf(1)]).toEqual([chunks, range(pieces, pieces)]);
});

test.each([
  ["squares-search-11", "squares 11 --method search --json"],
  ["squares-split-9", "squares 9 --method split --json"],
  ["turns-12", "symmetry 12"],
  ["turns-13", "13 --unique"],
])("the autosave %s is resumed by nqueens %s", (name, line) => {
  const folder = join(dirname(scratch()), "nqueens");
  useDelays({ worthSaving: 0 });
  vi.stubEnv("XDG_STATE_HOME", dirname(folder));
  mkdirSync(folder);
  copyFileSync(join(FOLDER, `${name}.ckpt`), join(folder, `${name}-whole.ckpt`));
  expect(nqueens(...line.split(" "))).toEqual({
    ...nqueens(...line.split(" "), "--fresh"),
    stderr: expect.stringContaining("resuming"),
  });
});
