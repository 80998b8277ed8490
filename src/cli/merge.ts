import { checkOptions } from "../api/validate.ts";
import { EXPORTS } from "../audit/export.ts";
import { EMPTY_CODE } from "../board/puzzle-code.ts";
import { readCheckpoints } from "../checkpoint/read.ts";
import { type Status, statusOf } from "../checkpoint/status.ts";
import { checkOneOf } from "../checks.ts";
import { InvalidInputError } from "../errors.ts";
import { insistOnTotal } from "../published.ts";
import { selectedChunks } from "../work/subject.ts";
import { parseSelection } from "./arguments.ts";
import { choosePrinter } from "./count-printers.ts";
import type { Flags } from "./flags.ts";
import { print, printed, printNotice } from "./output.ts";

export async function mergeCommand(files: readonly string[], flags: Flags): Promise<void> {
  const { export: form } = flags;
  if (form !== undefined)
    checkOneOf("--export", form, Object.keys(EXPORTS) as (keyof typeof EXPORTS)[]);
  if (form && flags.json) throw new InvalidInputError("--json does not go with --export");
  const selection = parseSelection(flags);
  checkOptions(selection, ["chunks", "shard"]);
  const saved = await readCheckpoints(files, printNotice);
  const status = statusOf(saved, selection);
  const { n, total, totalCheck, gaps } = status;

  // Even a wrong total's sums are exported: comparing them is how its fault is found.
  if (form)
    await printAll(EXPORTS[form](saved, selectedChunks(saved.puzzle, saved.engine, selection)));
  if (totalCheck) insistOnTotal(n, saved.ledger.sumOfChunks(undefined), printNotice);
  if (form) {
    if (gaps.length > 0) printNotice(`the count is not whole: ${describeGaps(status)}`);
    return;
  }
  if (total === undefined) throw new Error(`no total: ${describeGaps(status)}`);
  const printer = choosePrinter([saved.puzzle], false, { ...flags, method: status.method });
  printer.print(total, n, 0);
  printer.finish?.();
}

async function printAll(texts: Iterable<string>): Promise<void> {
  for (const text of texts) {
    print(text);
    await printed();
  }
}

function describeGaps({ n, board, method, gaps, gapList }: Status): string {
  const what = board === EMPTY_CODE ? n : "<the board's arguments>";
  const subject = board === EMPTY_CODE && method === "split" ? what : `${what} --method ${method}`;
  const lack = gaps.length === 1 ? "1 chunk lacks" : `${gaps.length} chunks lack`;
  return `${lack} pieces. Count them into one more file, and merge that too:\nnqueens ${subject} --checkpoint q${n}-rest.ckpt --chunks ${gapList}`;
}
