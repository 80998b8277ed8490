import { EMPTY_CODE } from "../board/puzzle-code.ts";
import { MiscountError } from "../errors.ts";
import { type Status, status } from "../node.ts";
import { counted, describeDuration, describeShare } from "../reports/amounts.ts";
import { parseSelection, selectionLabel } from "./arguments.ts";
import type { Flags } from "./flags.ts";
import { printJson, printLine, printNotice } from "./output.ts";

export async function statusCommand(files: readonly string[], flags: Flags): Promise<void> {
  const found = await status(files, { ...parseSelection(flags), onNotice: printNotice });
  if (flags.json) printJson(asJson(found, flags));
  else printSummary(found, flags);
  if (found.totalCheck?.passed === false)
    throw new MiscountError("the total fails its check: audit the files to find the wrong sums");
}

function asJson({ total, gapList, ...found }: Status, { chunks, shard }: Flags): object {
  const [coreSecondsLeft, chunkSums] = [
    found.coreSecondsLeft ?? null,
    Object.fromEntries(found.chunkSums),
  ];
  return { ...found, chunks, shard, coreSecondsLeft, chunkSums, gaps: gapList };
}

function printSummary(found: Status, flags: Flags): void {
  const { n, board, method, done, coreSeconds, coreSecondsLeft, chunkSums, gaps } = found;
  const left =
    coreSecondsLeft === undefined ? "not known yet" : `about ${describeDuration(coreSecondsLeft)}`;
  printLine(
    [`n = ${n}`, board !== EMPTY_CODE && "not empty", method, selectionLabel(flags)]
      .filter(Boolean)
      .join(", "),
  );
  printLine(`Done:            ${describeShare(done)}`);
  printLine(`Core time spent: ${describeDuration(coreSeconds)}`);
  printLine(`Core time left:  ${gaps.length ? left : "none"}`);
  printLine(`Finished chunks: ${chunkSums.size} of ${chunkSums.size + gaps.length}`);
  if (found.totalCheck) printLine(`Check:           ${found.totalCheck.message}`);
  for (const { release, runtime, cpu, machine, pieces, chunks } of found.countedBy) {
    const who = [machine && `machine ${machine}`, release && `nqueens ${release}`, runtime, cpu];
    const what = `${counted(pieces, "piece")} in ${counted(chunks.length, "chunk")}`;
    printLine(`Counted by:      ${who.filter(Boolean).join(", ") || "not recorded"}: ${what}`);
  }
}
