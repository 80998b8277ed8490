// Redis's clients are optional peers: they take 19 MB and a fifth of a second, and few need them.

import type { Redis as RedisClient, RedisOptions } from "ioredis";
import { QueueError } from "../errors.ts";

export interface Clients {
  readonly bullmq: typeof import("bullmq");
  newRedis(options: RedisOptions): RedisClient;
}

export async function loadClients(): Promise<Clients> {
  // A bundler passes over a missing package only if its import stands in a `try` like this.
  try {
    const bullmq = await import("bullmq");
    return { bullmq, newRedis: discreet((await import("ioredis")).Redis) };
  } catch (cause) {
    throw new QueueError(
      "the queue needs two more packages, installed beside nqueens: npm install bullmq@6 ioredis@6",
      { cause },
    );
  }
}

/** With DEBUG set, ioredis logs the arguments of each command. Those of a login are hidden from it. */
function discreet(Redis: typeof RedisClient): Clients["newRedis"] {
  class DiscreetRedis extends Redis {
    constructor(options: RedisOptions) {
      super(options as Omit<RedisOptions, "replyMapping">);
    }

    override sendCommand(...[command, stream]: Parameters<RedisClient["sendCommand"]>): unknown {
      if (command.name === "auth" || command.name === "hello") {
        const bytes = command.toWritable({});
        command.toWritable = () => bytes;
        command.args = [];
      }
      return super.sendCommand(command, stream);
    }

    override duplicate(override?: Partial<RedisOptions>): never {
      return new DiscreetRedis({ ...this.options, ...override }) as never;
    }
  }
  return (options) => new DiscreetRedis(options);
}
