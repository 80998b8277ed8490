import { yieldToEventLoop } from "#platform";
import { METHODS } from "../methods/index.ts";
import type { Executor } from "./executor.ts";

/** For counts too short to repay starting a worker. */
export const onCallingThread: Executor = async ({ method, n, jobs, signal, record }) => {
  for (const job of jobs) {
    await yieldToEventLoop();
    signal?.throwIfAborted();
    record(job, METHODS[method].countPieces(n, job.pieces));
  }
};
