import { type Board, type CountOptions, count, symmetry } from "../index.ts";
import { savedWork } from "../run/runner.ts";
import { untilDone } from "../run/store.ts";
import { checkCount } from "../run/validate.ts";
import { type CountFlags, parseCountRequest } from "./arguments.ts";
import { formerReadings, sizeOf } from "./board-arguments.ts";
import { choosePrinter, printed, printNotice } from "./output.ts";
import { withProgress } from "./progress.ts";

// Ctrl-C needs no handler: by default it ends the process and all its threads at once.
export async function countCommand(size: string | undefined, flags: CountFlags): Promise<void> {
  const request = await parseCountRequest(size, flags);
  const printer = choosePrinter(
    { sizes: request.boards.map(sizeOf), isRange: request.isRange },
    flags,
  );
  const counter = flags.unique ? countUnique : count;

  await untilDone(request.options, async (options) => {
    for (const board of request.boards) {
      await printed();
      const n = sizeOf(board);
      const startedAt = process.uptime();
      const resumable = await withSavedWork(board, options);
      const sum = await withProgress(`n = ${n}`, (onProgress) =>
        counter(resumable, { ...options, onProgress, onNotice: printNotice }),
      );
      printer.print({ n, sum, seconds: process.uptime() - startedAt });
    }
    printer.finish?.();
    await printed();
  });
}

async function countUnique(board: number | Board, options: CountOptions): Promise<bigint> {
  return (await symmetry(board, options)).unique;
}

async function withSavedWork(
  board: number | Board,
  options: CountOptions,
): Promise<number | Board> {
  const former = typeof board === "object" && formerReadings.get(board);
  const isSaved = async (reading: number | Board): Promise<boolean> =>
    (await savedWork(checkCount(reading, options), options)) !== undefined;
  if (!former || (await isSaved(board)) || !(await isSaved(former))) return board;
  printNotice("the saved work has row 0 of this file at the bottom, so this count does too");
  return former;
}
