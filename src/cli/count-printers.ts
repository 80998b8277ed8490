// The ways to print counts: a line, a table or JSON.

import { engineNamed } from "../engines/index.ts";
import { selectionLabel } from "./arguments.ts";
import type { Flags } from "./flags.ts";
import { type Printer, printJson, printLine } from "./output.ts";

export function choosePrinter(
  request: { sizes: readonly number[]; isRange: boolean },
  flags: Flags,
): Printer {
  if (flags.json) return jsonPrinter(request.isRange, flags);
  return request.isRange ? tablePrinter(request.sizes, flags) : linePrinter(flags);
}

/**
 * Parts are counted by an engine for empty boards only if it is asked for. Its sums are named, lest
 * they be added to those that the same options give without a method.
 */
function namedMethod({ method }: Flags): string | undefined {
  return method && engineNamed(method)?.numbering?.isForEmptyBoards ? method : undefined;
}

function partialLabel(flags: Flags): string | undefined {
  const [selection, method] = [selectionLabel(flags), namedMethod(flags)];
  return selection && `partial sum (${selection}${method ? ` of ${method}` : ""})`;
}

function linePrinter(flags: Flags): Printer {
  const label = partialLabel(flags);
  return {
    print(sum, n, seconds) {
      printLine(label ? `${label} for n = ${n}: ${sum}` : `${sum}`);
      if (flags.time) process.stderr.write(`${seconds.toFixed(3)} s\n`);
    },
  };
}

/** Rows appear as they are counted, so the width is fixed ahead: Q(n) has under n digits. */
function tablePrinter(sizes: readonly number[], flags: Flags): Printer {
  const heading = partialLabel(flags) ?? (flags.unique ? "unique" : "solutions");
  const width = Math.max(heading.length, ...sizes);
  const printRow = (n: string, sum: string, seconds: string) =>
    printLine(`${n.padStart(2)}  ${sum.padStart(width)}${flags.time ? seconds.padStart(11) : ""}`);

  printRow("n", heading, "seconds");
  return { print: (sum, n, seconds) => printRow(`${n}`, `${sum}`, seconds.toFixed(3)) };
}

function jsonPrinter(isRange: boolean, flags: Flags): Printer {
  const { chunks, shard, time } = flags;
  const method = namedMethod(flags);
  const records: object[] = [];
  return {
    print(sum, n, seconds) {
      // A partial sum has no `count`, so that no script can take it for one.
      const value = partialLabel(flags)
        ? { partial: true, method, chunks, shard, sum: `${sum}` }
        : { [flags.unique ? "unique" : "count"]: `${sum}` };
      records.push({ n, ...value, seconds: time ? Number(seconds.toFixed(6)) : undefined });
    },
    finish: () => printJson(isRange ? records : records[0]),
  };
}
