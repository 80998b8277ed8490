// Gives a running count its ledger, and the file behind it.

import { existsSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import type { Chunks } from "../methods/method.ts";
import type { Entries, Ledger } from "../run/ledger.ts";
import type { CountOptions, Notify } from "../run/options.ts";
import type { HasSavedWork, OpenStore } from "../run/store.ts";
import type { Subject } from "../run/subject.ts";
import { Autosave } from "./autosave.ts";
import { countName } from "./name.ts";
import { newLedger, readSubject } from "./read.ts";
import { findAutosaves } from "./state-folder.ts";
import { openWriter } from "./writer.ts";

interface Saver {
  append(record: Entries): void;
  /** `isFinished` says that the count has its total. */
  close(isFinished: boolean): unknown;
}

export const hasSavedWork: HasSavedWork = async (subject, chunks, { checkpoint, autosave }) => {
  if (!checkpoint)
    return autosave !== false && findAutosaves(countName(subject, chunks)).length > 0;
  return existsSync(checkpoint) && isDeepStrictEqual(await readSubject(checkpoint), subject);
};

export const openStore: OpenStore = async (subject, chunks, options) => {
  const notify = options.onNotice ?? (() => {});
  const ledger = newLedger(subject);
  const saver = await openSaver(subject, chunks, ledger, notify, options);
  const before = ledger.done(chunks);
  if (before.cost > 0) notify(`resuming: ${ledger.size} pieces are already counted`);
  let isFinished = false;
  return {
    before,
    isDone: ledger.size ? ledger.has : undefined,
    add({ pieces }, { sums, seconds }) {
      const newSums = ledger.enter({ pieces, sums, seconds }, () => "a recount");
      if (newSums.length > 0) saver?.append({ pieces, sums, seconds });
      return newSums;
    },
    finish() {
      const [chunk] = ledger.unfinished(chunks);
      if (chunk !== undefined) throw new Error(`the count ended without all of chunk ${chunk}`);
      isFinished = true;
    },
    close: async () => void (await saver?.close(isFinished)),
  };
};

async function openSaver(
  subject: Subject,
  chunks: Chunks,
  ledger: Ledger,
  notify: Notify,
  { checkpoint, queue, autosave = queue !== undefined, signal }: CountOptions,
): Promise<Saver | undefined> {
  if (checkpoint) return openWriter(checkpoint, subject, ledger, notify, signal);
  if (!autosave) return undefined;

  const saver = new Autosave(countName(subject, chunks), subject, ledger, notify);
  await saver.resume();
  // A queue's results are removed from Redis as they arrive, so they cannot wait in memory.
  if (queue) await saver.save();
  return {
    append: (record) => saver.append(record),
    close(isFinished) {
      if (!isFinished) return saver.close();
      if (autosave === true) return saver.discard();
      void autosave.then(
        () => saver.discard(),
        () => saver.save().then(() => saver.close()),
      );
    },
  };
}
