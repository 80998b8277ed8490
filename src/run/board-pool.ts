// Shares small boards out among threads, a group at a time.

import { SECONDS_TO_SOLVE } from "../engines/large/solve.ts";
import { type Answer, type Asking, answerSome } from "./small-boards.ts";
import { Thread } from "./thread.ts";

/** A board's line, and where its answer goes: undefined if the pool leaves it to its owner. */
export interface Ticket {
  readonly text: string;
  settle(answer: Answer | undefined): void;
}

/** A longer count is worth the start of threads of its own. */
const SMALL_SECONDS = 0.5;
/** Threads take about this long to start, so the calling thread does that much work first. */
const MILLISECONDS_BEFORE_THREADS = 40;
const LARGEST_GROUP = 512;

export class BoardPool {
  readonly waiting: Ticket[] = [];
  readonly #asking: Asking;
  readonly #onThread: Asking;
  readonly #mostThreads: number;
  readonly #threads: Thread[] = [];
  readonly #idle: Thread[] = [];
  #milliseconds = 0;
  #groupSize = 1;

  constructor(threads: number, question: Asking["question"], seed = 0, seconds = SECONDS_TO_SOLVE) {
    this.#mostThreads = threads;
    this.#asking = { question, seed, seconds: Math.min(seconds, SMALL_SECONDS), isFinal: false };
    // A search for one solution never uses more than one thread, so it can stay there.
    this.#onThread =
      question === "solve" ? { question, seed, seconds, isFinal: true } : this.#asking;
  }

  /** Answers a group at once, or gives one to each idle thread. `onReturn` hears of those, and of a failure. */
  advance(onReturn: (failure?: Error) => void): void {
    if (this.#mostThreads === 1 || this.#milliseconds < MILLISECONDS_BEFORE_THREADS) {
      const [group, startedAt] = [this.#nextGroup(), performance.now()];
      this.#settle(group, answerSome(textsOf(group), this.#asking));
      this.#milliseconds += performance.now() - startedAt;
      return;
    }
    while (this.waiting.length > 0 && this.#hasIdleThread()) {
      const [thread, group] = [this.#idle.pop() as Thread, this.#nextGroup()];
      thread.answerSome(textsOf(group), this.#onThread).then((answers) => {
        this.#settle(group, answers);
        this.#idle.push(thread);
        onReturn();
      }, onReturn);
    }
  }

  /** Whether `advance` can do nothing until a thread returns. */
  get isBusy(): boolean {
    return this.#threads.length === this.#mostThreads && this.#idle.length === 0;
  }

  end(): void {
    for (const thread of this.#threads) thread.end();
  }

  #hasIdleThread(): boolean {
    if (this.isBusy) return false;
    if (this.#idle.length > 0) return true;
    this.#idle.push(new Thread());
    this.#threads.push(this.#idle[0]);
    return true;
  }

  #nextGroup(): Ticket[] {
    return this.waiting.splice(0, this.#groupSize);
  }

  #settle(group: readonly Ticket[], answers: readonly (Answer | undefined)[]): void {
    for (const [at, answer] of answers.entries()) group[at].settle(answer);
    this.waiting.unshift(...group.slice(answers.length));
    this.#groupSize = Math.min(LARGEST_GROUP, 2 * answers.length + 1);
  }
}

function textsOf(group: readonly Ticket[]): string[] {
  return group.map(({ text }) => text);
}
