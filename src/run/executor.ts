import type { MethodName } from "../methods/index.ts";
import type { Job } from "../methods/method.ts";

export interface Work {
  readonly method: MethodName;
  readonly n: number;
  readonly jobs: Iterable<Job>;
  readonly signal: AbortSignal | undefined;
  record(job: Job, sums: readonly bigint[]): void;
}

/** Resolves once it has recorded every job exactly once, or rejects. Leaves nothing running. */
export type Executor = (work: Work) => Promise<void>;
