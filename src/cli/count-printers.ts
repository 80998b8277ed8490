// The ways to print counts: a line, a table or JSON.

import type { Puzzle } from "../board/puzzle.ts";
import { engineForParts } from "../engines/choice.ts";
import { selectionLabel } from "./arguments.ts";
import type { Flags } from "./flags.ts";
import { type Printer, printJson, printLine } from "./output.ts";

export function choosePrinter(puzzles: readonly Puzzle[], isRange: boolean, given: Flags): Printer {
  // A partial sum names an unusual engine, lest it be added to those that were given no method.
  const isUsual = (puzzle: Puzzle): boolean => engineForParts(puzzle) === given.method;
  const isNamed = given.method && selectionLabel(given) && !puzzles.every(isUsual);
  const flags = { ...given, method: isNamed ? given.method : undefined };
  if (flags.json) return jsonPrinter(isRange, flags);
  return isRange ? tablePrinter(puzzles, flags) : linePrinter(flags);
}

function partialLabel(flags: Flags): string | undefined {
  const selection = selectionLabel(flags);
  return selection && `partial sum (${selection}${flags.method ? ` of ${flags.method}` : ""})`;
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
function tablePrinter(puzzles: readonly Puzzle[], flags: Flags): Printer {
  const heading = partialLabel(flags) ?? (flags.unique ? "unique" : "solutions");
  const width = Math.max(heading.length, ...puzzles.map(({ n }) => n));
  const printRow = (n: string, sum: string, seconds: string) =>
    printLine(`${n.padStart(2)}  ${sum.padStart(width)}${flags.time ? seconds.padStart(11) : ""}`);

  printRow("n", heading, "seconds");
  return { print: (sum, n, seconds) => printRow(`${n}`, `${sum}`, seconds.toFixed(3)) };
}

function jsonPrinter(isRange: boolean, flags: Flags): Printer {
  const { method, chunks, shard, time } = flags;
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
