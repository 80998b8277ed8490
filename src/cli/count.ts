import { counterOfSavedWork, runCount } from "../api/count.ts";
import { checkCount, checkSymmetry, type Request } from "../api/validate.ts";
import { type CommandRequest, type CountFlags, isRange, parseRequests } from "./arguments.ts";
import { choosePrinter, printNotice } from "./output.ts";
import { runEach } from "./progress.ts";

// Ctrl-C needs no handler: by default it ends the process and all its threads at once.
export async function countCommand(size: string | undefined, flags: CountFlags): Promise<void> {
  const requests = await parseRequests(size, flags, flags.unique ? checkSymmetry : checkCount);
  const sizes = requests.map(({ puzzle }) => puzzle.n);
  const printer = choosePrinter({ sizes, isRange: isRange(size) }, flags);
  await runEach(
    await Promise.all(requests.map(withSavedWork)),
    flags.unique ? countUnique : runCount,
    printer,
  );
}

async function countUnique(request: Request): Promise<bigint> {
  return (await (await import("../api/symmetry.ts")).runSymmetry(request)).unique;
}

async function withSavedWork(request: CommandRequest): Promise<Request> {
  const { former } = request;
  if (!former || (await counterOfSavedWork(request)) || !(await counterOfSavedWork(former)))
    return request;
  printNotice("the saved work has row 0 of this file at the bottom, so this count does too");
  return { ...former, options: request.options };
}
