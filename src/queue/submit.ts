// The executor that hands jobs to workers on other machines.
//
// Redis holds only a window of jobs, and is never trusted to keep them. This side knows which are
// out, takes each result by its job's id, and sends again whatever fails or goes missing.

import { setTimeout as sleep } from "node:timers/promises";
import { yieldToEventLoop } from "#platform";
import { delayOf } from "../delays.ts";
import { MiscountError, QueueError } from "../errors.ts";
import { describeDuration } from "../reports/amounts.ts";
import { unlessAborted } from "../work/abort.ts";
import type { Assignment, Executor, Job, Notify } from "../work/work.ts";
import { ALL_STATES, CountJobs, connectToQueue, type Link, POLL_MILLISECONDS } from "./jobs.ts";
import { MISCOUNT, threadsOfWorker } from "./messages.ts";
import { announce } from "./presence.ts";

/** The window is this many jobs, and two for each that is being counted. */
const SPARE_JOBS = 32;
/** The count ends after this many rounds in which every job failed, with no result in between. */
const MOST_FAILED_ROUNDS = 5;
/** Jobs are cut for the threads that are there at the start, or else for this many. */
const UNKNOWN_THREADS = 8;
const STILL_COUNTING =
  "the workers have jobs of this count in hand, and are still counting them or waiting for Redis";

export interface Remote {
  readonly execute: Executor;
  /** How many threads to cut the jobs for. */
  readonly threads: number;
  close(): void;
}

export async function openQueue(address: string, onNotice: Notify): Promise<Remote> {
  const link = await connectToQueue(address, onNotice);
  // The count must get as far as its submission, which can be aborted and reports a silent Redis.
  const threads = await Promise.race([
    workerThreads(link).catch(() => 0),
    sleep(delayOf("rollCall"), 0, { ref: false }),
  ]);
  return {
    execute: (assignment) => new Submission(link, assignment, onNotice).run(),
    threads: threads || UNKNOWN_THREADS,
    close: link.close,
  };
}

/** BullMQ finds workers by listing Redis's clients: of all databases, and only if it may. */
async function workerThreads({ redis, queue }: Link): Promise<number> {
  const workers = (await queue.getWorkers()).filter(
    ({ db }) => db === undefined || db === `${redis.options.db}`,
  );
  return workers.reduce((sum, { rawname }) => sum + threadsOfWorker(rawname), 0);
}

class Submission {
  readonly #inRedis: CountJobs;
  readonly #assignment: Assignment;
  readonly #notify: Notify;
  readonly #howToStart: string;
  /** The jobs without a result yet, by id. */
  #out = new Map<string, Job>();
  /** Why each job failed in this round, by id. */
  readonly #failures = new Map<string, string>();
  readonly #reasonsTold = new Set<string>();
  #failedRounds = 0;
  #hasWorkers = true;
  #waitingSince = performance.now();
  #stallTold = "";

  constructor(link: Link, assignment: Assignment, notify: Notify) {
    this.#inRedis = new CountJobs(link, assignment.task);
    this.#assignment = assignment;
    this.#notify = notify;
    this.#howToStart = `start one with: nqueens worker --queue ${link.label}`;
  }

