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
