import { runApproximate } from "../api/approximate.ts";
import { checkApproximate } from "../api/validate.ts";
import { describeApproximation } from "../reports/approximation.ts";
import { type BoardFlags, readBoard } from "./board-arguments.ts";
import { parseDecimal, parseNumber } from "./numbers.ts";
import { EXIT_UNDECIDED, printJson, printLine, printNotice } from "./output.ts";
import { withProgress } from "./progress.ts";

interface ApproxFlags extends BoardFlags {
  readonly seed?: string;
  readonly seconds?: string;
  readonly threads?: string;
  readonly json?: boolean;
}

export async function approxCommand(size: string | undefined, flags: ApproxFlags): Promise<void> {
  const { puzzle, options } = checkApproximate(await readBoard(size, flags), {
    seed: parseNumber(flags.seed),
    seconds: parseDecimal(flags.seconds),
    threads: parseNumber(flags.threads),
    onNotice: printNotice,
  });
  const result = await withProgress(`n = ${puzzle.n}`, (onProgress) =>
    runApproximate(puzzle, { ...options, onProgress }),
  );
  if (flags.json) printJson({ n: puzzle.n, ...result });
  else printLine(describeApproximation(result));
  if (result.kind !== "unknown") return;
  printNotice("Try more --seconds. nqueens solve says whether there is a solution at all.");
  process.exitCode = EXIT_UNDECIDED;
}
