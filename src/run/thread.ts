import { type Remote, wrap } from "comlink";
import { launchWorker } from "#launch-worker";
import { WorkerError } from "../errors.ts";
import type { Job } from "../methods/method.ts";
import type { Subject } from "./subject.ts";
import type { perform, Results, Task, WorkerHandle } from "./worker-api.ts";

/** A worker thread. Once it has died or been ended, every job of it rejects with a WorkerError. */
export class Thread {
  readonly #handle: WorkerHandle;
  /** comlink ends a worker as soon as this proxy is garbage. */
  readonly #perform: Remote<typeof perform>;
  readonly #waiting = new Set<(error: WorkerError) => void>();
  #death: WorkerError | undefined;

  constructor() {
    try {
      this.#handle = launchWorker((cause) => this.#die(cause));
    } catch (cause) {
      throw new WorkerError(cause);
    }
    this.#perform = wrap(this.#handle.endpoint);
  }

  perform<T extends Task>(task: T, subject: Subject, job: Job): Promise<Results[T]> {
    return new Promise((resolve, reject) => {
      if (this.#death) throw this.#death;
      this.#waiting.add(reject);
      this.#perform(task, subject, job)
        .then(
          (result) => resolve(result as Results[T]),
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
