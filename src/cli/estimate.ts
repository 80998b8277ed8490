import { type Estimate, estimate } from "../index.ts";
import { describeDuration } from "./amounts.ts";
import { type CountFlags, parseCountRequest } from "./arguments.ts";
import { printLine, selectionLabel } from "./output.ts";

export async function estimateCommand(size: string, flags: CountFlags): Promise<void> {
  const { sizes, isRange, options } = parseCountRequest(size, flags);
  const { threads, chunks, shard } = options;
  const records: object[] = [];
  for (const n of sizes) {
    const result = await estimate(n, { threads, chunks, shard });
    const subject = [`n = ${n}`, selectionLabel(flags)].filter(Boolean).join(", ");
    if (!flags.json) printLine(`${subject}: ${describeEstimate(result)}`);
    records.push({ n, chunks: flags.chunks, shard: flags.shard, ...result });
  }
  if (flags.json) printLine(JSON.stringify(isRange ? records : records[0]));
}

function describeEstimate({ seconds, lowSeconds, highSeconds, threads }: Estimate): string {
  const range = `${describeDuration(lowSeconds)} to ${describeDuration(highSeconds)}`;
  const onThreads = `on ${threads} ${threads === 1 ? "thread" : "threads"}`;
  const coreHours = (seconds * threads) / 3600;
  const work =
    coreHours < 1 ? "" : `, ${Number(coreHours.toPrecision(2)).toLocaleString("en")} core-hours`;
  return `about ${describeDuration(seconds)} (${range}) ${onThreads}${work}`;
}
