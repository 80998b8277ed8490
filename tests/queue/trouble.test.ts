import { once } from "node:events";
import { readdirSync } from "node:fs";
import { connect, createServer } from "node:net";
import { dirname, join } from "node:path";
import { Worker } from "bullmq";
import { count } from "nqueens";
import { status, work } from "nqueens/node";
import { beforeEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { QUEUE_NAME } from "../../src/queue/messages.ts";
import { scratch } from "../support/checkpoints.ts";
import { useDelays } from "../support/delays.ts";
import { eventually, freePort, nqueens, run, startNqueens } from "../support/process.ts";
import { inspect, LONG_COUNT, startRedis } from "../support/redis.ts";

// A killed submitter leaves its autosave, from which the next test's count would resume.
beforeEach(() => {
  vi.stubEnv("XDG_STATE_HOME", dirname(scratch()));
  return () => vi.unstubAllEnvs();
});

const startWorker = (address, env) =>
  startNqueens(["worker", "--queue", address, "--threads", "1"], env);

/** Stands before a Redis. `meddle` gets each client and its number, and returns true to keep it out. */
async function proxy(port, meddle) {
  let clients = 0;
  const server = createServer((client) => {
    client.on("error", () => {});
    if (meddle(client, ++clients)) return;
    const redis = connect(port, "127.0.0.1").on("error", () => client.destroy());
    client
      .on("close", () => redis.destroy())
      .pipe(redis)
      .pipe(client);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close());
  return `redis://127.0.0.1:${server.address().port}`;
}

const turnAway = (client) => client.resume().end("-ERR max number of clients reached\r\n");

describe("a worker serves", () => {
  test.each([
    ["is refused once", (client, number) => number === 2 && turnAway(client)],
    ["is reset once", (client, number) => number === 2 && client.resetAndDestroy()],
  ])("if its second connection %s", async (_, meddle) => {
    const { address, port } = await startRedis();
    await startWorker(await proxy(port, meddle)).says("counting jobs");
    expect(await count(8, { queue: address })).toBe(92n);
  });

  test("if Redis drops just after the first connection", async () => {
    const redis = await startRedis();
    let restart: Promise<unknown> | undefined;
    const worker = startWorker(
      await proxy(redis.port, (client, number) => {
        if (number === 2) restart = redis.kill().then(redis.boot);
        return number === 2 && client.destroy();
      }),
    );
    await worker.says("lost Redis");
    await restart;
    expect(await count(8, { queue: redis.address })).toBe(92n);
  });

  test("if its user may run neither INFO nor CLIENT", async () => {
    const { port } = await startRedis(() =>
      "--user plain on >pw ~* &* +@all -info -client".split(" "),
    );
    const address = `redis://plain:pw@127.0.0.1:${port}`;
    startWorker(address);
    expect(await startNqueens(["8", "--queue", address]).ended).toMatchObject({
      status: 0,
      stdout: "92\n",
    });
  });
});

describe("a worker exits, and says why,", () => {
  test("if it never gets its second connection", async () => {
    useDelays({ workerStart: 700 });
    const { port } = await startRedis(() => ["--maxclients", "1"]);
    const { status, stderr } = await startWorker(`redis://127.0.0.1:${port}`).ended;
    expect(status).toBe(1);
    expect(stderr).toMatch(/error: cannot take jobs .*max number of clients/);
    expect(stderr).not.toContain("counting jobs");
  });

  test.each(["-@scripting", "-bzpopmin"])("if its user has %s", async (denied) => {
    const { port } = await startRedis(() => `--user plain on >pw ~* &* +@all ${denied}`.split(" "));
    expect(await startWorker(`redis://plain:pw@127.0.0.1:${port}`).ended).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("NOPERM"),
    });
  });

  test("if its onNotice throws", async () => {
    const redis = await startRedis();
    function onNotice(notice) {
      if (notice.startsWith("lost")) throw new Error("from the caller");
      redis.kill();
    }
    await expect(work(redis.address, { onNotice })).rejects.toThrow("from the caller");
  });
});

