import type { CountOptions } from "./run/options.ts";
import { run, runSync } from "./run/runner.ts";
import { checkWholeNumber, validate } from "./run/validate.ts";

export { InvalidInputError, WorkerError } from "./errors.ts";
export { METHOD_NAMES, type MethodName } from "./methods/index.ts";
export type { CountOptions, Progress, Shard } from "./run/options.ts";
export { validate };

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
 * Rejects with `InvalidInputError`, `WorkerError` or the reason of an aborted `signal`.
 */
export async function count(n: number, options: CountOptions = {}): Promise<bigint> {
  validate(n, options);
  return run(n, options);
}
