import { type Remote, wrap } from "comlink";
import { launchWorker } from "#platform";
import { KERNELS } from "../engines/kernels.generated.ts";
import { WorkerError } from "../errors.ts";
import type { Job } from "../work/work.ts";
import type { Action, Order, ResultOf } from "./actions.ts";
import { WORKER_PROGRAM } from "./worker.generated.ts";
import type { Perform } from "./worker.ts";

/** A worker thread. Once it has died or been ended, every job of it rejects with a WorkerError. */
export class Thread {
  readonly #handle: ReturnType<typeof launchWorker>;
  /** comlink ends a worker as soon as this proxy is garbage. */
  readonly #perform: Remote<Perform>;
  readonly #waiting = new Set<(error: WorkerError) => void>();
  #death: WorkerError | undefined;

  constructor() {
    try {
      const program = `const givenKernels = ${JSON.stringify(KERNELS)};${WORKER_PROGRAM}`;
      this.#handle = launchWorker(program, (cause) => this.#die(cause));
    } catch (cause) {
      throw new WorkerError(cause);
    }
    this.#perform = wrap(this.#handle.endpoint);
  }

  perform<A extends Action>(action: A, order: Order, job: Job): Promise<ResultOf<A>> {
    return new Promise((resolve, reject) => {
      if (this.#death) throw this.#death;
      this.#waiting.add(reject);
      this.#perform(action, order, job)
        .then(
          (result) => resolve(result as ResultOf<A>),
          (cause) => reject(new WorkerError(cause)),
        )
        .finally(() => this.#waiting.delete(reject));
    });
  }

  end(): void {
    this.#handle.terminate();
    this.#die(new Error("it was ended"));
  }

  #die(cause: unknown): void {
    this.#death ??= new WorkerError(cause);
    for (const reject of this.#waiting) reject(this.#death);
  }
}