test.each([
  ["cluster mode", ["--cluster-enabled", "yes"]],
  ["Redis 5 or later", ["--rename-command", "XLEN", ""]],
])("a Redis is refused at the start, by the words '%s'", async (cause, settings) => {
  const clusterPort = `${await freePort()}`;
  const { address } = await startRedis(() => [...settings, "--cluster-port", clusterPort]);
  for (const first of ["8", "worker"]) {
    expect(nqueens(first, "--queue", address)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(cause),
    });
  }
});

test("everyone waits through a failover", async () => {
  useDelays({ jobLock: 1000, rollCall: 200 });
  const { address, port } = await startRedis();
  const { redis, queue } = inspect(port);
  const [worker, submitter] = [
    startWorker(address),
    startNqueens([...LONG_COUNT.args, "--queue", address]),
  ];
  await eventually(async () => expect(await queue.getActiveCount()).toBe(1));
  await redis.replicaof("127.0.0.1", await freePort());
  await worker.says("READONLY");
  await redis.replicaof("NO", "ONE");
  await redis.flushall();
  await redis.replicaof("127.0.0.1", await freePort());
  await submitter.says("READONLY");
  await redis.replicaof("NO", "ONE");
  expect(await submitter.ended).toMatchObject(LONG_COUNT.end);
  expect((await submitter.ended).stderr).not.toContain("Warning");
});

test.each([
  ["take no job", { autorun: false }],
  ["are still counting", {}],
])("a submitter without results says that the workers %s", async (reason, options) => {
  useDelays({ stall: 200, rollCall: 50 });
  const { address, port } = await startRedis();
  const stuck = new Worker(QUEUE_NAME, () => new Promise(() => {}), {
    connection: inspect(port).redis,
    ...options,
  });
  onTestFinished(() => stuck.on("error", () => {}).close(true));
  const submitter = startNqueens(["8", "--queue", address]);
  await submitter.says("no result for");
  expect((await submitter.kill()).stderr).toContain(reason);
});

test("the library saves a queue's results unless told not to", async () => {
  const home = process.env.XDG_STATE_HOME;
  const { address: queue } = await startRedis();
  startWorker(queue);
  async function stopEarly(options) {
    const stop = new AbortController();
    const onProgress = ({ done }) => done > 0 && stop.abort("stopped");
    await expect(count(16, { queue, signal: stop.signal, onProgress, ...options })).rejects.toBe(
      "stopped",
    );
  }
  await stopEarly({ autosave: false });
  expect(readdirSync(home)).toEqual([]);
  await stopEarly({});
  expect((await status([join(home, "nqueens/split-16-whole.ckpt")])).done).toBeGreaterThan(0);
  expect(await count(16, { queue })).toBe(14772512n);
  expect(readdirSync(join(home, "nqueens"))).toEqual([]);
});

test.each([
  ["short", "s3cret", []],
  ["long", "s3cret".repeat(50), []],
  ["sent by AUTH", "s3cret", ["--rename-command", "HELLO", ""]],
])("neither a debug log nor ps shows a password that is %s", async (_, password, settings) => {
  const { port } = await startRedis(() => ["--requirepass", password, ...settings]);
  const address = `redis://:${password}@127.0.0.1:${port}`;
  const env = { DEBUG: "*", NODE_DEBUG: "*" };
  const worker = startWorker(address, env);
  const submitted = await startNqueens(["8", "--queue", address], env).ended;
  expect(submitted).toMatchObject({ stdout: "92\n", stderr: expect.stringContaining("ioredis") });
  const { stdout: listed } = run("cat", [`/proc/${worker.pid}/cmdline`]);
  expect(listed).toContain("worker --queue");
  expect(JSON.stringify([submitted, listed, await worker.kill()])).not.toContain("s3cret");
});

test("the form of an address is not masked", () => {
  expect(nqueens("8", "--queue", "nonsense").stderr).toContain(
    "redis://[user:password@]host[:port]",
  );
});

test("masking does not give away a password that is an ordinary word", async () => {
  const { port } = await startRedis(() => ["--requirepass", "other"]);
  expect(nqueens("worker", "--queue", `redis://:password@127.0.0.1:${port}`).stderr).toContain(
    "username-password pair",
  );
});
