import { yieldToEventLoop } from "#platform";
import type { Executor } from "./executor.ts";
import { perform } from "./worker-api.ts";

/** For counts too short to repay starting a worker. */
export const onCallingThread: Executor = async ({ task, subject, jobs, signal, record }) => {
  for (const job of jobs) {
    await yieldToEventLoop();
    signal?.throwIfAborted();
    record(job, await perform(task, subject, job));
  }
};
