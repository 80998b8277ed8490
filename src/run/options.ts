import type { MethodName } from "../methods/index.ts";

export interface CountOptions {
  /** Default: the fastest for the size, or `split` with `chunks` or `shard`. */
  readonly method?: MethodName;
  /** The most threads to count on. Default: one for each core. */
  readonly threads?: number;
  /** Sum only these chunks of `split`. A repeated index counts once. */
  readonly chunks?: readonly number[];
  /** Sum only the chunks of `split` that belong to this shard. */
  readonly shard?: Shard;
  /** Stops the count, which then rejects with the signal's reason. */
  readonly signal?: AbortSignal;
  /** Called before the work, as it advances, and at the end. If it throws, the count rejects. */
  readonly onProgress?: (progress: Progress) => void;
}

/** The chunks whose index modulo `of` is `index - 1`. Shards 1 to `of` add up to the count. */
export interface Shard {
  readonly index: number;
  readonly of: number;
}

export interface Progress {
  /** The share of the work that is done, from 0 to 1, weighted by estimated cost. */
  readonly done: number;
  readonly secondsElapsed: number;
  /** An estimate; undefined until some work is done. */
  readonly secondsLeft: number | undefined;
}

export type EstimateOptions = Pick<CountOptions, "threads" | "chunks" | "shard" | "signal">;

export interface Estimate {
  /** The expected time of the count on this machine, start to end. */
  readonly seconds: number;
  /** The range that it should fall in, if the machine stays as busy as it is now. */
  readonly lowSeconds: number;
  readonly highSeconds: number;
  /** The threads that these times are for: at most one for each core. */
  readonly threads: number;
}
