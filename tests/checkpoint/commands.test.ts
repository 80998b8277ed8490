import { writeFileSync } from "node:fs";
import { expect, onTestFinished, test, vi } from "vitest";
import { emptyPuzzle } from "../../src/board/puzzle.ts";
import { split } from "../../src/engines/split/index.ts";
import { count } from "../../src/index.ts";
import { coreTimer } from "../../src/work/core-time.ts";
import { checkpointOf, linesOf, miscounted, recordsOf, scratch } from "../support/checkpoints.ts";
import { nqueens } from "../support/process.ts";

const shardOf14 = (index) => checkpointOf(14, { shard: { index, of: 3 } });

test("merge adds up shards, and counts repeats once", async () => {
  const files = [
    await shardOf14(1),
    await shardOf14(2),
    await shardOf14(3),
    await checkpointOf(14),
  ];
  expect(nqueens("merge", ...files.slice(0, 3))).toEqual({
    status: 0,
    stdout: "365596\n",
    stderr: "",
  });
  expect(nqueens("merge", ...files, files[0], "--json").stdout).toBe('{"n":14,"count":"365596"}\n');
});

test("files that are only just being made are passed over", async () => {
  const [empty, torn, file] = [scratch(), scratch(), await checkpointOf(12)];
  writeFileSync(empty, "");
  writeFileSync(torn, linesOf(file)[0].slice(0, 40));
  expect(nqueens("merge", empty, file, torn)).toMatchObject({ status: 0, stdout: "14200\n" });
  expect(nqueens("status", empty)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("holds nothing yet"),
  });
});

test("repeated --chunks are joined", () => {
  expect(nqueens("12", "--chunks", "0..700", "--chunks", "701..4095").stdout).toContain(
    ": 14200\n",
  );
});

test("merge prints no total with gaps, but a command that fills them", async () => {
  const files = [await shardOf14(1), await shardOf14(3)];
  const { status, stdout, stderr } = nqueens("merge", ...files);
  expect({ status, stdout }).toEqual({ status: 1, stdout: "" });
  const rest = scratch();
  const command = stderr.trimEnd().split("\n").at(-1).replace("q14-rest.ckpt", rest);
  expect(nqueens(...command.split(" ").slice(1)).stdout).toContain(
    `: ${await count(14, { shard: { index: 2, of: 3 } })}\n`,
  );
  expect(nqueens("merge", ...files, rest).stdout).toBe("365596\n");
});

test("merge refuses pieces that disagree, and files of different counts", async () => {
  const file = await checkpointOf(12);
  const faulty = scratch();
  const { piece, line } = miscounted(12, recordsOf(file)[0]);
  writeFileSync(faulty, `${linesOf(file)[0]}\n${line}\n`);
  const disagreeing = nqueens("merge", file, faulty);
  expect(disagreeing).toMatchObject({ status: 1, stdout: "" });
  expect(disagreeing.stderr).toContain(`piece ${piece} `);
  expect(disagreeing.stderr).toContain(`${faulty}, line 2`);
  expect(nqueens("merge", file, await checkpointOf(11))).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("another count"),
  });
});

test("status gives the share, the times and the finished chunks' sums", async () => {
  const file = await checkpointOf(14, { shard: { index: 1, of: 5 } });
  const json = JSON.parse(nqueens("status", file, "--json").stdout);
  expect(json.done).toBeCloseTo(1 / 5, 1);
  expect(json.coreSecondsLeft / json.coreSeconds).toBeCloseTo((1 - json.done) / json.done);
  const [chunk, sum] = Object.entries(json.chunkSums).find(([, sum]) => sum !== "0");
  expect(sum).toBe(`${await count(14, { chunks: [Number(chunk)] })}`);

  const { stdout } = nqueens("status", file, "--shard", "1/5");
  expect(stdout).toMatch(/Done: +100.0%\nCore time spent: .* s\nCore time left: +none/);
  expect(stdout).toMatch(/\nCounted by: +machine [\da-f]{8}, nqueens .* chunks\n$/);
});

test("a few light pieces say nothing of the time left", async () => {
  const file = await checkpointOf(25, { chunks: [4088] });
  expect(nqueens("status", file).stdout).toContain("Core time left:  not known yet");
});

test("the time in which a job has no core is not core time", () => {
  let user = 0;
  const usage = vi.spyOn(process, "cpuUsage").mockImplementation(() => ({ user, system: 0 }));
  onTestFinished(() => usage.mockRestore());
  const coreSeconds = coreTimer();
  user = 3e6;
  expect([2, 2].map(coreSeconds)).toEqual([2, 1]);
  user = 9e6;
  expect(coreSeconds(2)).toBe(2);
});

test.each([0, 1, 2, 12, 13, 16, 17])("n = %i knows which of its chunks have pieces", (n) => {
  const numbered = split.numbering.pieces(emptyPuzzle(n));
  const chunks = Array.from({ length: numbered.chunkCount }, (_, chunk) => chunk);
  expect(chunks.map(numbered.hasPieces)).toEqual(
    chunks.map((chunk) => numbered.piecesOf(chunk).length > 0),
  );
});

test.each([
  [["status", "no-such.ckpt"], "cannot read no-such.ckpt"],
  [["merge", "package.json"], "package.json is not an nqueens checkpoint"],
  [["stauts", "x"], 'got "stauts"'],
  [["status", "x//me@lab/none"], "x//me@lab/none: ENOENT"],
  [["status"], "missing required argument"],
  [["4..8", "--checkpoint", "x"], "does not go with the range 4..8"],
  [["8", "--checkpoint", "x", "--fresh"], "does not go with --fresh"],
  [["8", "--checkpoint", ""], "checkpoint must be a file name"],
  [["audit", "x", "--seconds", "1", "--pieces", "1"], "either pieces or seconds"],
  [["merge", "x", "--export", "csv"], "--export must be"],
  [["merge", "x", "--export", "pieces", "--json"], "does not go with --export"],
  [["audit", "x", "--seconds", "soon"], "seconds must be a number"],
])("%j is bad input", (args, cause) => {
  const { status, stdout, stderr } = nqueens(...args);
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
  expect(stderr).toMatch(/^error: [^\n]*\n$/);
  expect(stderr).toContain(cause);
});
