import type { LaunchWorker } from "../worker-api.ts";

export const launchWorker: LaunchWorker = (onDeath) => {
  // Bundlers find the worker only when this expression is written out in full.
  const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
  worker.onerror = (event) => onDeath(new Error(event.message || "its script did not load"));
  worker.onmessageerror = () => onDeath(new Error("it sent an unreadable message"));
  return { endpoint: worker, terminate: () => worker.terminate() };
};
