// Shares small boards out among threads, a group at a time.

import { type Answer, type Asking, answerSome } from "./small-boards.ts";
import { Thread } from "./thread.ts";

export interface Ticket {
  readonly line: number;
  readonly text: string;
  /** Undefined if the pool leaves the board to its owner. */
  settle(answer: Answer | undefined): void;
}

/** Threads take about this long to start, so the calling thread does that much work first. */
const MILLISECONDS_BEFORE_THREADS = 40;
const LARGEST_GROUP = 512;

export class BoardPool {
  /** In the order of their lines. */
  readonly waiting: Ticket[] = [];
  readonly #asking: Asking;
  readonly #mostThreads: number;
  readonly #threads: Thread[] = [];
  readonly #idle: Thread[] = [];
  #millisecondsLeftHere: number;
  #groupSize = 1;

  constructor(threads: number, asking: Required<Asking>) {
    this.#mostThreads = threads;
    this.#asking = asking;
    this.#millisecondsLeftHere = threads === 1 ? Infinity : MILLISECONDS_BEFORE_THREADS;
  }

  /** Answers a group, or gives one to each idle thread. `onReturn` hears of each group, or its failure. */
  advance(onReturn: (failure?: Error) => void): void {
    if (this.waiting.length > 0 && this.#millisecondsLeftHere > 0) {
      const [group, startedAt] = [this.#nextGroup(), performance.now()];
      const answers = answerSome(textsOf(group), { ...this.#asking, seconds: undefined });
      this.#settle(group, answers);
      this.#millisecondsLeftHere -= performance.now() - startedAt;
      // A slow board would stall the calling thread.
      if (answers.length === 0) this.#millisecondsLeftHere = 0;
      onReturn();
      return;
    }
    while (this.waiting.length > 0) {
      const thread = this.#idle.pop() ?? this.#newThread();
      if (!thread) return;
      const group = this.#nextGroup();
      thread.answerSome(textsOf(group), this.#asking).then((answers) => {
        this.#settle(group, answers);
        this.#idle.push(thread);
        onReturn();
      }, onReturn);
    }
  }

  end(): void {
    for (const thread of this.#threads) thread.end();
  }

  #newThread(): Thread | undefined {
    if (this.#threads.length === this.#mostThreads) return undefined;
    this.#threads.push(new Thread());
    return this.#threads.at(-1);
  }

  /** At most a thread's share, or the last few slow boards would wait for each other. */
  #nextGroup(): Ticket[] {
    const share = Math.ceil(this.waiting.length / this.#mostThreads);
    return this.waiting.splice(0, Math.min(this.#groupSize, share));
  }

  #settle(group: readonly Ticket[], answers: readonly (Answer | undefined)[]): void {
    for (const [at, answer] of answers.entries()) group[at].settle(answer);
    this.waiting.unshift(...group.slice(answers.length));
    this.waiting.sort((a, b) => a.line - b.line);
    this.#groupSize = Math.min(LARGEST_GROUP, 2 * answers.length + 1);
  }
}

function textsOf(group: readonly Ticket[]): string[] {
  return group.map(({ text }) => text);
}
