import { work } from "../node.ts";
import { queueAddress } from "./arguments.ts";
import type { Flags } from "./flags.ts";
import { printNotice } from "./output.ts";

// Ctrl-C needs no handler: the jobs in hand lose their locks, and go to another worker.
export async function workerCommand({ queue = true, threads, idleExit }: Flags): Promise<void> {
  await work(queueAddress(queue), { threads, idleSeconds: idleExit, onNotice: printNotice });
}
