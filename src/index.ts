import { checkWholeNumber } from "./checks.ts";
import { METHODS } from "./methods/index.ts";
import type {
  CountOptions,
  Estimate,
  EstimateOptions,
  SymmetryClasses,
  SymmetryOptions,
} from "./run/options.ts";
import { run, runSync } from "./run/runner.ts";
import { runSymmetry } from "./run/symmetry.ts";
import { validate, validateEstimate, validateSymmetry } from "./run/validate.ts";

export { CheckpointError, InvalidInputError, QueueError, WorkerError } from "./errors.ts";
export { METHOD_NAMES, type MethodName } from "./methods/index.ts";
export type {
  CountOptions,
  Estimate,
  EstimateOptions,
  Progress,
  Shard,
  SymmetryClasses,
  SymmetryOptions,
} from "./run/options.ts";
export { validate };

/** The largest board that `count` accepts. */
export const MAX_N: number = METHODS.split.maxN;

/** Q(26) passes 2⁵³, where a `number` starts to round. */
const MAX_N_FOR_NUMBER = 25;

/**
 * The number of ways to place n queens on an n × n board so that no two attack each other.
 * Blocks the calling thread; use {@link count} for large boards.
 *
 * @throws {InvalidInputError} (a `RangeError`) unless n is a whole number from 0 to 25.
 */
export function totalNQueens(n: number): number {
  const advice =
    typeof n === "number" && n > MAX_N_FOR_NUMBER
      ? ": larger totals pass 2^53, so use count(n)"
      : "";
  checkWholeNumber("n", n, 0, MAX_N_FOR_NUMBER, advice);
  return Number(runSync(n));
}

/**
 * Counts the solutions for n from 0 to 30, on worker threads unless the count is short.
 * With `chunks` or `shard`, the result is a partial sum.
 *
 * Rejects with one of the four error classes, or with the reason of an aborted `signal`.
 */
export async function count(n: number, options: CountOptions = {}): Promise<bigint> {
  validate(n, options);
  return run(n, options);
}

/**
 * How long `count(n, options)` would take on this machine. It times a random sample of the real
 * work, on as many threads, for up to about ten seconds. Rejects like {@link count}.
 */
export async function estimate(n: number, options: EstimateOptions = {}): Promise<Estimate> {
  validateEstimate(n, options);
  const { runEstimate } = await import("./run/estimate.ts");
  return runEstimate(n, options);
}

/** Counts the solutions, and their classes under rotation and reflection. Rejects like {@link count}. */
export async function symmetry(n: number, options: SymmetryOptions = {}): Promise<SymmetryClasses> {
  validateSymmetry(n, options);
  return runSymmetry(n, options);
}
