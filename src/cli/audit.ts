import { EMPTY_CODE } from "../board/puzzle-code.ts";
import { type Audit, audit } from "../node.ts";
import { describeShare } from "../reports/amounts.ts";
import type { Recount } from "../work/work.ts";
import { parseSelection } from "./arguments.ts";
import type { Flags } from "./flags.ts";
import { printJson, printLine, printNotice } from "./output.ts";
import { withProgress } from "./progress.ts";

const ROUTES: Record<Recount["route"], string> = {
  plain: "by plain enumeration",
  swapped: "by the kernel, each on its own, with the colors' roles swapped",
  flipped: "by the kernel, on the board turned upside down",
  bound: "not enumerated: a bound shows them to be 0",
};

export async function auditCommand(files: readonly string[], flags: Flags): Promise<void> {
  const { pieces, seconds, seed, threads, against } = flags;
  const options = { pieces, seconds, seed, threads, against, ...parseSelection(flags) };
  const result = await withProgress("audit", (onProgress) =>
    audit(files, { ...options, onProgress, onNotice: printNotice }),
  );
  if (flags.json) printJson(result);
  else printReport(result);
  if (!result.passed) throw new Error(`the audit failed: ${whyFailed(result)}`);
}

function printReport(result: Audit): void {
  const { n, pieces, piecesRecounted, shareOfSum, seed, chunksCompared, mismatches } = result;
  const covered = `${piecesRecounted} of ${pieces} saved pieces, ${describeShare(shareOfSum)} of their sum`;
  printLine(`n = ${n}: recounted ${covered} (seed ${seed})`);
  for (const [route, name] of Object.entries(ROUTES)) {
    const { length } = result.recounts.filter((recount) => recount.route === route);
    if (length > 0) printLine(`  ${length} ${name}`);
  }
  if (piecesRecounted > 0) printLine(`To repeat it: --pieces ${piecesRecounted} --seed ${seed}`);
  if (chunksCompared !== undefined)
    printLine(`Finished chunks compared: ${chunksCompared} of ${result.chunksFinished}`);
  if (result.totalCheck?.passed)
    printLine(`Every piece is there, and ${result.totalCheck.message}`);
  else if (!result.totalCheck && result.board === EMPTY_CODE && mismatches.length === 0)
    printLine("Some pieces are missing, so the total is not checked.");
  for (const mismatch of mismatches) printLine(`MISMATCH in ${mismatch}`);
  if (result.passed) printLine("All that was checked agrees.");
}

function whyFailed({ mismatches, pieces, chunksCompared }: Audit): string {
  if (mismatches.length > 0) return `${mismatches.length} of the sums checked disagree`;
  if (pieces === 0) return "there is no saved piece to check";
  if (chunksCompared === 0) return "no chunk is finished in both the checkpoint and the other file";
  return "no piece was enumerated; ask for more --pieces or --seconds, or for chunks that have saved pieces";
}
