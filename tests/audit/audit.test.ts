import { writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { emptyPuzzle } from "../../src/board/puzzle.ts";
import { split } from "../../src/engines/split/index.ts";
import { recountRowSet } from "../../src/engines/split/pieces/recount.ts";
import { audit } from "../../src/node.ts";
import { checkpointOf, linesOf, miscounted, scratch } from "../support/checkpoints.ts";
import { plainRowSetSum, plainRowSets } from "../support/plain-split.ts";
import { nqueens } from "../support/process.ts";

function written(text) {
  const file = scratch();
  writeFileSync(file, text);
  return file;
}

test.each([0, 1, 4, 5, 10, 11, 12])("a recount of n = %i is that of a plain enumeration", (n) => {
  for (const rows of plainRowSets(n)) expect(recountRowSet(n, rows)).toBe(plainRowSetSum(n, rows));
});

test("a recount uses the high lines of a large board, and agrees with a published sum", () => {
  const rowSets = split.numbering.pieces(emptyPuzzle(25)).piecesOf(4088);
  expect(rowSets.reduce((sum, rows) => sum + recountRowSet(25, rows), 0n)).toBe(208n);
});

test("a sound file passes, and the report says what was covered", async () => {
  const { status, stdout } = nqueens(
    "audit",
    await checkpointOf(13),
    "--seed",
    "7",
    "--seconds",
    "100",
  );
  expect(status).toBe(0);
  const pieces = plainRowSets(13).length;
  expect(stdout).toContain(
    `recounted ${pieces} of ${pieces} saved pieces, 100.0% of their sum (seed 7)`,
  );
});

test("wrong sums are named, in an order that the seed decides", async () => {
  const [header, ...records] = linesOf(await checkpointOf(13));
  const faults = records.map((line) => miscounted(13, line));
  const file = written(`${[header, ...faults.map(({ line }) => line)].join("\n")}\n`);
  const { status, stdout } = nqueens("audit", file, "--seconds", "100");
  expect(status).toBe(1);
  for (const { piece } of faults) expect(stdout).toContain(`MISMATCH in piece ${piece} `);

  const found = async (seed) =>
    (await audit([file], { seed, threads: 1, seconds: 100 })).mismatches;
  expect(await found(1)).toEqual(await found(1));
  expect(await found(1)).not.toEqual(await found(2));
});

test("an audit that could check nothing fails", async () => {
  const file = await checkpointOf(13);
  expect(nqueens("audit", file, "--seconds", "0")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("in time"),
  });
  expect(nqueens("audit", written(`${linesOf(file)[0]}\n`))).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("no saved piece"),
  });
});

test("--against compares the finished chunks", async () => {
  const file = await checkpointOf(25, { chunks: [4079, 4088] });
  const against = (text) => nqueens("audit", file, "--seconds", "0", "--against", written(text));

  const agreeing = against(
    "\ufeff# n = 25\r\n0 960862448 5 ok\r\n\r\n4079\t72\t31 OK\r\n4088 208 12 ok",
  );
  expect(agreeing).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("chunks compared: 2 of 2\n"),
  });
  expect(against("4079 72 1 ok\n4088 209 1 ok\n")).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/MISMATCH in chunk 4088: saved 208, but .*line 2, has 209/),
  });
  expect(against("0 960862448 5 ok\n4095 0 0 ok\n")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("no chunk is finished in both"),
  });
  expect(against("4079 72 1 ok\n4088 20")).toMatchObject({
    status: 0,
    stderr: expect.stringContaining("line 2, is torn"),
  });
  expect(against("4079 72 1 ok\n4088 20\n")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("line 2: expected"),
  });
});
