// What `#saving` stands for in Node: files and sockets. saving-browser.ts refuses them.

import type { Remote } from "../queue/submit.ts";
import type { Notify } from "../work/work.ts";

export { hasSavedWork, openStore } from "../checkpoint/store.ts";

/** A checkpoint alone does without the queue's code. */
export async function openQueue(address: string, notify: Notify): Promise<Remote> {
  return (await import("../queue/submit.ts")).openQueue(address, notify);
}
