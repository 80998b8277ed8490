// Counts whose submitter is gone, and workers that are left with nothing to do.

import { existsSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { Worker } from "bullmq";
import { count } from "nqueens";
import { cancel, status } from "nqueens/node";
import { beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { emptyPuzzle } from "../../src/board/puzzle.ts";
import { split } from "../../src/engines/split/index.ts";
import { QUEUE_NAME, readJob, writeResult } from "../../src/queue/messages.ts";
import { scratch } from "../support/checkpoints.ts";
import { useDelays } from "../support/delays.ts";
import { eventually, nqueens, startNqueens } from "../support/process.ts";
import { inspect, startRedis } from "../support/redis.ts";

beforeEach(() => {
  useDelays({ jobLock: 1000, rollCall: 200, staleLock: 1500 });
  vi.stubEnv("XDG_STATE_HOME", dirname(scratch()));
});

async function abandon(address, ...args) {
  const submitter = startNqueens([...args, "--queue", address]);
  await submitter.says("no worker");
  await submitter.kill("SIGINT");
}

/** A worker that does only what the test says. */
function byHand(port) {
  const worker = new Worker(QUEUE_NAME, null, { connection: inspect(port).redis });
  onTestFinished(() => worker.on("error", () => {}).close(true));
  return async function takeJob() {
    const stored = await worker.getNextJob("token");
    const job = readJob(stored.data);
    const sums = split.count(emptyPuzzle(job.n), { pieces: job.pieces });
    const finish = () =>
      stored.moveToCompleted(writeResult(job, { sums, seconds: 1 }), "token", false);
    return { ...job, finish };
  };
}

test("a count with a submitter goes first, and the other is counted afterwards", async () => {
  const { address, port } = await startRedis();
  const { queue, redis } = inspect(port);
  await abandon(address, "16");
  await eventually(async () => expect(await redis.keys("*submitter*")).toEqual([]));
  // So that a busy machine does not make the submitter seem gone.
  useDelays({ rollCall: 700 });
  let abandonedDone: Promise<unknown> | undefined;
  const onProgress = ({ done }) => {
    if (done > 0.9) abandonedDone ??= queue.getRanges(["completed"], 0, -1);
  };
  const counting = count(13, { queue: address, autosave: false, onProgress });
  await eventually(async () => expect(await queue.getWaitingCount()).toBeGreaterThan(32));
  startNqueens(["worker", "--queue", address, "--threads", "1"]);
  expect(await counting).toBe(73712n);
  expect(`${await abandonedDone}`).not.toContain("split-16");
  await eventually(async () => expect(await queue.getCompletedCount()).toBe(32));
});

test("cancel saves the results, waits for a job in hand, and leaves other counts alone", async () => {
  const { address, port } = await startRedis();
  const { queue, redis } = inspect(port);
  const file = scratch();
  await abandon(address, "16", "--checkpoint", file);
  const takeJob = byHand(port);
  const [done, inHand] = [await takeJob(), await takeJob()];
  await done.finish();
  await queue.add("count", {}, { jobId: "split-17-whole-0" });

  const cancelling = startNqueens(["cancel", "16", "--queue", address, "--checkpoint", file]);
  await cancelling.says("waiting for 1 job");
  await inHand.finish();
  expect(await cancelling.ended).toMatchObject({
    status: 0,
    stdout: "saved 2 results, removed 32 jobs\n",
  });
  expect(await redis.keys("*split*")).toEqual([queue.toKey("split-17-whole-0")]);
  expect((await status([file])).countedBy).toMatchObject([
    { pieces: done.pieces.length + inHand.pieces.length },
  ]);
  expect(await count(16, { checkpoint: file })).toBe(14772512n);
});

test("results that cannot be saved stay in the queue, and go to the autosave once they can", async () => {
  const { address, port } = await startRedis();
  await abandon(address, "15", "--fresh");
  await (await byHand(port)()).finish();
  const notAFolder = scratch();
  writeFileSync(notAFolder, "");
  const nowhere = { XDG_STATE_HOME: notAFolder, TMPDIR: notAFolder };
  expect(await startNqueens(["cancel", "15", "--queue", address], nowhere).ended).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("the results stay in the queue"),
  });
  expect(await cancel(15, { queue: address })).toMatchObject({ saved: 1 });
  const autosave = `${process.env.XDG_STATE_HOME}/nqueens/split-15-whole.ckpt`;
  expect((await status([autosave])).done).toBeGreaterThan(0);
});

test("cancel refuses a count whose submitter runs, and names the counts that are there", async () => {
  const { address, port } = await startRedis();
  const file = scratch();
  await startNqueens(["16", "--queue", address]).says("no worker");
  await expect(cancel(16, { queue: address })).rejects.toThrow("stop it first");
  expect(nqueens("cancel", "15", "--queue", address, "--checkpoint", file)).toMatchObject({
    status: 0,
    stderr: "the queue has no job of split-15-whole, only of split-16-whole\n",
  });
  expect([await inspect(port).queue.getWaitingCount(), existsSync(file)]).toEqual([32, false]);
});

test("a worker names its machine, serves a count cut for a cluster, and ends when idle", async () => {
  const { address } = await startRedis();
  const file = scratch();
  const submitter = startNqueens([
    "13",
    "--queue",
    address,
    "--threads",
    "5000",
    "--checkpoint",
    file,
  ]);
  await submitter.says("no worker");
  const worker = await startNqueens(["worker", "--queue", address, "--idle-exit", "1"]).ended;
  expect(await submitter.ended).toMatchObject({ status: 0, stdout: "73712\n" });
  const [{ machine }] = (await status([file])).countedBy;
  expect(worker).toMatchObject({
    status: 0,
    stderr: expect.stringContaining(`as machine ${machine}\n`),
  });
});

test("a worker that only puts off an abandoned count's jobs is idle", async () => {
  const { address, port } = await startRedis();
  const { queue, redis } = inspect(port);
  await queue.add("count", {}, { jobId: "split-17-whole-0" });
  await redis.set(queue.toKey("submitter"), "for good");
  const worker = startNqueens(["worker", "--queue", address, "--idle-exit", "1"]);
  expect(await worker.ended).toMatchObject({ status: 0 });
  expect(await queue.getFailedCount()).toBe(0);
});

test("a worker with a long job is not idle", async () => {
  const { address, port } = await startRedis();
  await abandon(address, "28", "--method", "split");
  const worker = startNqueens(["worker", "--queue", address, "--threads", "1", "--idle-exit", "0"]);
  await eventually(async () => expect(await inspect(port).queue.getActiveCount()).toBe(1));
  // One that starts later with nothing to do shows that the idle time has passed.
  const other = startNqueens(["worker", "--queue", `${address}/1`, "--idle-exit", "0"]);
  expect(await other.ended).toMatchObject({ status: 0 });
  expect((await worker.kill()).stderr).not.toContain("stopping");
});
