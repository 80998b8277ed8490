import type { MessagePort, Worker } from "node:worker_threads";
import type { Endpoint } from "comlink";
import adapter from "comlink/dist/umd/node-adapter.js";

// comlink declares a default export, but this build of the adapter is the function itself.
export const nodeEndpoint = adapter as unknown as (port: MessagePort | Worker) => Endpoint;
