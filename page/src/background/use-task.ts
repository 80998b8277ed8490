import { proxy, type Remote, wrap } from "comlink";
import type { Progress } from "nqueens";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Host, Input, Output, Task } from "./worker.ts";

export interface Outcome<T extends Task> {
  readonly result?: Output<T>;
  readonly progress?: Progress;
  readonly notice?: string;
  readonly error?: Error;
}

interface Background {
  readonly host: Remote<Host>;
  /** Rejects if the worker cannot start, since its calls would then never settle. */
  readonly failure: Promise<never>;
}

let background: Background | undefined;
let lastId = 0;
const MOST_KEPT = 100;

export function lacksWebAssembly(message: string): boolean {
  return /WebAssembly|wasm/i.test(message) && !/memory/i.test(message);
}

function startBackground(): Background {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  const failure = new Promise<never>((_, reject) => {
    worker.onerror = () => {
      background = undefined;
      reject(new Error("the counting code could not be downloaded. Check your connection"));
    };
  });
  return { host: wrap(worker), failure };
}

/**
 * Runs a task in the background, unless `input` is undefined. When the input changes the task is
 * aborted, and nothing that belongs to it is returned again. `kept` holds the latest results, which
 * are then not worked out again.
 */
export function useTask<T extends Task>(
  task: T,
  input: Input<T> | undefined,
  kept?: Map<string, unknown>,
): Outcome<T> & { retry(): void } {
  const [attempt, setAttempt] = useState(0);
  const key = JSON.stringify([input, attempt]);
  const name = JSON.stringify([task, input]);
  const known = kept?.get(name) as Output<T> | undefined;
  const [latest, setLatest] = useState<Outcome<T> & { key?: string }>({});

  useLayoutEffect(() => {
    if (input === undefined || known !== undefined) return undefined;
    background ??= startBackground();
    const { host, failure } = background;
    const id = ++lastId;
    let isOver = false;
    const report = (outcome: Outcome<T>): void => {
      if (!isOver) setLatest((last) => ({ notice: last.notice, ...outcome, key }));
      // News comes by a channel of its own, and may arrive after the result.
      isOver ||= !outcome.progress && !outcome.notice;
    };
    Promise.race([host.run(id, task, input, proxy(report)), failure]).then(
      (result) => {
        if (kept?.set(name, result).size === MOST_KEPT) kept.delete([...kept.keys()][0]);
        report({ result: result as Output<T> });
      },
      (error: Error) => {
        // Trying again then starts a new worker, in which WebAssembly may have been allowed.
        if (lacksWebAssembly(error.message)) background = undefined;
        report({ error });
      },
    );
    return () => {
      isOver = true;
      host.abort(id);
      setLatest({});
    };
  }, [task, key, known === undefined]);

  const outcome = known === undefined ? latest.key === key && latest : { result: known };
  return { ...outcome, retry: () => setAttempt(attempt + 1) };
}
