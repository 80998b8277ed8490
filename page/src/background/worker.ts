// Hosts the library, so that neither its planning nor a short count holds up the page. The library
// starts further workers from here.

import { expose } from "comlink";
import { approximate, type Board, count, estimate, type Progress, squares } from "nqueens";
import { solutionAt } from "./solution-at.ts";

interface Options {
  readonly signal: AbortSignal;
  readonly onProgress: (progress: Progress) => void;
  readonly onNotice: (notice: string) => void;
}

const TASKS = {
  total: (board: Board, { signal }: Options) => count(board, { signal }),
  squares: (board: Board, options: Options) => squares(board, options),
  estimate: (n: number, { signal }: Options) => estimate(n, { signal }),
  approximate: (n: number, options: Options) => approximate(n, options),
  async count(n: number, options: Options) {
    const startedAt = performance.now();
    return {
      total: await count(n, { ...options, autosave: true }),
      seconds: (performance.now() - startedAt) / 1000,
    };
  },
  /** A count reports the share that it has resumed before it counts anything, and is stopped there. */
  savedShare: (n: number) =>
    new Promise<number>((resolve, reject) => {
      function onProgress({ done }: Progress): never {
        resolve(done);
        throw new Error("only the saved share was asked for");
      }
      count(n, { autosave: true, onProgress }).catch(reject);
    }),
  solution: (
    { board, position }: { board: Board; position: number },
    { signal, onProgress }: Options,
  ) =>
    solutionAt(board, position, signal, (done) =>
      onProgress({ done, secondsElapsed: 0, secondsLeft: undefined }),
    ),
};

export type Task = keyof typeof TASKS;
export type Input<T extends Task> = Parameters<(typeof TASKS)[T]>[0];
export type Output<T extends Task> = Awaited<ReturnType<(typeof TASKS)[T]>>;

const running = new Map<number, AbortController>();

const host = {
  async run(
    id: number,
    task: Task,
    input: unknown,
    report: (news: { progress?: Progress; notice?: string }) => void,
  ): Promise<unknown> {
    const controller = new AbortController();
    running.set(id, controller);
    try {
      return await TASKS[task](input as never, {
        signal: controller.signal,
        onProgress: (progress) => report({ progress }),
        onNotice: (notice) => report({ notice }),
      });
    } finally {
      running.delete(id);
    }
  },
  abort: (id: number): void => running.get(id)?.abort(),
};

export type Host = typeof host;
expose(host);
