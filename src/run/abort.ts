// Stopping work that does not stop by itself.

/** Settles as the task does, or rejects as soon as `signal` aborts, and leaves the task to its owner. */
export async function unlessAborted<T>(
  signal: AbortSignal | undefined,
  task: () => Promise<T>,
): Promise<T> {
  signal?.throwIfAborted();
  let abort = (): void => {};
  try {
    return await new Promise((resolve, reject) => {
      abort = () => reject(signal?.reason);
      signal?.addEventListener("abort", abort);
      task().then(resolve, reject);
    });
  } finally {
    signal?.removeEventListener("abort", abort);
  }
}

/** Runs a task, and aborts it after some seconds. Returns whether it ended by itself. */
export async function endsWithin(
  seconds: number,
  signal: AbortSignal | undefined,
  task: (signal: AbortSignal) => Promise<unknown>,
): Promise<boolean> {
  const deadline = new AbortController();
  const timer = setTimeout(() => deadline.abort(), seconds * 1000);
  try {
    await task(signal ? AbortSignal.any([signal, deadline.signal]) : deadline.signal);
    return true;
  } catch (error) {
    if (deadline.signal.aborted && error === deadline.signal.reason) return false;
    throw error;
  } finally {
    clearTimeout(timer);
  }
}
