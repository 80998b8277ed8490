// Takes a count out of a queue, and saves its waiting results where its submitter would have.

import { openStore } from "../checkpoint/store.ts";
import { type Cancelled, cancelJobs } from "../queue/cancel.ts";
import { guardingNotices } from "../work/abort.ts";
import { chooseTask } from "./choose.ts";
import type { Request } from "./validate.ts";

export async function cancelCount(request: Request): Promise<Cancelled> {
  const task = await chooseTask(request);
  return guardingNotices(request.options, (options) =>
    cancelJobs(`${options.queue}`, task, options, () => openStore(task, options)),
  );
}
