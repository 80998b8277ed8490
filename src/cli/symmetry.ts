import { type SymmetryClasses, symmetry } from "../index.ts";
import { untilDone } from "../run/store.ts";
import { type CountFlags, parseCountRequest } from "./arguments.ts";
import { sizeOf } from "./board-arguments.ts";
import { describeTotal, printed, printJson, printLine, printNotice } from "./output.ts";
import { withProgress } from "./progress.ts";

export async function symmetryCommand(size: string, flags: CountFlags): Promise<void> {
  const { boards, isRange, options } = await parseCountRequest(size, flags);
  const records: object[] = [];
  await untilDone(options, async (keeping) => {
    for (const n of boards.map(sizeOf)) {
      await printed();
      const found = await withProgress(`n = ${n}`, (onProgress) =>
        symmetry(n, { ...keeping, onProgress, onNotice: printNotice }),
      );
      records.push({ n, ...found });
      if (!flags.json) printClasses(n, found);
    }
    if (flags.json) printJson(isRange ? records : records[0]);
    await printed();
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
