/** An argument or option is not allowed. The message names the value and what is. */
export class InvalidInputError extends RangeError {
  override readonly name = "InvalidInputError";
}

/** A worker thread could not start, threw or died, so there is no total. See `cause`. */
export class WorkerError extends Error {
  override readonly name = "WorkerError";

  constructor(cause: unknown) {
    super(`a worker thread failed: ${cause instanceof Error ? cause.message : cause}`, { cause });
  }
}
