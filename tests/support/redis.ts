import { dirname } from "node:path";
import { Queue } from "bullmq";
import { Redis } from "ioredis";
import { onTestFinished } from "vitest";
import { QUEUE_NAME } from "../../src/queue/messages.ts";
import { scratch } from "./checkpoints.ts";
import { freePort, start } from "./process.ts";

/** A second of work in some fifty even jobs: long enough to be interrupted, however fast the split is. */
export const LONG_COUNT = {
  args: ["15", "--method", "search", "--threads", "4"],
  end: { status: 0, stdout: "2279184\n" },
};

/** A real Redis on loopback. `extra` may be a function of the port. */
export async function startRedis(extra: (port: number) => string[] = () => []) {
  const port = await freePort();
  const args = [
    "--bind",
    "127.0.0.1",
    "--port",
    `${port}`,
    "--save",
    "",
    "--dir",
    dirname(scratch()),
  ];
  let server: ReturnType<typeof start>;
  async function boot() {
    server = start("redis-server", [...args, ...extra(port)]);
    await server.says("Ready to accept connections");
  }
  await boot();
  return { port, address: `redis://127.0.0.1:${port}`, kill: () => server.kill(), boot };
}

/** The test's own view of the queue. */
export function inspect(port) {
  const redis = new Redis({ host: "127.0.0.1", port, maxRetriesPerRequest: null });
  const queue = new Queue(QUEUE_NAME, { connection: redis, skipMetasUpdate: true });
  for (const emitter of [redis, queue]) emitter.on("error", () => {});
  onTestFinished(() => redis.disconnect());
  return { redis, queue };
}
