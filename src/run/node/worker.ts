import { parentPort } from "node:worker_threads";
import { expose } from "comlink";
import { perform } from "../worker-api.ts";
import { nodeEndpoint } from "./endpoint.ts";

if (!parentPort) throw new Error("this module runs only as a worker thread");
expose(perform, nodeEndpoint(parentPort));
