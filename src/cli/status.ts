import { EMPTY_CODE } from "../board/puzzle-code.ts";
import { describeDuration, describeShare } from "../describe.ts";
import { type Status, status } from "../node.ts";
import { type CountFlags, parseSelection } from "./arguments.ts";
import { choosePrinter, printJson, printLine, printNotice, selectionLabel } from "./output.ts";

function readStatus(files: readonly string[], flags: CountFlags): Promise<Status> {
  return status(files, { ...parseSelection(flags), onNotice: printNotice });
}

export async function statusCommand(files: readonly string[], flags: CountFlags): Promise<void> {
  const { n, board, method, done, coreSeconds, coreSecondsLeft, chunkSums, gaps, gapList } =
    await readStatus(files, flags);
  if (flags.json) {
    const { chunks, shard } = flags;
    const sums = Object.fromEntries(chunkSums);
    const times = { coreSeconds, coreSecondsLeft: coreSecondsLeft ?? null };
    printJson({ n, board, method, chunks, shard, done, ...times, gaps: gapList, chunkSums: sums });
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
  if (chunkSums.size > 0) printLine("\nchunk  sum");
  for (const [chunk, sum] of chunkSums) printLine(`${`${chunk}`.padStart(5)}  ${sum}`);
}

export async function mergeCommand(files: readonly string[], flags: CountFlags): Promise<void> {
  const { n, board, method, total, gaps, gapList } = await readStatus(files, flags);
  if (total === undefined) {
    const what = board === EMPTY_CODE ? n : "<the board's arguments>";
    const subject =
      board === EMPTY_CODE && method === "split" ? what : `${what} --method ${method}`;
    const lack = gaps.length === 1 ? "1 chunk lacks" : `${gaps.length} chunks lack`;
    throw new Error(
      `no total: ${lack} pieces. Count them into one more file, and merge that too:\nnqueens ${subject} --checkpoint q${n}-rest.ckpt --chunks ${gapList}`,
    );
  }
  const printer = choosePrinter({ sizes: [n], isRange: false }, flags);
  printer.print(total, n, 0);
  printer.finish?.();
}
