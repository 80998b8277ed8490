import { InvalidInputError, solve, writeSolutions } from "../index.ts";
import { readBoard } from "./board-arguments.ts";
import type { Flags } from "./flags.ts";
import { solutionFormat } from "./list.ts";
import { EXIT_UNDECIDED, print, printNotice } from "./output.ts";

const LARGEST_DEFAULT_GRID = 64;

export async function solveCommand(size: string | undefined, flags: Flags): Promise<void> {
  if (flags.threads !== undefined)
    throw new InvalidInputError("--threads needs --boards: one board is solved on one thread");
  const board = await readBoard(size, flags);
  const format = solutionFormat(flags, board, LARGEST_DEFAULT_GRID);
  let hasCause = false;
  const options = {
    seed: flags.seed,
    seconds: flags.seconds,
    onNotice(message: string) {
      hasCause = true;
      printNotice(message);
    },
  };
  const solved = await solve(board, options);
  if (solved.kind === "unknown") {
    printNotice(
      "the search gave up, which proves nothing: there may still be a solution. Try more --seconds, or another --seed. With over 120 open rows, or 64 open squares in a line, only a quick proof is tried",
    );
    process.exitCode = EXIT_UNDECIDED;
    return;
  }
  for (const text of writeSolutions(solved.kind === "none" ? [] : [solved.solution], format))
    print(text);
  if (solved.kind === "solution") return;
  if (!hasCause) printNotice("no solution: the search has ruled out every placement");
  process.exitCode = 1;
}
