import { type Board, type CountOptions, count, symmetry } from "../index.ts";
import { untilDone } from "../run/store.ts";
import { type CountFlags, parseCountRequest } from "./arguments.ts";
import { sizeOf } from "./board-arguments.ts";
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
      const sum = await withProgress(`n = ${n}`, (onProgress) =>
        counter(board, { ...options, onProgress, onNotice: printNotice }),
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
