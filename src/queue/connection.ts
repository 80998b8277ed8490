// The first connection must succeed within seconds. After that Redis may go away for any length of
// time: commands wait for it, because the count may have days of work behind it.

import { Redis } from "ioredis";
import { QueueError } from "../errors.ts";
import type { Notify } from "../run/options.ts";
import { parseAddress } from "./address.ts";

const CONNECT_MILLISECONDS = 4000;
const RECONNECT_MILLISECONDS = 500;

export interface Connection {
  readonly redis: Redis;
  readonly label: string;
  /** What went wrong, without the password that Redis and ioredis may quote. */
  explain(error: unknown): string;
  /** Says that a command has had no answer, unless the connection is known to be lost. */
  noteSilence(): void;
}

export async function connect(addressText: string, notify: Notify): Promise<Connection> {
  const { label, options } = parseAddress(addressText);
  function explain(error: unknown): string {
    const { message, code } = error as NodeJS.ErrnoException;
    const text = message || `${code}`;
    return options.password ? text.replaceAll(options.password, "***") : text;
  }

  let state: "connecting" | "up" | "down" = "connecting";
  const redis = new Redis({
    ...options,
    lazyConnect: true,
    maxRetriesPerRequest: null,
    // Notices a peer that vanished without a word.
    keepAlive: 10_000,
    disconnectTimeout: 0,
    retryStrategy: () => (state === "connecting" ? null : RECONNECT_MILLISECONDS),
  });
  let timer: NodeJS.Timeout | undefined;
  try {
    await new Promise((resolve, reject) => {
      timer = setTimeout(reject, CONNECT_MILLISECONDS, new Error("no answer within 4 s"));
      redis.on("error", reject);
      redis
        .connect()
        .then(() => redis.ping())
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
    if (state === "up") notify(`lost Redis at ${label}; waiting for it to come back`);
    state = "down";
  });
  redis.on("ready", () => {
    if (state === "down") notify(`Redis at ${label} is back`);
    state = "up";
  });
  let lastRefusal = "";
  redis.on("error", (error) => {
    if (error.name !== "ReplyError" || explain(error) === lastRefusal) return;
    lastRefusal = explain(error);
    notify(`Redis at ${label} refuses the connection: ${lastRefusal}`);
  });
  function noteSilence(): void {
    if (redis.status === "ready") notify(`Redis at ${label} does not answer; waiting for it`);
  }
  return { redis, label, explain, noteSilence };
}
