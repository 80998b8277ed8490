// Appends records to a checkpoint file, under its lock. Each is on the disk when `append` returns.

import fs from "node:fs";
import { CheckpointError, InvalidInputError } from "../errors.ts";
import type { Entries, Ledger, Store } from "../work/ledger.ts";
import type { Subject } from "../work/subject.ts";
import type { Notify } from "../work/work.ts";
import { RecordFormat } from "./format.ts";
import { type Lock, lockFile } from "./lock.ts";
import { isStarted, readRecords } from "./read.ts";

/** Makes the file, or reads what it holds into `ledger`. A file that is refused is not touched. */
export async function openWriter(
  file: string,
  subject: Subject,
  ledger: Ledger,
  notify: Notify,
  signal?: AbortSignal,
): Promise<Pick<Store, "append" | "close">> {
  if (fs.existsSync(file)) await isStarted(file, subject);
  const descriptor = openToWrite(file, "a+");
  let lock: Lock | undefined;
  function close(): void {
    lock?.release();
    try {
      // At once: on Windows, the name of a removed file cannot be used again while it is open.
      fs.closeSync(descriptor);
    } catch {
      // Each record was flushed, or has failed already.
    }
  }
  try {
    lock = await lockFile(file, notify, signal);
    const lines = new RecordFormat(subject);
    function cutTo(bytes: number): void {
      checkStillThere(file, descriptor);
      // By name: Windows does not truncate through a descriptor that appends.
      fs.truncateSync(file, bytes);
    }
    if (await isStarted(file, subject)) {
      const isTorn = await readRecords(file, subject, notify, ledger);
      const wholeLines = endOfLastLineBreak(descriptor);
      if (isTorn) cutTo(wholeLines);
      else if (wholeLines < fs.fstatSync(descriptor).size) appendText(descriptor, "\n");
    } else {
      cutTo(0);
      appendText(descriptor, lines.header());
    }
    function append(record: Entries): void {
      try {
        lock?.check();
        checkStillThere(file, descriptor);
        appendText(descriptor, lines.write(record));
      } catch (error) {
        throw explained(file, error);
      }
    }
    return { append, close };
  } catch (error) {
    close();
    throw explained(file, error);
  }
}

export function openToWrite(file: string, flags: "a+" | "wx"): number {
  try {
    return fs.openSync(file, flags);
  } catch (error) {
    throw new InvalidInputError(`cannot write ${file}: ${(error as Error).message}`);
  }
}

/** An editor or a sync tool may put a copy in the file's place, and records would go nowhere. */
function checkStillThere(file: string, descriptor: number): void {
  // A file's number on Windows has 64 bits, and as a `number` may equal its neighbor's.
  const named = fs.statSync(file, { bigint: true, throwIfNoEntry: false });
  if (named?.ino !== fs.fstatSync(descriptor, { bigint: true }).ino) {
    throw new CheckpointError(`${file} was replaced or removed during the count`);
  }
}

/** A write that fails part of the way leaves a torn record, which the next run drops. */
function appendText(descriptor: number, text: string): void {
  fs.appendFileSync(descriptor, text);
  fs.fdatasyncSync(descriptor);
}

function endOfLastLineBreak(descriptor: number): number {
  const block = Buffer.alloc(65_536);
  for (let end = fs.fstatSync(descriptor).size; end > 0; end -= block.length) {
    const start = Math.max(0, end - block.length);
    const bytes = block.subarray(0, fs.readSync(descriptor, block, 0, end - start, start));
    const lineBreak = Math.max(bytes.lastIndexOf("\n"), bytes.lastIndexOf("\r"));
    if (lineBreak >= 0) return start + lineBreak + 1;
  }
  return 0;
}

function explained(file: string, error: unknown): unknown {
  const { syscall, message } = error as NodeJS.ErrnoException;
  if (!syscall) return error;
  return new CheckpointError(`cannot save to ${file} (${message}); what it holds is kept`, {
    cause: error,
  });
}
