// Reads checkpoint files into a ledger. It never changes them.

import { type FileHandle, open, stat } from "node:fs/promises";
import { InvalidInputError } from "../errors.ts";
import { METHODS } from "../methods/index.ts";
import { type Entries, Ledger, MAX_PIECE_SUM } from "../run/ledger.ts";
import type { Notify } from "../run/options.ts";
import type { Subject } from "../run/store.ts";
import { describeSubject, Lines, readHeader } from "./format.ts";

const HEADER_BYTES = 4096;
const MOST_DAMAGE_NAMED = 20;

export function newLedger({ n, method }: Subject): Ledger {
  const space = METHODS[method].pieces?.(n);
  if (!space) throw new Error(`${method} has no checkpoints`);
  return new Ledger(space);
}

/** Reads several files of one count. */
export async function readCheckpoints(
  files: readonly string[],
  notify: Notify,
): Promise<{ subject: Subject; ledger: Ledger }> {
  const subjects: Subject[] = [];
  for (const file of files) {
    const subject = await withFile(file, async (handle) =>
      subjectOf(file, await firstLine(handle)),
    );
    checkSubject(file, subject, subjects[0] ?? subject);
    subjects.push(subject);
  }
  const [subject] = subjects;
  const ledger = newLedger(subject);
  for (const file of files) await readRecords(file, subject, ledger, notify);
  return { subject, ledger };
}

/** Whether a file holds a header yet. Throws if it is anything but a checkpoint of `subject`. */
export async function isStarted(file: string, subject: Subject): Promise<boolean> {
  return withFile(file, async (handle) => {
    const line = await firstLine(handle);
    // A kill while the file was being made leaves part of the header, or nothing.
    const { header } = new Lines(subject);
    if ((await handle.stat()).size < header.length && header.startsWith(line)) return false;
    checkSubject(file, subjectOf(file, line), subject);
    return true;
  });
}

/** Returns whether the file ends in a torn record. */
export async function readRecords(
  file: string,
  subject: Subject,
  ledger: Ledger,
  notify: Notify,
): Promise<boolean> {
  return withFile(file, async (handle) => {
    const { size } = await handle.stat();
    const { buffer: lastByte } = await handle.read(Buffer.alloc(1), 0, 1, size - 1);
    const lines = new Lines(subject);
    const damaged: number[] = [];
    let lineNumber = 0;
    const place = (): string => `${file}, line ${lineNumber}`;
    // The end is fixed, because a count may be adding to the file.
    for await (const untrimmed of handle.readLines({ start: 0, end: size - 1, autoClose: false })) {
      lineNumber++;
      const line = untrimmed.trim();
      if (line === "" || line === lines.header) continue;
      const record = lines.read(line);
      if (record && isPossible(record, ledger)) ledger.enter(record, place);
      else damaged.push(lineNumber);
    }
    const isTorn = damaged.at(-1) === lineNumber && lastByte.toString() !== "\n";
    if (isTorn) notify(`${file}: the last record, in line ${damaged.pop()}, is torn and left out`);
    for (const line of damaged.slice(0, MOST_DAMAGE_NAMED)) {
      notify(`${file}: line ${line} is damaged and left out`);
    }
    const more = damaged.length - MOST_DAMAGE_NAMED;
    if (more > 0) notify(`${file}: ${more} more lines, up to line ${damaged.at(-1)}, are too`);
    return isTorn;
  });
}

function isPossible({ pieces, sums }: Entries, { space }: Ledger): boolean {
  return pieces.every(space.isPiece) && sums.every((sum) => sum <= MAX_PIECE_SUM);
}

async function firstLine(handle: FileHandle): Promise<string> {
  const { buffer, bytesRead } = await handle.read(Buffer.alloc(HEADER_BYTES), 0, HEADER_BYTES, 0);
  return buffer
    .toString("utf8", 0, bytesRead)
    .trim()
    .split(/[\r\n]/, 1)[0]
    .trim();
}

function subjectOf(file: string, line: string): Subject {
  const subject = readHeader(line);
  if (typeof subject === "string") throw new InvalidInputError(`${file} ${subject}`);
  return subject;
}

function checkSubject(file: string, found: Subject, expected: Subject): void {
  const [has, wanted] = [found, expected].map(describeSubject);
  if (has !== wanted)
    throw new InvalidInputError(`${file} is for another count: ${has}, not ${wanted}`);
}

export async function withFile<T>(
  file: string,
  use: (handle: FileHandle) => Promise<T>,
): Promise<T> {
  let handle: FileHandle | undefined;
  try {
    // Opening a pipe would wait for a writer.
    if (!(await stat(file)).isFile()) throw new InvalidInputError(`${file} is not a regular file`);
    handle = await open(file);
    return await use(handle);
  } catch (error) {
    const { syscall, message } = error as NodeJS.ErrnoException;
    throw syscall ? new InvalidInputError(`cannot read ${file}: ${message}`) : error;
  } finally {
    await handle?.close();
  }
}
