// Which counts have a submitter. Each renews a key that soon expires, and one that all of them share.

import type { Redis } from "ioredis";
import { delayOf } from "../delays.ts";
import { digest } from "../work/names.ts";
import { QUEUE_NAME } from "./messages.ts";

const ANY_SUBMITTER = `bull:${QUEUE_NAME}:submitter`;
const submitterOf = (count: string): string => `${ANY_SUBMITTER}:${digest([count])}`;

/** In milliseconds. A submitter is gone once it has missed three roll calls. */
export const lifetime = (): number => 3 * delayOf("rollCall");

export function announce(redis: Redis, count: string): Promise<unknown> {
  const keys = [submitterOf(count), ANY_SUBMITTER];
  return Promise.all(keys.map((key) => redis.set(key, "here", "PX", lifetime())));
}

/** For how many more milliseconds the count's submitter is taken to be there. */
export async function lifeLeft(redis: Redis, count: string): Promise<number> {
  return Math.max(0, await redis.pttl(submitterOf(count)));
}

/** Whether this count has no submitter, and another has. */
export async function mustGiveWay(redis: Redis, count: string): Promise<boolean> {
  const [own, any] = await redis.mget(submitterOf(count), ANY_SUBMITTER);
  return own === null && any !== null;
}
