import type { Squares } from "../api/options.ts";
import { runSquares } from "../api/squares.ts";
import { checkSquares } from "../api/validate.ts";
import { columnName } from "../board/square.ts";
import { InvalidInputError } from "../errors.ts";
import { isRange, parseRequests } from "./arguments.ts";
import type { Flags } from "./flags.ts";
import { chosenFormat, describeTotal, printJson, printLine } from "./output.ts";
import { runEach } from "./progress.ts";

/** Characters, not colors: they survive a pipe, and suit any terminal and any eyes. */
const SHADES = " ░▒▓█";

export async function squaresCommand(size: string | undefined, flags: Flags): Promise<void> {
  const format = chosenFormat(flags, ["table", "csv", "json"]);
  if (isRange(size)) throw new InvalidInputError(`squares takes one size, got the range ${size}`);
  await runEach(
    await parseRequests(size, flags, checkSquares, { autosave: !flags.fresh }),
    runSquares,
    {
      print(found, n) {
        if (format === "json") printJson({ n, ...found });
        else if (format === "csv") for (const row of found.counts) printLine(row.join());
        else printTable(found);
      },
    },
  );
}

function printTable({ total, counts }: Squares): void {
  const n = counts.length;
  // Given queens have the total, and would leave all other squares pale.
  let most = 1n;
  for (const row of counts)
    for (const count of row) if (count > most && count < total) most = count;
  const width = Math.max(
    columnName(Math.max(0, n - 1)).length,
    `${counts.some((row) => row.includes(total)) ? total : most}`.length,
  );
  const darkest = SHADES.length - 1;
  const cell = (count: bigint): string => {
    const shade = SHADES[Math.min(darkest, Math.ceil((darkest * Number(count)) / Number(most)))];
    return `${count}`.padStart(width) + shade.repeat(2);
  };
  const printRow = (label: string, cells: readonly string[]): void =>
    printLine(`${label.padStart(`${n}`.length)}  ${cells.join(" ")}`.trimEnd());

  printLine(describeTotal(n, total));
  for (const [row, inRow] of counts.entries()) printRow(`${n - row}`, inRow.map(cell));
  printRow(
    "",
    counts.map((_, column) => `${columnName(column).padStart(width)}  `),
  );
}
