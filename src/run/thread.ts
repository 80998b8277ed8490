import { type Remote, wrap } from "comlink";
import { launchWorker } from "#platform";
import { KERNELS } from "../engines/kernels.generated.ts";
import type { SampleJob } from "../engines/large/approximation.ts";
import { MiscountError, WorkerError } from "../errors.ts";
import type { Job, OnShare } from "../work/work.ts";
import type { Action, Order, PuzzleCode, ResultOf } from "./actions.ts";
import type { Answer, Asking } from "./small-boards.ts";
import { WORKER_PROGRAM } from "./worker.generated.ts";
import type { Calls } from "./worker.ts";

/** A worker thread, for one job at a time. Once it has died or been ended, any job rejects with a WorkerError. */
export class Thread {
  readonly #handle: ReturnType<typeof launchWorker>;
  /** comlink ends a worker as soon as this proxy is garbage. */
  readonly #calls: Remote<Calls>;
  #job: { reject(error: Error): void; onShare?: OnShare } | undefined;
  #death: WorkerError | undefined;

  constructor() {
    try {
      const program = `const givenKernels = ${JSON.stringify(KERNELS)};${WORKER_PROGRAM}`;
      this.#handle = launchWorker(program, (cause) => this.#die(cause));
    } catch (cause) {
      throw new WorkerError(cause);
    }
    this.#calls = wrap(this.#handle.endpoint);
    this.#handle.endpoint.addEventListener("message", (event) => {
      const { share } = (event as MessageEvent<{ share?: number }>).data;
      if (share !== undefined) this.#job?.onShare?.(share);
    });
  }

  perform<A extends Action>(
    action: A,
    order: Order,
    job: Job,
    onShare?: OnShare,
  ): Promise<ResultOf<A>> {
    const call = () => this.#calls.perform(action, order, job) as Promise<ResultOf<A>>;
    return this.#guarding(call, onShare);
  }

  sample(code: PuzzleCode, job: SampleJob): Promise<number[]> {
    return this.#guarding(() => this.#calls.sample(code, job));
  }

  answerSome(lines: readonly string[], asking: Asking): Promise<(Answer | undefined)[]> {
    return this.#guarding(() => this.#calls.answerSome(lines, asking));
  }

  #guarding<T>(call: () => Promise<T>, onShare?: OnShare): Promise<T> {
    return new Promise((resolve, reject) => {
      if (this.#death) throw this.#death;
      this.#job = { reject, onShare };
      call().then(resolve, (cause) => {
        // An error loses its class on the way from a thread.
        const isMiscount = cause.name === "MiscountError";
        reject(isMiscount ? new MiscountError(cause.message) : new WorkerError(cause));
      });
    });
  }

  end(): void {
    this.#handle.terminate();
    this.#die(new Error("it was ended"));
  }

  #die(cause: unknown): void {
    this.#death ??= new WorkerError(cause);
    this.#job?.reject(this.#death);
  }
}
