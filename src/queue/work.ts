// Counts the jobs of any submitter. It counts on threads: a job that blocked this one would lose
// its lock in Redis, and be handed out again.

import { hostname } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import type { Job, Worker } from "bullmq";
import { localThreads } from "#platform";
import { delayOf } from "../delays.ts";
import { MiscountError, QueueError } from "../errors.ts";
import { counted } from "../reports/amounts.ts";
import { Thread } from "../run/thread.ts";
import { guardingNotices, unlessAborted } from "../work/abort.ts";
import { coreTimer } from "../work/core-time.ts";
import { localMachine, localOrigin } from "../work/origin.ts";
import { MOST_BYTES_PER_THREAD, type Notify } from "../work/work.ts";
import { type Connection, connect, isPassing } from "./connection.ts";
import { countOf, MISCOUNT, QUEUE_NAME, readJob, workerName, writeResult } from "./messages.ts";
import { lifetime, mustGiveWay } from "./presence.ts";

/** Keeps a faulty worker from turning jobs away faster than sound ones take them. */
const BACK_OFF_MILLISECONDS = 250;
/** Even a busy worker has no job while it reports one and fetches the next. */
const LEAST_IDLE_SECONDS = 1;

export interface WorkOptions {
  readonly threads?: number;
  /** Resolve once there has been no job for this long. Default: never. */
  readonly idleSeconds?: number;
  readonly signal?: AbortSignal;
  readonly onNotice?: Notify;
}

type Processor = (stored: Job<unknown>, token?: string) => Promise<object>;

export function serveQueue(address: string, options: WorkOptions): Promise<void> {
  return guardingNotices(options, (guarded) => serve(address, guarded));
}

async function serve(
  address: string,
  options: WorkOptions & { signal: AbortSignal; onNotice: Notify },
): Promise<void> {
  const { idleSeconds, onNotice } = options;
  const threads = localThreads(options.threads, MOST_BYTES_PER_THREAD);
  const idleness = new AbortController();
  const signal = AbortSignal.any([options.signal, idleness.signal]);
  const connection = await connect(address, onNotice);
  const { redis, label, explain } = connection;
  const all = new Set<Thread>();
  const idle: Thread[] = [];
  const origin = localOrigin();
  const coreSeconds = coreTimer();
  const name = `${hostname()} (machine ${localMachine()})`;
  let idleTimer: NodeJS.Timeout | undefined;
  let miscount: MiscountError | undefined;

  const count: Processor = async (stored, token) => {
    const { id = "", data } = stored;
    // A low priority would not do: a long job would be begun whenever the others ran out for a moment.
    if (await mustGiveWay(redis, countOf(id)).catch(() => false)) {
      await stored.moveToDelayed(Date.now() + lifetime(), token);
      throw new connection.bullmq.DelayedError();
    }
    // BullMQ fetches the next job as it reports the last. A thread started now would never be ended.
    if (miscount || signal.aborted) throw new Error(`the worker on ${name} is stopping`);
    const job = readJob(data);
    if (typeof job === "string") {
      onNotice(`refused job ${JSON.stringify(id)}: ${job}`);
      await sleep(BACK_OFF_MILLISECONDS);
      throw new connection.bullmq.UnrecoverableError(`the worker on ${name} refused it: ${job}`);
    }
    const thread = idle.pop() ?? new Thread();
    all.add(thread);
    try {
      const { n, board, method, pieces, cost } = job;
      const result = await thread.perform("count", { n, board, engine: method }, { pieces, cost });
      idle.push(thread);
      return writeResult(job, { ...result, seconds: coreSeconds(result.seconds), origin });
    } catch (error) {
      thread.end();
      all.delete(thread);
      if (miscount || signal.aborted) throw error;
      if (error instanceof MiscountError) {
        miscount = error;
        throw new connection.bullmq.UnrecoverableError(`${MISCOUNT}on ${name}: ${error.message}`);
      }
      onNotice(`job ${JSON.stringify(id)} failed: ${explain(error)}`);
      await sleep(BACK_OFF_MILLISECONDS);
      throw new Error(`on ${name}, ${explain(error)}`);
    } finally {
      idleTimer?.refresh();
    }
  };

  function stopIfIdle(): void {
    if (idle.length < all.size) return;
    onNotice(`no job for ${idleSeconds} s; stopping`);
    idleness.abort();
  }

  let worker: Worker | undefined;
  try {
    const running = await startWorker(connection, count, threads, signal);
    worker = running;
    onNotice(
      `counting jobs from ${label} on ${counted(threads, "thread")}, as machine ${localMachine()}`,
    );
    if (idleSeconds !== undefined)
      idleTimer = setTimeout(stopIfIdle, 1000 * Math.max(LEAST_IDLE_SECONDS, idleSeconds));
    // Only now does Redis know of the failure, so that the submitter hears of it too.
    const failing = new Promise((_, reject) =>
      running.on("failed", (_, { message }) => message.startsWith(MISCOUNT) && reject(miscount)),
    );
    await unlessAborted(signal, () => Promise.race([untilRefused(running), failing]));
  } catch (error) {
    if (miscount) throw miscount;
    if (!signal.aborted)
      throw new QueueError(`cannot take jobs from Redis at ${label}: ${explain(error)}`);
  } finally {
    clearTimeout(idleTimer);
    // Closing talks to Redis, which may be away.
    worker?.close(true).catch(() => {});
    for (const thread of all) thread.end();
    redis.disconnect();
  }
}

/** A BullMQ worker remembers its first failure to connect for ever, so each try takes a new one. */
async function startWorker(
  { bullmq, redis, noteRefusal }: Connection,
  count: Processor,
  threads: number,
  signal: AbortSignal,
): Promise<Worker> {
  const deadline = AbortSignal.timeout(delayOf("workerStart"));
  let refusal: Error | undefined;
  for (;;) {
    const worker = new bullmq.Worker(QUEUE_NAME, count, {
      connection: redis,
      name: workerName(threads),
      autorun: false,
      skipVersionCheck: true,
      concurrency: threads,
      lockDuration: delayOf("jobLock"),
      stalledInterval: 0.3 * delayOf("jobLock"),
      // Machines get killed, and that is no fault of the job.
      maxStalledCount: 1000,
      runRetryDelay: 1000,
    });
    worker.on("error", (error) => {
      // The connection reports its own loss. A job whose lock went with Redis is sent again.
      if (error.name !== "ReplyError") return;
      refusal = error;
      if (isPassing(error)) noteRefusal(error);
    });
    try {
      await unlessAborted(AbortSignal.any([signal, deadline]), () => worker.waitUntilReady());
      return worker;
    } catch {
      worker.close(true).catch(() => {});
      if (signal.aborted || deadline.aborted)
        throw (
          refusal ??
          new Error("it gives no second connection, as when it has its max number of clients")
        );
      await sleep(BACK_OFF_MILLISECONDS);
    }
  }
}

/** Runs the worker. Rejects if it stops, or if Redis denies it a command that it needs. */
function untilRefused(worker: Worker): Promise<never> {
  return new Promise((_, reject) => {
    worker.on(
      "error",
      (error) => error.name === "ReplyError" && !isPassing(error) && reject(error),
    );
    worker.run().then(() => reject(new Error("the worker has stopped")), reject);
  });
}
