import { cancelCount } from "../api/cancel.ts";
import { checkCount } from "../api/validate.ts";
import { counted } from "../reports/amounts.ts";
import { parseRequests } from "./arguments.ts";
import type { Flags } from "./flags.ts";
import { printJson, printLine } from "./output.ts";

export async function cancelCommand(size: string | undefined, flags: Flags): Promise<void> {
  const requests = await parseRequests(size, { ...flags, queue: flags.queue ?? true }, checkCount);
  const total = { saved: 0, removed: 0 };
  for (const request of requests) {
    const { saved, removed } = await cancelCount(request);
    total.saved += saved;
    total.removed += removed;
  }
  if (flags.json) printJson(total);
  else
    printLine(`saved ${counted(total.saved, "result")}, removed ${counted(total.removed, "job")}`);
}
