import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { count } from "nqueens";
import { drop, status } from "nqueens/node";
import { expect, test } from "vitest";
import { RecordFormat } from "../../src/checkpoint/format.ts";
import { checkpointOf, linesOf, miscounted, recordsOf, scratch } from "../support/checkpoints.ts";
import { nqueens, ROOT } from "../support/process.ts";

const BAD = "0badc0de";

/** A count of n = 14 in which a machine like this one got the first record wrong. */
async function withBadMachine() {
  const file = await checkpointOf(14);
  const lines = new RecordFormat({ n: 14, board: "empty", method: "split" });
  const [header, originLine, first, ...rest] = linesOf(file);
  lines.read(originLine);
  const { origin, sums, ...record } = lines.read(first);
  const wrong = { sums: sums.map((sum) => sum + 8n), origin: origin.slice(0, -8) + BAD };
  writeFileSync(
    file,
    [header, lines.write({ ...record, ...wrong }), originLine, ...rest].join("\n"),
  );
  return { file, pieces: sums.length };
}

test("the audit names a bad machine, and the count is mended without its work", async () => {
  const { file, pieces } = await withBadMachine();
  const [before, copy] = [readFileSync(file, "utf8"), scratch()];
  const { countedBy } = await status([file]);
  expect(countedBy.map(({ cpu }) => cpu)).toEqual([countedBy[0].cpu, countedBy[0].cpu]);
  expect(nqueens("audit", file, "--seconds", "100").stdout).toContain(`by machine ${BAD}`);

  expect(nqueens("drop", file, "--machine", BAD, "--output", copy)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining(`left out ${pieces}\n`),
  });
  expect(readFileSync(file, "utf8")).toBe(before);
  expect((await status([copy])).countedBy).toEqual(
    countedBy.filter(({ machine }) => machine !== BAD),
  );
  expect(await count(14, { checkpoint: copy })).toBe(365596n);
});

test("a chunk is dropped from a file that contradicts itself, and the others stay", async () => {
  const [file, copy] = [await checkpointOf(14), scratch()];
  const { chunkSums } = await status([file]);
  const { piece, line } = miscounted(14, recordsOf(file)[0]);
  writeFileSync(file, `${line}\n`, { flag: "a" });
  const chunk = piece >> 2;
  await drop(file, copy, { chunks: [chunk] });
  chunkSums.delete(chunk);
  expect(await status([copy])).toMatchObject({ gaps: [chunk], chunkSums });
});

test.each(["version-1.ckpt", "version-2.ckpt"])("a copy of %s keeps its header", async (name) => {
  const [file, copy] = [join(ROOT, "tests/fixtures", name), scratch()];
  const { chunkSums } = await status([file]);
  const [chunk] = chunkSums.keys();
  await drop(file, copy, { chunks: [chunk] });
  chunkSums.delete(chunk);
  expect(linesOf(copy)[0]).toBe(linesOf(file)[0]);
  expect((await status([copy])).chunkSums).toEqual(chunkSums);
});

test("no file is overwritten, and a refusal leaves no copy", async () => {
  const [file, copy] = [await checkpointOf(12, { chunks: [3] }), scratch()];
  const before = readFileSync(file, "utf8");
  for (const [args, cause] of [
    [["--chunks", "3", "--output", file], "already exists"],
    [["--chunks", "6", "--output", copy], "no work of those chunks"],
    [["--machine", BAD, "--output", copy], `no work of machine ${BAD}`],
    [["--machine", "node7", "--output", copy], "8 hexadecimal digits"],
    [["--machine", BAD, "--chunks", "3", "--output", copy], "either"],
    [["--output", copy], "say what to leave out"],
    [["--chunks", "3"], "--output"],
  ]) {
    expect(nqueens("drop", file, ...args)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(cause),
    });
  }
  expect([readFileSync(file, "utf8"), existsSync(copy)]).toEqual([before, false]);
});
