import { type WorkOptions, work } from "../node.ts";
import { queueAddress } from "./arguments.ts";
import { parseDecimal, parseNumber } from "./numbers.ts";
import { printNotice } from "./output.ts";

// Ctrl-C needs no handler: the jobs in hand lose their locks, and go to another worker.
export async function workerCommand(flags: {
  queue?: string | true;
  threads?: string;
  idleExit?: string;
}): Promise<void> {
  const options = {
    threads: parseNumber(flags.threads),
    idleSeconds: parseDecimal(flags.idleExit),
    onNotice: printNotice,
  };
  await work(queueAddress(flags.queue ?? true), options as WorkOptions);
}
