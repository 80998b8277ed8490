export { availableParallelism as coreCount } from "node:os";

export function yieldToEventLoop(): Promise<void> {
  return new Promise((resolve) => setImmediate(resolve));
}
