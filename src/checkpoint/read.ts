// Reads checkpoint files into a ledger. It never changes them.

import { type FileHandle, open, stat } from "node:fs/promises";
import { isDeepStrictEqual } from "node:util";
import { type EngineName, readCount } from "../engines/index.ts";
import { InvalidInputError } from "../errors.ts";
import { type Entries, Ledger, MAX_PIECE_SUM } from "../work/ledger.ts";
import { numberingOf, type Subject } from "../work/subject.ts";
import type { Notify, Pieces } from "../work/work.ts";
import {
  describeSubject,
  isTornHeader,
  LONGEST_HEADER,
  RecordFormat,
  readHeader,
  versionOf,
} from "./format.ts";
import type { SavedCount } from "./saved-count.ts";

const MOST_DAMAGE_NAMED = 20;

/** Reads several files of one count. */
export async function readCheckpoints(
  files: readonly string[],
  notify: Notify,
): Promise<SavedCount> {
  const { count, started } = await readHeaders(files, notify);
  for (const file of started) await readRecords(file, count.subject, notify, count.ledger);
  return count;
}

/** The count, with its ledger still empty, and those of its files that hold anything. */
export async function readHeaders(
  files: readonly string[],
  notify: Notify,
): Promise<{ count: SavedCount; started: string[] }> {
  const started: string[] = [];
  let subject: Subject | undefined;
  for (const file of files) {
    const found = await subjectIn(file);
    subject ??= found;
    if (subject && found) {
      checkSubject(file, found, subject);
      started.push(file);
    } else if (files.length > 1) notify(`${file} holds nothing yet`);
  }
  if (!subject)
    throw new InvalidInputError(`${files.length > 1 ? "each file" : files[0]} holds nothing yet`);
  const task = readCount(subject);
  if (!task)
    throw new InvalidInputError(
      `${started[0]} is the autosave of ${subject.method}, and not of a count`,
    );
  const ledger = new Ledger(numberingOf(task.engine).pieces(task.puzzle));
  return { count: { ...task, subject: subject as Subject<EngineName>, ledger }, started };
}

/** Whether a file holds a header yet. Throws if it is anything but a checkpoint of `subject`. */
export async function isStarted(file: string, subject: Subject): Promise<boolean> {
  const found = await subjectIn(file);
  if (found) checkSubject(file, found, subject);
  return found !== undefined;
}

/** Undefined for what a kill or a full disk leaves of a new file: part of a header, or nothing. */
export async function subjectIn(file: string): Promise<Subject | undefined> {
  const start = await startOf(file);
  const subject = readHeader(
    start
      .trim()
      .split(/[\r\n]/, 1)[0]
      .trim(),
  );
  if (typeof subject !== "string") return subject;
  if (isTornHeader(start)) return undefined;
  throw new InvalidInputError(`${file} ${subject}`);
}

export function hasVersion1(file: string): Promise<boolean> {
  return startOf(file).then(
    (start) => versionOf(start) === 1,
    () => false,
  );
}

export function startOf(file: string): Promise<string> {
  return withFile(file, async (handle) => {
    const { buffer, bytesRead } = await handle.read(Buffer.alloc(LONGEST_HEADER), { position: 0 });
    return buffer.toString("utf8", 0, bytesRead);
  });
}

/** Returns whether the file ends in a torn record. */
export async function readRecords(
  file: string,
  subject: Subject,
  notify: Notify,
  ledger: { readonly pieces: Pieces; enter(record: Entries, place: () => string): unknown },
): Promise<boolean> {
  return withFile(file, async (handle) => {
    const lines = new RecordFormat(subject);
    const damage: string[] = [];
    let [lineNumber, damagedLines, isTorn] = [0, 0, false];
    const place = (): string => `${file}, line ${lineNumber}`;
    for await (const { texts, isCutOff } of linesOf(handle)) {
      for (const untrimmed of texts) {
        lineNumber++;
        const line = untrimmed.trim();
        if (line === "") continue;
        const record = lines.read(line);
        if (record && isPossible(record, ledger.pieces)) {
          ledger.enter(record, place);
          continue;
        }
        const cause = line.includes("\0") ? ": it holds NUL bytes, as a crash can leave" : "";
        isTorn = isCutOff;
        if (isTorn)
          damage.push(`the last record, in line ${lineNumber}, is torn and left out${cause}`);
        else if (++damagedLines <= MOST_DAMAGE_NAMED)
          damage.push(`line ${lineNumber} is damaged and left out${cause}`);
      }
    }
    if (damagedLines > MOST_DAMAGE_NAMED) damage.push(`${damagedLines} lines are damaged in all`);
    for (const message of damage) notify(`${file}: ${message}`);
    return isTorn;
  });
}

/** Some lines at a time. Unlike `readLines`, it keeps only the start of one that is too long. */
export async function* linesOf(
  handle: FileHandle,
): AsyncGenerator<{ texts: string[]; isCutOff: boolean }> {
  // The end is fixed, because a count may be adding to the file.
  const end = Math.max(0, (await handle.stat()).size - 1);
  // As Windows PowerShell saves what is sent to a file.
  const { buffer: mark } = await handle.read(Buffer.alloc(2), { position: 0 });
  const encoding = mark.toString("hex") === "fffe" ? "utf16le" : "utf8";
  let rest = "";
  for await (const block of handle.createReadStream({
    start: 0,
    end,
    encoding,
    autoClose: false,
  })) {
    const texts = (rest + block).split(/\r\n|\r(?!$)|\n/);
    rest = texts.pop()?.slice(0, LONGEST_HEADER) ?? "";
    yield { texts, isCutOff: false };
  }
  yield { texts: [rest], isCutOff: !rest.endsWith("\r") };
}

function isPossible({ pieces, sums }: Entries, { isPiece }: Pieces): boolean {
  return pieces.every(isPiece) && sums.every((sum) => sum <= MAX_PIECE_SUM);
}

function checkSubject(file: string, found: Subject, expected: Subject): void {
  if (isDeepStrictEqual(found, expected)) return;
  const [has, wanted] = [found, expected].map(describeSubject);
  const isSameBoard = isDeepStrictEqual({ ...found, method: expected.method }, expected);
  const advice = `. Each method has chunks of its own, so count all parts with --method ${found.method}, or all with --method ${expected.method}`;
  throw new InvalidInputError(
    `${file} is for another count: ${has}, not ${wanted}${isSameBoard && readCount(found) ? advice : ""}`,
  );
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
