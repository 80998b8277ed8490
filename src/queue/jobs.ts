// One count's jobs in Redis, for whoever submits or cancels them.

import { setTimeout as sleep } from "node:timers/promises";
import type { JobType, Queue } from "bullmq";
import { delayOf } from "../delays.ts";
import { QueueError } from "../errors.ts";
import { countName } from "../work/names.ts";
import { numberingOf, type Subject, subjectOf } from "../work/subject.ts";
import type { Assignment, Counted, Job, Notify } from "../work/work.ts";
import { type Connection, connect, isPassing } from "./connection.ts";
import { countOf, fingerprint, QUEUE_NAME, readJob, readResult, writeJob } from "./messages.ts";

export const POLL_MILLISECONDS = 50;
export const ALL_STATES: JobType[] = ["wait", "active", "delayed", "completed", "failed"];

export interface Link extends Connection {
  readonly queue: Queue;
  close(): void;
}

export async function connectToQueue(address: string, notify: Notify): Promise<Link> {
  const connection = await connect(address, notify);
  const queue = new connection.bullmq.Queue(QUEUE_NAME, {
    connection: connection.redis,
    skipVersionCheck: true,
    defaultJobOptions: { attempts: 3 },
    // Nothing reads the events, and each holds a copy of a result.
    streams: { events: { maxLen: 10 } },
  });
  // The connection reports its own troubles, and a failed command rejects.
  queue.on("error", () => {});
  function close(): void {
    queue.close().catch(() => {});
    connection.redis.disconnect();
  }
  return { ...connection, queue, close };
}

export class CountJobs {
  readonly name: string;
  /** From then on, no command is tried again. */
  isStopped = false;
  readonly #link: Link;
  readonly #task: Assignment["task"];
  readonly #subject: Subject;

  constructor(link: Link, task: Assignment["task"]) {
    this.#link = link;
    this.#task = task;
    this.#subject = subjectOf(task.puzzle, task.engine);
    this.name = countName(this.#subject, task.chunks);
  }

  idOf(job: Job): string {
    return `${this.name}-${fingerprint({ ...this.#subject, ...job })}`;
  }

  /** Of all counts' jobs. */
  ids(states: JobType[]): Promise<string[]> {
    return this.ask(({ queue }) => queue.getRanges(states, 0, -1));
  }

  /** What an earlier run of this count left in Redis, by id. Malformed jobs are removed. */
  async leftovers(): Promise<Map<string, Job>> {
    const { puzzle, engine, chunks } = this.#task;
    const { chunkOf } = numberingOf(engine).pieces(puzzle);
    const selected = chunks && new Set(chunks);
    const isSelected = (piece: number): boolean => selected?.has(chunkOf(piece)) ?? true;
    const found = new Map<string, Job>();
    for (const id of await this.ids(ALL_STATES)) {
      if (countOf(id) !== this.name) continue;
      const job = readJob((await this.ask(({ queue }) => queue.getJob(id)))?.data);
      if (typeof job !== "string" && id === this.idOf(job) && job.pieces.every(isSelected))
        found.set(id, { pieces: job.pieces, cost: job.cost });
      else await this.remove(id);
    }
    return found;
  }

  /** Sending a job that Redis still has does nothing. */
  async send(jobs: readonly Job[]): Promise<void> {
    const messages = jobs.map((job) => ({
      name: "count",
      data: writeJob(this.#subject, job),
      opts: { jobId: this.idOf(job) },
    }));
    if (messages.length > 0) await this.ask(({ queue }) => queue.addBulk(messages));
  }

  /** In place of a result, it may say why there is none. */
  async outcomeOf(id: string, job: Job): Promise<{ result: Counted | string; hasEnded: boolean }> {
    const stored = await this.ask(({ queue }) => queue.getJob(id));
    const result = stored?.returnvalue
      ? readResult({ ...this.#subject, ...job }, stored.returnvalue)
      : (stored?.failedReason ?? "it has no result");
    return { result, hasEnded: Boolean(stored?.finishedOn) };
  }

  /** A killed worker's job stays "active" until another worker comes, but its lock runs out. */
  async isBeingCounted(id: string): Promise<boolean> {
    return (await this.ask(({ redis, queue }) => redis.exists(queue.toKey(`${id}:lock`)))) > 0;
  }

  /** False if a worker has it in hand. */
  async remove(id: string): Promise<boolean> {
    return (await this.ask(({ queue }) => queue.remove(id))) === 1;
  }

  /** Every command here can be repeated, so one that met a passing trouble is. */
  async ask<T>(command: (link: Link) => Promise<T>): Promise<T> {
    const { noteSilence, explain, label } = this.#link;
    for (;;) {
      const silence = setTimeout(noteSilence, delayOf("answer")).unref();
      try {
        return await command(this.#link);
      } catch (error) {
        if (this.isStopped || !isPassing(error))
          throw new QueueError(`Redis at ${label} refused a command: ${explain(error)}`);
        await sleep(POLL_MILLISECONDS);
      } finally {
        clearTimeout(silence);
      }
    }
  }
}
