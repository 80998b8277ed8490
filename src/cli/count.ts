import { type CountOptions, count, symmetry } from "../index.ts";
import { type CountFlags, parseCountRequest } from "./arguments.ts";
import { choosePrinter, printNotice } from "./output.ts";
import { withProgress } from "./progress.ts";

// Ctrl-C needs no handler: by default it ends the process and all its threads at once.
export async function countCommand(size: string, flags: CountFlags): Promise<void> {
  const request = parseCountRequest(size, flags);
  const printer = choosePrinter(request, flags);
  const counter = flags.unique ? countUnique : count;

  for (const n of request.sizes) {
    const startedAt = process.uptime();
    const sum = await withProgress(`n = ${n}`, (onProgress) =>
      counter(n, { ...request.options, onProgress, onNotice: printNotice }),
    );
    printer.print({ n, sum, seconds: process.uptime() - startedAt });
  }
  printer.finish?.();
}

async function countUnique(n: number, options: CountOptions): Promise<bigint> {
  return (await symmetry(n, options)).unique;
}
