import { InvalidInputError } from "../errors.ts";
import { countCommand } from "./count.ts";
import { OutputError, printed } from "./output.ts";

const ignore = (): void => {};

// A failed write is met where it is awaited, and a count outlives the reader of its notices.
process.stdout.on("error", ignore);
process.stderr.on("error", ignore);
// Clusters send these as warnings. Unheard, the first opens Node's debugger and the second kills.
process.on("SIGUSR1", ignore).on("SIGUSR2", ignore);
// A file that may grow no more fails its write. Node's own ignoring of this ends with a lock's listener.
process.on("SIGXFSZ", ignore);
// Node undoes nohup's ignoring of this, but nohup also leaves no output on the terminal.
// On Windows it cannot be outlived, and ignoring it would only leave the lock behind.
if (process.platform !== "win32" && !process.stdout.isTTY && !process.stderr.isTTY)
  process.on("SIGHUP", ignore);

function report(error: unknown): void {
  // A closed pipe, as under `nqueens 4..20 | head -3`, means that the reader has enough.
  if (error instanceof OutputError && error.isClosedPipe) return;
  process.stderr.write(`error: ${error instanceof Error ? error.message : error}\n`);
  process.exitCode = error instanceof InvalidInputError ? 2 : 1;
}

try {
  const args = process.argv.slice(2);
  if (args.length === 1 && /^\d[\d.]*$/.test(args[0])) {
    // A bare size has nothing to parse, and loading the parser takes longer than a small count.
    await countCommand(args[0], {});
  } else {
    const { runProgram } = await import("./program.ts");
    await runProgram(args);
  }
  await printed();
} catch (error) {
  report(error);
}
