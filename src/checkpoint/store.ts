// Gives a running task its ledger, and the file behind it.

import { existsSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { coreTimer } from "../work/core-time.ts";
import { Ledger, type Store } from "../work/ledger.ts";
import { countName } from "../work/names.ts";
import { localOrigin } from "../work/origin.ts";
import { numberingOf, type Subject, subjectOf } from "../work/subject.ts";
import type { Chunks, Notify, Task } from "../work/work.ts";
import { Autosave } from "./autosave.ts";
import { hasVersion1, subjectIn } from "./read.ts";
import { findAutosaves } from "./state-folder.ts";
import { openWriter } from "./writer.ts";

interface SaveOptions {
  readonly checkpoint?: string;
  readonly autosave?: boolean | Promise<unknown>;
  readonly queue?: string;
  readonly signal?: AbortSignal;
  readonly onNotice?: Notify;
}

export async function hasSavedWork(
  subject: Subject,
  chunks: Chunks,
  { checkpoint, autosave }: SaveOptions,
  onlyVersion1: boolean,
): Promise<boolean> {
  if (checkpoint) {
    const isOurs =
      existsSync(checkpoint) && isDeepStrictEqual(await subjectIn(checkpoint), subject);
    return isOurs && (!onlyVersion1 || hasVersion1(checkpoint));
  }
  const files = autosave ? findAutosaves(countName(subject, chunks)) : [];
  if (!onlyVersion1) return files.length > 0;
  return (await Promise.all(files.map(hasVersion1))).includes(true);
}

export async function openStore(
  { puzzle, engine, chunks }: Task,
  options: SaveOptions,
): Promise<Store> {
  const { checkpoint, signal, onNotice = () => {} } = options;
  const subject = subjectOf(puzzle, engine);
  const ledger = new Ledger(numberingOf(engine).pieces(puzzle));
  const saver = checkpoint
    ? await openWriter(checkpoint, subject, ledger, onNotice, signal)
    : await openAutosave(
        new Autosave(countName(subject, chunks), subject, ledger, onNotice),
        options,
      );
  if (ledger.size > 0) onNotice(`resuming: ${ledger.size} pieces are already counted`);
  // The workers of a queue time their own jobs.
  const coreSeconds = options.queue ? (seconds: number) => seconds : coreTimer();
  return {
    ...saver,
    ledger,
    origin: localOrigin(),
    append: (record) => saver.append({ ...record, seconds: coreSeconds(record.seconds) }),
  };
}

async function openAutosave(
  saver: Autosave,
  { autosave, queue }: SaveOptions,
): Promise<Omit<Store, "ledger">> {
  if (!autosave) return { append() {}, close() {} };
  await saver.resume();
  // A queue's results are removed from Redis as they arrive, so they cannot wait in memory.
  if (queue) saver.save();
  return {
    isFailing: () => !saver.isOnDisk,
    append: (record) => saver.append(record),
    close(isFinished) {
      if (!isFinished) saver.stop();
      else if (autosave === true) saver.discard();
      else
        autosave.then(
          () => saver.discard(),
          () => saver.saveAndStop(),
        );
    },
  };
}
