#!/usr/bin/env node
import { InvalidInputError } from "../index.ts";
import { countCommand } from "./count.ts";

// A closed pipe, as under `nqueens 4..20 | head -3`, means that the reader has enough.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") report(error);
  process.exit();
});

function report(error: unknown): void {
  process.stderr.write(`error: ${error instanceof Error ? error.message : error}\n`);
  process.exitCode = error instanceof InvalidInputError ? 2 : 1;
}

try {
  const args = process.argv.slice(2);
  if (args.length === 1 && /^\d/.test(args[0])) {
    // A bare size has nothing to parse, and loading the parser takes longer than a small count.
    await countCommand(args[0], {});
  } else {
    const { runProgram } = await import("./program.ts");
    await runProgram(args);
  }
} catch (error) {
  report(error);
}
