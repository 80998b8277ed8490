import { runCount } from "../api/count.ts";
import { checkCount, checkSymmetry, type Request } from "../api/validate.ts";
import { isRange, parseRequests } from "./arguments.ts";
import { choosePrinter } from "./count-printers.ts";
import type { Flags } from "./flags.ts";
import { runEach } from "./progress.ts";

// Ctrl-C needs no handler: by default it ends the process and all its threads at once.
export async function countCommand(size: string | undefined, flags: Flags): Promise<void> {
  const requests = await parseRequests(size, flags, flags.unique ? checkSymmetry : checkCount);
  const puzzles = requests.map(({ puzzle }) => puzzle);
  const printer = choosePrinter(puzzles, isRange(size), flags);
  await runEach(requests, flags.unique ? countUnique : runCount, printer);
}

async function countUnique(request: Request): Promise<bigint> {
  return (await (await import("../api/symmetry.ts")).runSymmetry(request)).unique;
}