  run(): Promise<void> {
    // While Redis is away its commands wait, so an abort cannot wait for them.
    return unlessAborted(this.#assignment.signal, () => this.#submitAll()).finally(() => {
      this.#inRedis.isStopped = true;
    });
  }

  async #submitAll(): Promise<void> {
    const jobs = this.#assignment.jobs[Symbol.iterator]();
    await this.#announce();
    this.#out = await this.#inRedis.leftovers();
    const adopted = new Set([...this.#out.values()].flatMap(({ pieces }) => pieces));
    let nextRollCall = 0;
    while (!this.#inRedis.isStopped) {
      await this.#feed(jobs, adopted);
      if (this.#out.size === 0) return;
      if (performance.now() >= nextRollCall) {
        this.#endFailedRound();
        await this.#rollCall();
        nextRollCall = performance.now() + delayOf("rollCall");
      }
      if (!(await this.#collect())) await sleep(POLL_MILLISECONDS);
    }
  }

  #announce(): Promise<unknown> {
    return this.#inRedis.ask(({ redis }) => announce(redis, this.#inRedis.name));
  }

  async #feed(jobs: Iterator<Job>, adopted: ReadonlySet<number>): Promise<void> {
    const active = await this.#inRedis.ask(({ queue }) => queue.getActiveCount());
    const added: Job[] = [];
    while (this.#out.size < SPARE_JOBS + 2 * active) {
      const { done, value: planned } = jobs.next();
      if (done) break;
      const pieces = planned.pieces.filter((piece) => !adopted.has(piece));
      if (pieces.length === 0) {
        await yieldToEventLoop();
        continue;
      }
      const job = { pieces, cost: (planned.cost * pieces.length) / planned.pieces.length };
      added.push(job);
      this.#out.set(this.#inRedis.idOf(job), job);
    }
    await this.#inRedis.send(added);
  }

  /** Sends again what Redis has lost, and says when nobody is there to count. */
  async #rollCall(): Promise<void> {
    await this.#announce();
    const present = new Set(await this.#inRedis.ids(ALL_STATES));
    await this.#inRedis.send([...this.#out].flatMap(([id, job]) => (present.has(id) ? [] : [job])));

    const threads = await this.#inRedis.ask(workerThreads).catch(() => undefined);
    // A worker that may not name its connection is known only by the jobs that it holds.
    const active = await this.#inRedis.ids(["active"]);
    const hasWorkers = threads !== 0 || active.length > 0;
    if (this.#hasWorkers && !hasWorkers) this.#notify(`no worker is there; ${this.#howToStart}`);
    this.#hasWorkers = hasWorkers;
    if (!hasWorkers) this.#waitingSince = performance.now();
    const waited = performance.now() - this.#waitingSince;
    if (waited < delayOf("stall")) return;
    const reason = await this.#whyNoResult(threads, active);
    if (reason !== this.#stallTold)
      this.#notify(`no result for ${describeDuration(waited / 1000)}: ${reason}`);
    this.#stallTold = reason;
  }

  /** `threads` is undefined if Redis will not list its clients. */
  async #whyNoResult(threads: number | undefined, active: readonly string[]): Promise<string> {
    if (active.some((id) => this.#out.has(id))) return STILL_COUNTING;
    if (active.length > 0) return "the workers are busy with another count's jobs";
    if (await this.#inRedis.ask(({ queue }) => queue.isPaused()))
      return "the queue is paused in Redis";
    return threads
      ? "workers are connected, but take no job; see what they print, or restart them"
      : `no worker takes a job; ${this.#howToStart}`;
  }

  /** Returns whether any job came back. */
  async #collect(): Promise<boolean> {
    const ended = await this.#inRedis.ids(["completed", "failed"]);
    const ours = ended.filter((id) => this.#out.has(id));
    await Promise.all(ours.map((id) => this.#take(id)));
    return ours.length > 0;
  }

  async #take(id: string): Promise<void> {
    const job = this.#out.get(id) as Job;
    const { result, hasEnded } = await this.#inRedis.outcomeOf(id, job);
    if (this.#inRedis.isStopped) return;
    // A result is saved before it leaves Redis.
    if (typeof result !== "string") {
      this.#assignment.record(job, result);
      this.#out.delete(id);
      this.#failures.clear();
      this.#failedRounds = 0;
      this.#waitingSince = performance.now();
      // Long jobs are no news the second time.
      if (this.#stallTold !== STILL_COUNTING) this.#stallTold = "";
    }
    await this.#inRedis.remove(id);
    if (typeof result !== "string") return;
    if (result.startsWith(MISCOUNT)) throw new MiscountError(result);
    // It was lost, or taken by another run of the same count, between the two looks.
    if (hasEnded) this.#reject(id, result);
    await this.#inRedis.send([job]);
  }

  #reject(id: string, reason: string): void {
    this.#failures.set(id, reason);
    if (!this.#reasonsTold.has(reason)) this.#notify(`a job is sent again: ${reason}`);
    this.#reasonsTold.add(reason);
  }

  /**
   * One faulty worker turns many jobs away at once, and must not end a count that others serve. So a round
   * takes at least a roll call, and cannot end while a sound worker keeps a job from an earlier one.
   */
  #endFailedRound(): void {
    const reasons = [...this.#out.keys()].map((id) => this.#failures.get(id));
    if (reasons.includes(undefined)) return;
    if (++this.#failedRounds === MOST_FAILED_ROUNDS)
      throw new QueueError(`every job left keeps failing: ${reasons[0]}`);
    this.#failures.clear();
  }
}
