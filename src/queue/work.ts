// Counts the jobs of any submitter. It counts on threads: a job that blocked this one would lose
// its lock in Redis, and be handed out again.

import { once } from "node:events";
import { hostname } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { UnrecoverableError, Worker } from "bullmq";
import { coreCount } from "#platform";
import { counted } from "../describe.ts";
import type { CountOptions } from "../run/options.ts";
import { Thread } from "../run/thread.ts";
import { connect } from "./connection.ts";
import { QUEUE_NAME, readJob, workerName, writeResult } from "./messages.ts";

/** A killed worker's jobs go to another after this, and one or two checks for stalled jobs. */
const LOCK_MILLISECONDS = 10_000;
const STALLED_CHECK_MILLISECONDS = 3000;

/** Keeps a faulty worker from turning jobs away faster than sound ones take them. */
const BACK_OFF_MILLISECONDS = 250;

export type WorkOptions = Pick<CountOptions, "threads" | "signal" | "onNotice">;

export async function serveQueue(address: string, options: WorkOptions): Promise<void> {
  const {
    threads = coreCount(),
    signal = new AbortController().signal,
    onNotice = () => {},
  } = options;
  const { redis, label, explain } = await connect(address, onNotice);
  const all = new Set<Thread>();
  const idle: Thread[] = [];

  async function count(id: string | undefined, data: unknown): Promise<object> {
    const job = readJob(data);
    if (typeof job === "string") {
      onNotice(`refused job ${JSON.stringify(id)}: ${job}`);
      await sleep(BACK_OFF_MILLISECONDS);
      throw new UnrecoverableError(`the worker on ${hostname()} refused it: ${job}`);
    }
    const thread = idle.pop() ?? new Thread();
    all.add(thread);
    try {
      const { pieces, cost, ...subject } = job;
      const result = await thread.perform("count", subject, { pieces, cost });
      idle.push(thread);
      return writeResult(job, result);
    } catch (error) {
      thread.end();
      all.delete(thread);
      if (signal.aborted) throw error;
      onNotice(`job ${JSON.stringify(id)} failed: ${explain(error)}`);
      await sleep(BACK_OFF_MILLISECONDS);
      throw new Error(`on ${hostname()}, ${explain(error)}`);
    }
  }

  const worker = new Worker(QUEUE_NAME, ({ id, data }) => count(id, data), {
    connection: redis,
    name: workerName(threads),
    concurrency: threads,
    lockDuration: LOCK_MILLISECONDS,
    stalledInterval: STALLED_CHECK_MILLISECONDS,
    // Machines get killed, and that is no fault of the job.
    maxStalledCount: 1000,
    runRetryDelay: 1000,
  });
  let lastTrouble = "";
  worker.on("error", (error) => {
    // The connection reports its own loss. A job whose lock went with Redis is sent again.
    const trouble = explain(error);
    if (redis.status !== "ready" || /ECONN|EPIPE|lock|Missing key/i.test(trouble)) return;
    if (trouble !== lastTrouble) onNotice(`Redis at ${label}: ${trouble}`);
    lastTrouble = trouble;
  });
  onNotice(`counting jobs from ${label} on ${counted(threads, "thread")}`);

  if (!signal.aborted) await once(signal, "abort");
  const closed = worker.close(true).catch(() => {});
  for (const thread of all) thread.end();
  await closed;
  redis.disconnect();
}
