import { once } from "node:events";
import { readFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { UnrecoverableError, Worker } from "bullmq";
import { count, QueueError } from "nqueens";
import { status, work } from "nqueens/node";
import { beforeEach, describe, expect, onTestFinished, test } from "vitest";
import { emptyPuzzle } from "../../src/board/puzzle.ts";
import { split } from "../../src/engines/split/index.ts";
import { QUEUE_NAME, readJob, writeJob, writeResult } from "../../src/queue/messages.ts";
import { openQueue } from "../../src/queue/submit.ts";
import { linesOf, scratch } from "../support/checkpoints.ts";
import { useDelays } from "../support/delays.ts";
import {
  eventually,
  freePort,
  mustRun,
  nqueens,
  runModule,
  startNqueens,
} from "../support/process.ts";
import { inspect, LONG_COUNT, startRedis } from "../support/redis.ts";

beforeEach(() => useDelays({ jobLock: 1000, rollCall: 300, connect: 1500, staleLock: 1500 }));

const startWorker = (address) => startNqueens(["worker", "--queue", address, "--threads", "1"]);
const submit = (n, address, file) =>
  startNqueens([`${n}`, "--queue", address, "--checkpoint", file]);
const submitLong = (address, file) =>
  startNqueens([...LONG_COUNT.args, "--queue", address, "--checkpoint", file]);
const hasLines = (file, lines) =>
  eventually(() => expect(linesOf(file).length).toBeGreaterThan(lines));

test("the submitter counts nothing, says that no worker is there, and is served by one", async () => {
  const { address, port } = await startRedis();
  const file = scratch();
  await startWorker(`${address}/1`).says("counting jobs");
  const submitter = submit(14, address, file);
  await submitter.says("no worker is there");
  expect((await status([file])).done).toBe(0);

  startNqueens(["worker"], { NQUEENS_QUEUE: address });
  expect(await submitter.ended).toMatchObject({ status: 0, stdout: "365596\n" });
  expect(nqueens("merge", file).stdout).toBe("365596\n");
  expect((await status([file])).countedBy).toMatchObject([
    { runtime: `node-${process.versions.node}` },
  ]);
  expect(await inspect(port).redis.keys("*split*")).toEqual([]);
});

test("different counts share one Redis, through the library", async () => {
  const { address: queue } = await startRedis();
  const controller = new AbortController();
  const working = work(queue, { threads: 2, signal: controller.signal });
  const shard = { index: 2, of: 3 };
  const totals = await Promise.all(
    [0, 12, 15, 15].map((n) => count(n, { queue })).concat(count(15, { queue, shard })),
  );
  controller.abort();
  await working;
  expect(totals).toEqual([1n, 14200n, 2279184n, 2279184n, await count(15, { shard })]);
});

test("boards of one size share a Redis, by either engine", async () => {
  const { address: queue } = await startRedis();
  startWorker(queue);
  const counts = ["search", "split"].flatMap((method) =>
    ["a1", "d1"].map((queen) => count({ size: 8, queens: [queen] }, { queue, method })),
  );
  expect(await Promise.all(counts)).toEqual([4n, 18n, 4n, 18n]);
});

test("boxes go through the queue, and the checkpoint of a shard is resumed with them", async () => {
  const { address: queue } = await startRedis();
  startWorker(queue);
  const checkpoint = scratch();
  const part = { method: "boxes", shard: { index: 1, of: 2 } };
  expect(await count(15, { ...part, queue, checkpoint })).toBe(await count(15, part));
  expect(await count(15, { queue, checkpoint })).toBe(2279184n);
  expect(await status([checkpoint])).toMatchObject({ method: "boxes", done: 1 });
});

test("a Redis that freezes just after connecting does not stop an abort", async () => {
  const { port } = await startRedis();
  const stop = new AbortController();
  const freezing = createServer((client) => {
    const redis = connect(port, "127.0.0.1");
    redis.pipe(client);
    for (const socket of [client, redis]) socket.on("error", () => {});
    client.on("close", () => redis.destroy());
    client.on("data", (data) => {
      if (/client\s+\S+\s+list/i.test(`${data}`)) stop.abort("frozen");
      if (!stop.signal.aborted) redis.write(data);
    });
  }).listen(0, "127.0.0.1");
  await once(freezing, "listening");
  onTestFinished(() => void freezing.close());
  const queue = `redis://127.0.0.1:${freezing.address().port}`;
  await expect(count(8, { queue, signal: stop.signal })).rejects.toBe("frozen");
});

test("a killed worker's job goes to another", async () => {
  const { address, port } = await startRedis();
  const file = scratch();
  const [doomed, submitter] = [startWorker(address), submitLong(address, file)];
  await hasLines(file, 1);
  await doomed.kill();
  expect(await inspect(port).queue.getActiveCount()).toBe(1);
  startWorker(address);
  expect(await submitter.ended).toMatchObject(LONG_COUNT.end);
});

test.each([
  ["empty", []],
  ["with its data", ["--appendonly", "yes", "--appendfsync", "always"]],
])("Redis may be killed and come back %s", async (_, settings) => {
  const redis = await startRedis(() => settings);
  const file = scratch();
  startWorker(redis.address);
  const submitter = submitLong(redis.address, file);
  await hasLines(file, 1);
  await redis.kill();
  await submitter.says("lost Redis");
  await redis.boot();
  expect(await submitter.ended).toMatchObject(LONG_COUNT.end);
  expect(nqueens("merge", file)).toMatchObject(LONG_COUNT.end);
});

test("the results that another count left in Redis hold nothing up", async () => {
  const { address, port } = await startRedis();
  const stopped = submit(17, address, scratch());
  await stopped.says("no worker");
  await stopped.kill("SIGINT");
  startWorker(address);
  const { queue } = inspect(port);
  await eventually(async () => expect(await queue.getCompletedCount()).toBe(32));
  expect(await count(13, { queue: address })).toBe(73712n);
});

test("jobs are cut for the threads that the workers have", async () => {
  const { address } = await startRedis();
  for (const threads of ["1", "1", "1"])
    startNqueens(["worker", "--queue", address, "--threads", threads]);
  await eventually(async () => {
    const remote = await openQueue(address, () => {});
    remote.close();
    expect(remote.threads).toBe(3);
  });
});

test("Redis may be emptied", async () => {
  const { address, port } = await startRedis();
  const submitter = submit(16, address, scratch());
  await submitter.says("no worker");
  await inspect(port).redis.flushall();
  startWorker(address);
  expect(await submitter.ended).toMatchObject({ status: 0, stdout: "14772512\n" });
});

test("a submitter run again takes up what was counted while it was stopped", async () => {
  const { address, port } = await startRedis();
  const { queue, redis } = inspect(port);
  const file = scratch();
  const worker = startWorker(address);
  const stopped = submitLong(address, file);
  await hasLines(file, 1);
  await stopped.kill("SIGINT");
  const { done } = await status([file]);
  await eventually(async () => expect(await queue.getCompletedCount()).toBeGreaterThan(1));
  await worker.kill();

  const again = submitLong(address, file);
  await eventually(async () => expect((await status([file])).done).toBeGreaterThan(done));
  startWorker(address);
  expect(await again.ended).toMatchObject(LONG_COUNT.end);
  expect(await redis.keys("*search*")).toEqual([]);
});

test("Redis holds only a window of the jobs of n = 28", async () => {
  const { address, port } = await startRedis();
  await submit(28, address, scratch()).says("no worker");
  expect(await inspect(port).queue.getWaitingCount()).toBe(32);
});

describe("validation", () => {
  test.each([
    [{ format: 2 }, "it has format 2, not 1"],
    [{ pieces: [3, 4] }, "not those of a count"],
    [{ n: 31 }, "not those of a count"],
    [{ method: "mirror" }, "not those of a count"],
    [{ board: "q0.0" }, "not those of a count"],
  ])("a worker refuses a job with %j, and goes on", async (change, cause) => {
    const { address, port } = await startRedis();
    const { queue } = inspect(port);
    const job = writeJob({ n: 8, board: "empty", method: "split" }, { pieces: [3], cost: 0 });
    await queue.add("count", { ...job, ...change });
    await startWorker(address).says(cause);
    expect(await count(8, { queue: address })).toBe(92n);
    expect(await queue.getFailedCount()).toBe(1);
  });

  async function faultyWorker(spoil) {
    const { address, port } = await startRedis();
    const process = async ({ data }) => {
      const job = readJob(data);
      return spoil(
        writeResult(job, {
          sums: split.count(emptyPuzzle(job.n), { pieces: job.pieces }),
          seconds: 0,
        }),
      );
    };
    const connection = inspect(port).redis;
    const worker = new Worker(QUEUE_NAME, process, { connection, concurrency: 2 });
    worker.on("error", () => {});
    onTestFinished(() => worker.close(true));
    return address;
  }

  test("garbled results and failed jobs are sent again", async () => {
    const spoils = [
      (result) => ({ ...result, sums: result.sums.slice(1) }),
      (result) => ({ ...result, sums: result.sums.with(0, "-4") }),
      (result) => ({ ...result, sums: result.sums.with(0, "9".repeat(20)) }),
      (result) => ({ ...result, job: "another", sums: result.sums.with(0, "4") }),
      () => null,
      () => Promise.reject(new UnrecoverableError("out of order")),
    ];
    const queue = await faultyWorker((result) => (spoils.length ? spoils.shift()(result) : result));
    const notices = [];
    expect(await count(13, { queue, onNotice: (notice) => notices.push(notice) })).toBe(73712n);
    for (const reason of ["another job", "sums.0: ", "no result", "out of order"]) {
      expect(notices.join("\n")).toContain(reason);
    }
  });

  test("a worker that spoils every job does not end a count that another serves", async () => {
    const queue = await faultyWorker((result) => ({ ...result, format: 9 }));
    await startWorker(queue).says("counting jobs");
    expect(await count(16, { queue })).toBe(14772512n);
  });

  test("a job that has failed often does not end the count while it is being counted", async () => {
    const tries = new Map();
    let state = "faulty";
    const queue = await faultyWorker(async (result) => {
      tries.set(result.job, (tries.get(result.job) ?? 0) + 1);
      if (state === "faulty" && tries.get(result.job) > 5) {
        state = "counting one";
        await sleep(2500);
        state = "sound";
      }
      return state === "sound" ? result : { ...result, format: 9 };
    });
    expect(await count(8, { queue })).toBe(92n);
  });

  test("a job that keeps failing ends the count with its reason", async () => {
    const queue = await faultyWorker((result) => ({ ...result, format: 9 }));
    await expect(count(8, { queue })).rejects.toThrow(/keeps failing: it has format 9/);
  });
});

describe("addresses", () => {
  const PASSWORD = "s3cr@t/pw";
  const login = `:${encodeURIComponent(PASSWORD)}@127.0.0.1`;
  const expectNoPassword = (text) => expect(text).not.toMatch(/s3cr/);

  test("a password and TLS work, and the password is neither printed nor saved", async () => {
    const [key, cert, file] = [scratch("key"), scratch("cert"), scratch()];
    const subject = ["-subj", "/CN=test", "-addext", "subjectAltName=IP:127.0.0.1"];
    mustRun("openssl", [
      "req",
      "-x509",
      "-newkey",
      "rsa:2048",
      "-nodes",
      "-keyout",
      key,
      "-out",
      cert,
      ...subject,
    ]);
    const { port } = await startRedis((port) =>
      `--port 0 --tls-port ${port} --tls-auth-clients no --requirepass ${PASSWORD}`
        .split(" ")
        .concat("--tls-cert-file", cert, "--tls-key-file", key),
    );
    const address = `rediss://${login}:${port}/3`;
    const env = { NQUEENS_QUEUE: address, NODE_EXTRA_CA_CERTS: cert };
    const submitter = startNqueens(["12", "--checkpoint", file, "--queue"], env);
    await submitter.says("no worker");
    const worker = startNqueens(["worker"], env);
    const ends = [await submitter.ended, await worker.kill()];
    expect(ends[0].stdout).toBe("14200\n");
    expectNoPassword(JSON.stringify(ends) + readFileSync(file, "utf8"));

    const untrusted = await startNqueens(["worker", "--queue", address]).ended;
    expect(untrusted).toMatchObject({ status: 1, stderr: expect.stringContaining("certificate") });
  });

  test.each([
    ["a wrong password", ["--requirepass", "other"], login, "WRONGPASS"],
    ["no password", ["--requirepass", "other"], "127.0.0.1", "NOAUTH"],
    [
      "a Redis that quotes the password back",
      ["--requirepass", "other", "--rename-command", "AUTH", "", "--rename-command", "HELLO", ""],
      login,
      "cannot use Redis",
    ],
  ])("%s is a clear error", async (_, settings, host, cause) => {
    const { port } = await startRedis(() => settings);
    const ended = await startNqueens(["8", "--queue", `redis://${host}:${port}`]).ended;
    expect(ended).toMatchObject({ status: 1, stderr: expect.stringContaining(cause) });
    expectNoPassword(ended.stderr);
  });

  test("a Redis that is not there, or never answers, is a clear error", async () => {
    const closed = `redis://${login}:${await freePort()}`;
    for (const args of [["8"], ["worker"]]) {
      const { status, stderr } = nqueens(...args, "--queue", closed);
      expect(status).toBe(1);
      expect(stderr).toMatch(
        /^error: cannot use Redis at redis:\/\/127.0.0.1:\d+: .*ECONNREFUSED.*\n$/,
      );
    }
    const silent = createServer().listen(0, "127.0.0.1").unref();
    await once(silent, "listening");
    const counting = count(8, { queue: `redis://127.0.0.1:${silent.address().port}` });
    await expect(counting).rejects.toThrow(QueueError);
    await expect(counting).rejects.toThrow("no answer");
  });

  test.each([
    [["worker"], "has no address"],
    [["8", "--queue"], "has no address"],
    [["8", "--queue", "redis://:s3cr/et@127.0.0.1"], "percent-encoded"],
    [["8", "--queue", "http://:s3cret@127.0.0.1"], "another scheme"],
    [["8", "--queue", "redis://127.0.0.1?password=s3cret"], "more after the port"],
    [["8", "--queu=redis://:s3cret@127.0.0.1"], "unknown option"],
    [["redis://:s3cret@127.0.0.1"], "n must be"],
    [["1default:s3cret@127.0.0.1"], "n must be"],
    [["worker", "redis://:s3cret@127.0.0.1"], "too many arguments"],
    [["status", "redis://:s3cret@127.0.0.1"], "ENOENT"],
    [["status", "redis://127.0.0.1?password=s3cret"], "cannot read"],
    [["8", "--queen", `redis://:${"s3cret,".repeat(9)}@127.0.0.1`], "a square must be"],
  ])("%j is bad input that shows no password", (args, cause) => {
    const { status, stderr } = nqueens(...args);
    expect(status).toBe(2);
    expect(stderr).toContain(cause);
    expectNoPassword(stderr);
  });
});

test("only a queue loads BullMQ", async () => {
  const output = runModule(`
    import { createRequire } from "node:module";
    import { count, totalNQueens } from "nqueens";
    import "nqueens/node";
    const isLoaded = () => Object.keys(createRequire(import.meta.url).cache).some((path) => /bullmq|ioredis/.test(path));
    console.log(totalNQueens(8), await count(12, { checkpoint: ${JSON.stringify(scratch())} }), isLoaded());
    await count(8, { queue: "redis://127.0.0.1:${await freePort()}" }).catch(() => console.log(isLoaded()));`);
  expect(output).toBe("92 14200n false\ntrue\n");
});
