import { describeShare } from "../describe.ts";
import { type Audit, type AuditOptions, audit } from "../node.ts";
import { parseNumber } from "./numbers.ts";
import { printJson, printLine, printNotice } from "./output.ts";

interface AuditFlags {
  readonly seconds?: string;
  readonly seed?: string;
  readonly threads?: string;
  readonly against?: string;
  readonly json?: boolean;
}

export async function auditCommand(files: readonly string[], flags: AuditFlags): Promise<void> {
  const [seconds, seed, threads] = [flags.seconds, flags.seed, flags.threads].map(parseNumber);
  const options = { seconds, seed, threads, against: flags.against, onNotice: printNotice };
  const result = await audit(files, options as AuditOptions);
  if (flags.json) printJson(result);
  else printReport(result);
  if (!result.passed) throw new Error(`the audit failed: ${whyFailed(result)}`);
}

function printReport(result: Audit): void {
  const { n, pieces, piecesRecounted, shareOfSum, seed, chunksCompared, mismatches } = result;
  const covered = `${piecesRecounted} of ${pieces} saved pieces, ${describeShare(shareOfSum)} of their sum`;
  printLine(`n = ${n}: recounted ${covered} (seed ${seed})`);
  if (chunksCompared !== undefined)
    printLine(`Finished chunks compared: ${chunksCompared} of ${result.chunksFinished}`);
  for (const mismatch of mismatches) printLine(`MISMATCH in ${mismatch}`);
  if (result.passed) printLine("All that was checked agrees.");
}

function whyFailed({ mismatches, pieces, chunksCompared }: Audit): string {
  if (mismatches.length > 0) return `${mismatches.length} of the sums checked disagree`;
  if (pieces === 0) return "there is no saved piece to check";
  if (chunksCompared === 0) return "no chunk is finished in both the checkpoint and the other file";
  return "no piece could be recounted in time; allow more with --seconds";
}
