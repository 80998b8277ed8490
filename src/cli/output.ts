import { writeFileSync } from "node:fs";
import { Duplex } from "node:stream";
import { checkOneOf } from "../checks.ts";
import { counted } from "../describe.ts";
import { counterNamed } from "../engines/index.ts";
import { InvalidInputError } from "../errors.ts";
import type { CountFlags } from "./arguments.ts";

/** A search or a sample ended without an answer. */
export const EXIT_UNDECIDED = 3;

export interface Printer<Result = bigint> {
  print(result: Result, n: number, seconds: number): void;
  finish?(): void;
}

export function choosePrinter(
  request: { sizes: readonly number[]; isRange: boolean },
  flags: CountFlags,
): Printer {
  if (flags.json) return jsonPrinter(request.isRange, flags);
  return request.isRange ? tablePrinter(request.sizes, flags) : linePrinter(flags);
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

export interface FormatFlags {
  readonly format?: string;
  readonly json?: boolean;
}

/** The first of `formats` is the default, and --json is short for one of them. */
export function chosenFormat<Format extends string>(
  flags: FormatFlags,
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

/** Undefined for a whole count. */
export function selectionLabel({ chunks, shard }: CountFlags): string | undefined {
  if (chunks !== undefined) return `chunks ${chunks}`;
  return shard === undefined ? undefined : `shard ${shard}`;
}

/**
 * Parts are counted by an engine for empty boards only if it is asked for. Its sums are named, lest
 * they be added to those that the same options give without a method.
 */
function namedMethod({ method }: CountFlags): string | undefined {
  return method && counterNamed(method)?.numbering?.isForEmptyBoards ? method : undefined;
}

function partialLabel(flags: CountFlags): string | undefined {
  const [selection, method] = [selectionLabel(flags), namedMethod(flags)];
  return selection && `partial sum (${selection}${method ? ` of ${method}` : ""})`;
}

function linePrinter(flags: CountFlags): Printer {
  const label = partialLabel(flags);
  return {
    print(sum, n, seconds) {
      printLine(label ? `${label} for n = ${n}: ${sum}` : `${sum}`);
      if (flags.time) process.stderr.write(`${seconds.toFixed(3)} s\n`);
    },
  };
}

/** Rows appear as they are counted, so the width is fixed ahead: Q(n) has under n digits. */
function tablePrinter(sizes: readonly number[], flags: CountFlags): Printer {
  const heading = partialLabel(flags) ?? (flags.unique ? "unique" : "solutions");
  const width = Math.max(heading.length, ...sizes);
  const printRow = (n: string, sum: string, seconds: string) =>
    printLine(`${n.padStart(2)}  ${sum.padStart(width)}${flags.time ? seconds.padStart(11) : ""}`);

  printRow("n", heading, "seconds");
  return { print: (sum, n, seconds) => printRow(`${n}`, `${sum}`, seconds.toFixed(3)) };
}

function jsonPrinter(isRange: boolean, flags: CountFlags): Printer {
  const { chunks, shard, time } = flags;
  const method = namedMethod(flags);
  const records: object[] = [];
  return {
    print(sum, n, seconds) {
      // A partial sum has no `count`, so that no script can take it for one.
      const value = partialLabel(flags)
        ? { partial: true, method, chunks, shard, sum: `${sum}` }
        : { [flags.unique ? "unique" : "count"]: `${sum}` };
      records.push({ n, ...value, seconds: time ? Number(seconds.toFixed(6)) : undefined });
    },
    finish: () => printJson(isRange ? records : records[0]),
  };
}
