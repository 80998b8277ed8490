import { Worker } from "node:worker_threads";
import type { LaunchWorker } from "../worker-api.ts";
import { nodeEndpoint } from "./endpoint.ts";

export const launchWorker: LaunchWorker = (onDeath) => {
  // Inherited flags such as --input-type would stop the worker from loading.
  const worker = new Worker(new URL("./worker.js", import.meta.url), { execArgv: [] });
  worker.on("error", onDeath);
  worker.on("messageerror", onDeath);
  worker.on("exit", (code) => onDeath(new Error(`it exited with code ${code}`)));
  return { endpoint: nodeEndpoint(worker), terminate: () => void worker.terminate() };
};
