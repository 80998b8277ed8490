import { estimateCount } from "../api/count.ts";
import { checkEstimate } from "../api/validate.ts";
import { describeEstimate } from "../reports/estimate.ts";
import { isRange, parseRequests, selectionLabel } from "./arguments.ts";
import type { Flags } from "./flags.ts";
import { printed, printJson, printLine } from "./output.ts";

export async function estimateCommand(size: string | undefined, flags: Flags): Promise<void> {
  const records: object[] = [];
  for (const request of await parseRequests(size, flags, checkEstimate, {})) {
    await printed();
    const { n } = request.puzzle;
    const result = await estimateCount(request);
    const subject = [`n = ${n}`, selectionLabel(flags)].filter(Boolean).join(", ");
    if (!flags.json) printLine(`${subject}: ${describeEstimate(result)}`);
    records.push({ n, chunks: flags.chunks, shard: flags.shard, ...result });
  }
  if (flags.json) printJson(isRange(size) ? records : records[0]);
}
