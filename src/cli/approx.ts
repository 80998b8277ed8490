import { runApproximate } from "../api/approximate.ts";
import { checkApproximate } from "../api/validate.ts";
import { describeApproximation } from "../reports/approximation.ts";
import { readBoard } from "./board-arguments.ts";
import type { Flags } from "./flags.ts";
import { EXIT_UNDECIDED, printJson, printLine, printNotice } from "./output.ts";
import { withProgress } from "./progress.ts";

export async function approxCommand(size: string | undefined, flags: Flags): Promise<void> {
  const { puzzle, options } = checkApproximate(await readBoard(size, flags), {
    seed: flags.seed,
    seconds: flags.seconds,
    threads: flags.threads,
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
