// Every method cuts a count into numbered pieces. The count is the sum over all of them, in any
// order and on any thread.

/** Pieces that one thread counts in one go. */
export interface Job {
  readonly pieces: readonly number[];
  /** Estimated time, in rough seconds on one core. */
  readonly cost: number;
}

export interface Plan {
  /** The total cost of the jobs, or close to it. */
  readonly cost: number;
  /** Heaviest first, and lazy: n = 30 has 39 million pieces. Iterated once. */
  readonly jobs: Iterable<Job>;
}

export interface PlanOptions {
  /** Only these chunks: distinct indices, in ascending order. */
  readonly chunks?: readonly number[];
  /** How many threads will share the jobs. */
  readonly threads: number;
}

export interface Method {
  /** The largest board that the method accepts. */
  readonly maxN: number;
  plan(n: number, options: PlanOptions): Plan;
  /** Synchronous; one sum for each piece. */
  countPieces(n: number, pieces: readonly number[]): bigint[];
}
