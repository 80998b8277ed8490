// The first connection must succeed within seconds. After that Redis may go away for any length of
// time: commands wait for it, because the count may have days of work behind it.

import type { Redis } from "ioredis";
import { delayOf } from "../delays.ts";
import { QueueError } from "../errors.ts";
import type { Notify } from "../work/work.ts";
import { parseAddress } from "./address.ts";
import { type Clients, loadClients } from "./clients.ts";
import { QUEUE_NAME } from "./messages.ts";

const RECONNECT_MILLISECONDS = 500;

/** A trouble that lasts is told again after this. */
const REMINDER_MILLISECONDS = 60_000;

/** Redis is there but cannot serve for now: it is starting, failing over or full. */
const NOT_NOW = /\b(LOADING|BUSY|READONLY|UNBLOCKED|MASTERDOWN|NOREPLICAS|MISCONF|OOM) /;

export function isPassing(error: unknown): boolean {
  const { message } = error as Error;
  return (
    NOT_NOW.test(message) ||
    /^NOSCRIPT |Connection is closed|connection close|max number of clients/.test(message)
  );
}

export interface Connection {
  readonly bullmq: Clients["bullmq"];
  readonly redis: Redis;
  readonly label: string;
  /** What went wrong, without the password that Redis and ioredis may quote. */
  explain(error: unknown): string;
  /** Says that a command has had no answer, unless the connection is known to be lost. */
  noteSilence(): void;
  /** Says why Redis turns us away, but not more than once a minute. */
  noteRefusal(error: unknown): void;
}

export async function connect(addressText: string, notify: Notify): Promise<Connection> {
  const { label, options } = parseAddress(addressText);
  const { bullmq, newRedis } = await loadClients();
  function explain(error: unknown): string {
    const { message, code } = error as NodeJS.ErrnoException;
    const text = message || `${code}`;
    // Redis quotes the arguments of a command that it does not know, and names a failing script.
    const reason = text.replace(/,? with args beginning.*| script: \w{40}.*/s, "");
    return reason.replace(/(['"`])(.*?)\1/g, (all, _, quoted) =>
      quoted === options.password ? "***" : all,
    );
  }

  const toldAt = new Map<string, number>();
  function noteRefusal(error: unknown): void {
    const reason = explain(error);
    if (performance.now() < (toldAt.get(reason) ?? -Infinity) + REMINDER_MILLISECONDS) return;
    toldAt.set(reason, performance.now());
    notify(`Redis at ${label} refuses to serve; waiting for it: ${reason}`);
  }

  let state: "connecting" | "up" | "down" = "connecting";
  let refusedAt = -Infinity;
  const redis = newRedis({
    ...options,
    lazyConnect: true,
    // That check needs INFO, which a user may not be allowed.
    enableReadyCheck: false,
    maxRetriesPerRequest: null,
    // Notices a peer that vanished without a word.
    keepAlive: 10_000,
    disconnectTimeout: 0,
    retryStrategy: () => (state === "connecting" ? null : RECONNECT_MILLISECONDS),
    // After a failover, the address may lead to another server.
    reconnectOnError(error) {
      if (state === "connecting" || !NOT_NOW.test(error.message)) return false;
      noteRefusal(error);
      // Once for all the commands of a batch.
      if (performance.now() < refusedAt + RECONNECT_MILLISECONDS / 2) return false;
      refusedAt = performance.now();
      return true;
    },
  });
  let timer: NodeJS.Timeout | undefined;
  try {
    await new Promise((resolve, reject) => {
      timer = setTimeout(
        reject,
        delayOf("connect"),
        new Error(`no answer within ${delayOf("connect") / 1000} s`),
      );
      redis.on("error", reject);
      redis
        .connect()
        .then(() => checkServer(redis))
        .then(resolve, reject);
    });
  } catch (error) {
    redis.disconnect();
    throw new QueueError(`cannot use Redis at ${label}: ${explain(error)}`);
  } finally {
    clearTimeout(timer);
  }

  state = "up";
  redis.on("reconnecting", () => {
    if (performance.now() < refusedAt + RECONNECT_MILLISECONDS) return;
    if (state === "up") notify(`lost Redis at ${label}; waiting for it to come back`);
    state = "down";
  });
  redis.on("ready", () => {
    if (state === "down") notify(`Redis at ${label} is back`);
    state = "up";
  });
  redis.on("error", (error) => error.name === "ReplyError" && noteRefusal(error));
  function noteSilence(): void {
    if (redis.status === "ready") notify(`Redis at ${label} does not answer; waiting for it`);
  }
  return { bullmq, redis, label, explain, noteSilence, noteRefusal };
}

/** Tries what the queue needs, rather than ask INFO: keys in two slots, and a command of Redis 5. */
async function checkServer(redis: Redis): Promise<void> {
  const events = `bull:${QUEUE_NAME}:events`;
  try {
    await redis.exists(events, `bull:${QUEUE_NAME}:wait`);
    await redis.xlen(events);
  } catch (error) {
    const { message } = error as Error;
    if (/^(CROSSSLOT|MOVED|CLUSTERDOWN) /.test(message)) {
      throw new Error("it is in cluster mode, and the queue needs a single server");
    }
    throw /unknown command .xlen/i.test(message)
      ? new Error("the queue needs Redis 5 or later")
      : error;
  }
}
