import { EMPTY_CODE } from "../board/puzzle-code.ts";
import { counted, describeDuration, describeShare } from "../describe.ts";
import { type Status, status } from "../node.ts";
import { type CountFlags, parseSelection, selectionLabel } from "./arguments.ts";
import { printJson, printLine, printNotice } from "./output.ts";

export async function statusCommand(files: readonly string[], flags: CountFlags): Promise<void> {
  const found = await status(files, { ...parseSelection(flags), onNotice: printNotice });
  const { n, board, method, done, coreSeconds, coreSecondsLeft, chunkSums, gaps, gapList } = found;
  const { totalCheck, countedBy } = found;
  if (flags.json) {
    const { chunks, shard } = flags;
    const sums = Object.fromEntries(chunkSums);
    const times = { coreSeconds, coreSecondsLeft: coreSecondsLeft ?? null };
    printJson({
      n,
      board,
      method,
      chunks,
      shard,
      done,
      ...times,
      gaps: gapList,
      totalCheck,
      countedBy,
      chunkSums: sums,
    });
    return;
  }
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
  if (totalCheck) printLine(`Check:           ${totalCheck.message}`);
  printContributions(found);
  printChunks(found);
}

function printContributions({ countedBy }: Status): void {
  for (const [index, { release, runtime, cpu, pieces, chunks }] of countedBy.entries()) {
    const who = release ? `nqueens ${release}, ${runtime}, ${cpu}` : "not recorded";
    const what = `${counted(pieces, "piece")} in ${counted(chunks.length, "chunk")}`;
    printLine(
      `${`Counted by${countedBy.length > 1 ? ` (${index + 1})` : ""}:`.padEnd(17)}${who}: ${what}`,
    );
  }
}

function printChunks({ chunkSums, countedBy }: Status): void {
  if (chunkSums.size === 0) return;
  const chunksOfEach = countedBy.map(({ chunks }) => new Set(chunks));
  const isMixed = countedBy.length > 1;
  printLine(`\nchunk  sum${isMixed ? " (counted by)" : ""}`);
  for (const [chunk, sum] of chunkSums) {
    const by = chunksOfEach.flatMap((chunks, index) => (chunks.has(chunk) ? index + 1 : []));
    printLine(`${`${chunk}`.padStart(5)}  ${sum}${isMixed ? ` (${by})` : ""}`);
  }
}
