import { check, describeReport, InvalidInputError } from "../index.ts";
import { type BoardFlags, hasBoardFlags, readBoard } from "./board-arguments.ts";
import { parseFile, STDIN } from "./input.ts";
import { printJson, printLine } from "./output.ts";

interface CheckFlags extends BoardFlags {
  readonly size?: string;
  readonly complete?: boolean;
  readonly json?: boolean;
}

export async function checkCommand(file: string, flags: CheckFlags): Promise<void> {
  if (file === STDIN && flags.board === STDIN) {
    throw new InvalidInputError("stdin can hold the solutions or the board, not both");
  }
  const hasSize = (flags.size ?? flags.board) !== undefined;
  if (hasBoardFlags(flags) && !hasSize) {
    throw new InvalidInputError("the board needs a size: give --size N, or --board FILE");
  }
  const board = hasSize ? await readBoard(flags.size, flags) : undefined;
  const report = await parseFile(file, (text) => check(text, { board, complete: flags.complete }));
  if (flags.json) printJson(report);
  else describeReport(report).forEach(printLine);
  if (!report.passed) process.exitCode = 1;
}
