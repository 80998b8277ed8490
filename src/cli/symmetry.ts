import type { SymmetryClasses } from "../api/options.ts";
import { runSymmetry } from "../api/symmetry.ts";
import { checkSymmetry } from "../api/validate.ts";
import { isRange, parseRequests } from "./arguments.ts";
import type { Flags } from "./flags.ts";
import { describeTotal, printJson, printLine } from "./output.ts";
import { runEach } from "./progress.ts";

export async function symmetryCommand(size: string, flags: Flags): Promise<void> {
  const records: object[] = [];
  await runEach(await parseRequests(size, flags, checkSymmetry), runSymmetry, {
    print: (found, n) => (flags.json ? records.push({ n, ...found }) : printClasses(n, found)),
    finish: () => flags.json && printJson(isRange(size) ? records : records[0]),
  });
}

function printClasses(n: number, { total, unique, classes }: SymmetryClasses): void {
  const width = Math.max("classes".length, `${unique}`.length);
  const printRow = (size: string, count: string): void =>
    printLine(`${size.padStart(4)}  ${count.padStart(width)}`);
  printLine(describeTotal(n, total));
  printRow("size", "classes");
  for (const [size, count] of Object.entries(classes)) {
    if (size !== "1" || count > 0n) printRow(size, `${count}`);
  }
  printRow("all", `${unique}`);
}
