// What `#platform` stands for in Node. platform-browser.ts has the same exports.

import type { Endpoint } from "comlink";
import adapter from "comlink/dist/umd/node-adapter.js";

export { localThreads } from "./cores.ts";

// comlink declares a default export, but this build of the adapter is the function itself.
const endpointOf = adapter as unknown as (worker: object) => Endpoint;

export interface WorkerHandle {
  readonly endpoint: Endpoint;
  terminate(): void;
}

/** `onDeath` hears of any end of the worker, since its calls in flight would never settle. */
export function launchWorker(program: string, onDeath: (cause: unknown) => void): WorkerHandle {
  // Loaded only now: a small count would pay a millisecond for the import.
  const { Worker } = process.getBuiltinModule("node:worker_threads");
  const start = 'const port = process.getBuiltinModule("node:worker_threads").parentPort;';
  // Inherited flags such as --input-type would stop the worker from loading.
  const worker = new Worker(start + program, { eval: true, execArgv: [] });
  worker.on("error", onDeath);
  worker.on("messageerror", onDeath);
  worker.on("exit", (code) => onDeath(new Error(`it exited with code ${code}`)));
  return { endpoint: endpointOf(worker), terminate: () => void worker.terminate() };
}

/** Of all threads together, or undefined where it cannot be read. */
export function cpuSeconds(): number | undefined {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

export function yieldToEventLoop(): Promise<void> {
  return new Promise((resolve) => setImmediate(resolve));
}
