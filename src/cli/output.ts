import { writeFileSync } from "node:fs";
import { Duplex } from "node:stream";
import { checkOneOf } from "../checks.ts";
import { InvalidInputError } from "../errors.ts";
import { counted } from "../reports/amounts.ts";
import type { Flags } from "./flags.ts";

/** A search or a sample ended without an answer. */
export const EXIT_UNDECIDED = 3;

export interface Printer<Result = bigint> {
  print(result: Result, n: number, seconds: number): void;
  finish?(): void;
}

export class OutputError extends Error {
  readonly isClosedPipe: boolean;

  constructor(cause: NodeJS.ErrnoException) {
    super(`cannot write the result: ${cause.message}`);
    // On Windows, Node 20 has the second name for it too.
    this.isClosedPipe = cause.code === "EPIPE" || cause.code === "EOF";
  }
}

const STDOUT = 1;

let lastWrite: Promise<unknown> = Promise.resolve();
let failure: Error | null | undefined;

export function print(text: string): void {
  // What followed a gap would pass for the rest of the result.
  if (failure) return;
  // A pipe or a terminal is a socket. Node's stream for a file drops what a short write leaves over.
  if (process.stdout instanceof Duplex) printToSocket(text);
  else printToFile(text);
}

function printToFile(text: string): void {
  try {
    writeFileSync(STDOUT, text);
  } catch (error) {
    failure = error as Error;
  }
}

function printToSocket(text: string): void {
  lastWrite = new Promise((resolve) => {
    process.stdout.write(text, (error) => {
      failure ??= error;
      resolve(undefined);
    });
  });
}

/** Resolves when all that was printed has left this process, or rejects. */
export async function printed(): Promise<void> {
  await lastWrite;
  if (failure) throw new OutputError(failure);
}

export function printLine(line: string): void {
  print(`${line}\n`);
}

export function printJson(value: unknown): void {
  printLine(jsonOf(value));
}

/** Counts become decimal strings, because they outgrow a double. */
export function jsonOf(value: unknown): string {
  return JSON.stringify(value, (_, item) => (typeof item === "bigint" ? `${item}` : item));
}

/** The first of `formats` is the default, and --json is short for one of them. */
export function chosenFormat<Format extends string>(
  flags: Flags,
  formats: readonly Format[],
): Format {
  const { json, format = json ? "json" : formats[0] } = flags;
  checkOneOf("--format", format, formats);
  if (json && format !== "json")
    throw new InvalidInputError(`--json does not go with --format ${format}`);
  return format;
}

export function describeTotal(n: number, total: bigint): string {
  return `n = ${n}: ${counted(total, "solution")}`;
}

export function printNotice(message: string): void {
  clearProgress();
  process.stderr.write(`${message}\n`);
}

/** On a terminal, the line may hold a progress bar. */
export function clearProgress(): void {
  if (hasTerminal()) process.stderr.write("\r\x1b[K");
}

export function hasTerminal(): boolean {
  return process.stderr.isTTY && process.env.TERM !== "dumb";
}
