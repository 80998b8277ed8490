import { describeEstimate, type EstimateOptions, estimate } from "../index.ts";
import { type CountFlags, parseCountRequest } from "./arguments.ts";
import { sizeOf } from "./board-arguments.ts";
import { printed, printJson, printLine, printNotice, selectionLabel } from "./output.ts";

export async function estimateCommand(size: string | undefined, flags: CountFlags): Promise<void> {
  const { boards, isRange, options } = await parseCountRequest(size, flags);
  const { method, threads, chunks, shard } = options as EstimateOptions;
  const records: object[] = [];
  for (const board of boards) {
    await printed();
    const n = sizeOf(board);
    const result = await estimate(board, { method, threads, chunks, shard, onNotice: printNotice });
    const subject = [`n = ${n}`, selectionLabel(flags)].filter(Boolean).join(", ");
    if (!flags.json) printLine(`${subject}: ${describeEstimate(result)}`);
    records.push({ n, chunks: flags.chunks, shard: flags.shard, ...result });
  }
  if (flags.json) printJson(isRange ? records : records[0]);
}
