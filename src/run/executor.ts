import type { Job } from "../methods/method.ts";
import type { Subject } from "./subject.ts";
import type { Results, Task } from "./worker-api.ts";

export interface Work<T extends Task> {
  readonly task: T;
  readonly subject: Subject;
  readonly jobs: Iterable<Job>;
  readonly signal: AbortSignal | undefined;
  record(job: Job, result: Results[T]): void;
}

/** Resolves once it has recorded every job exactly once, or rejects. Leaves nothing running. */
export type Executor = <T extends Task>(work: Work<T>) => Promise<void>;
