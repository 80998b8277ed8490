import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { count } from "nqueens";
import { audit, status } from "nqueens/node";
import { describe, expect, test } from "vitest";
import { blockedBoard, completionBoard } from "../support/boards.ts";
import { checkpointOf, linesOf, scratch } from "../support/checkpoints.ts";
import { nqueens } from "../support/process.ts";

const BOARD = { ...blockedBoard(13, 0.1), queens: ["c5"] };

describe.each(["search", "split"] as const)("a board's count by %s", (method) => {
  test("resumes by the same method without being told, and passes an audit", async () => {
    const checkpoint = await checkpointOf(BOARD, { method, shard: { index: 2, of: 3 } });
    expect(await status([checkpoint])).toMatchObject({ n: 13, method, total: undefined });
    expect(nqueens("merge", checkpoint).stderr).toContain(`--method ${method} --checkpoint`);

    const total = await count(BOARD);
    expect(await count(BOARD, { checkpoint })).toBe(total);
    expect(await status([checkpoint])).toMatchObject({ method, total });
    expect(await audit([checkpoint], { seconds: 1, seed: 52 })).toMatchObject({ passed: true });
  });

  test("is not mixed with another board's", async () => {
    const checkpoint = await checkpointOf(BOARD, { method });
    const saved = readFileSync(checkpoint, "utf8");
    for (const other of [13, { ...BOARD, queens: ["c6"] }]) {
      await expect(count(other, { checkpoint })).rejects.toThrow("is for another count");
    }
    expect(readFileSync(checkpoint, "utf8")).toBe(saved);
  });

  test("resumes from what format version 1 saved", async () => {
    const checkpoint = scratch();
    copyFileSync(
      new URL(`../fixtures/version-1-${method}-board.ckpt`, import.meta.url),
      checkpoint,
    );
    const notices = [];
    const board = { size: 8, queens: ["b4"], blocked: ["a8", "c3", "h2"] };
    expect(await count(board, { checkpoint, onNotice: (notice) => notices.push(notice) })).toBe(
      await count(board),
    );
    expect(notices).toEqual([expect.stringMatching(/^resuming/)]);
    expect(await audit([checkpoint], { seconds: 60 })).toMatchObject({
      passed: true,
      shareOfSum: 1,
    });
  });
});

test("the longest header is read back, and one that is torn is started afresh", async () => {
  const board = completionBoard(4096, [5, 700, 701, 3000]);
  const checkpoint = await checkpointOf(board);
  const total = await count(board);
  expect((await status([checkpoint])).total).toBe(total);
  writeFileSync(checkpoint, linesOf(checkpoint)[0].slice(0, 9000));
  expect(await count(board, { checkpoint })).toBe(total);
});
