import { check, describeReport, InvalidInputError } from "../index.ts";
import { hasBoardFlags, readBoard } from "./board-arguments.ts";
import type { Flags } from "./flags.ts";
import { parseFile, STDIN } from "./input.ts";
import { printJson, printLine } from "./output.ts";

export async function checkCommand(file: string, flags: Flags): Promise<void> {
  if (file === STDIN && flags.board === STDIN) {
    throw new InvalidInputError("stdin can hold the solutions or the board, not both");
  }
  // Here --input-format is about the solutions.
  const boardFlags = { ...flags, inputFormat: flags.boardFormat };
  const hasSize = (flags.size ?? flags.board) !== undefined;
  if (hasBoardFlags(boardFlags) && !hasSize) {
    throw new InvalidInputError("the board needs a size: give --size N, or --board FILE");
  }
  const board = hasSize ? await readBoard(flags.size, boardFlags).catch(renamingFlag) : undefined;
  const report = await parseFile(file, (text) =>
    check(text, { board, complete: flags.complete, format: flags.inputFormat }),
  );
  if (flags.json) printJson(report);
  else describeReport(report).forEach(printLine);
  if (!report.passed) process.exitCode = 1;
}

function renamingFlag(error: Error): never {
  error.message = error.message.replaceAll("--input-format", "--board-format");
  throw error;
}
