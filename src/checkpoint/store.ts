// Gives a running count its ledger, and the file behind it.

import { existsSync } from "node:fs";
import { ENGINES } from "../methods/index.ts";
import type { Chunks } from "../methods/method.ts";
import type { Ledger } from "../run/ledger.ts";
import type { CountOptions, Notify } from "../run/options.ts";
import type { OpenStore, SavedEngine } from "../run/store.ts";
import { type Subject, subjectOf } from "../run/subject.ts";
import { autosaveFile, openAutosave } from "./autosave.ts";
import { newLedger, readSubject } from "./read.ts";
import { openWriter, type Writer } from "./writer.ts";

export const savedEngine: SavedEngine = async (puzzle, { checkpoint }) => {
  if (!checkpoint) {
    return ENGINES.find((engine) => existsSync(autosaveFile(subjectOf(puzzle, engine), undefined)));
  }
  const saved = existsSync(checkpoint) ? await readSubject(checkpoint) : undefined;
  return saved?.n === puzzle.n ? ENGINES.find((engine) => engine === saved.method) : undefined;
};

export const openStore: OpenStore = async (subject, chunks, options) => {
  const notify = options.onNotice ?? (() => {});
  const ledger = newLedger(subject);
  const writer = await chooseWriter(subject, chunks, ledger, notify, options);
  const before = ledger.done(chunks);
  if (before.cost > 0) notify(`resuming: ${ledger.size} pieces are already counted`);
  let isFinished = false;
  return {
    before,
    isDone: ledger.size ? ledger.has : undefined,
    add({ pieces }, { sums, seconds }) {
      const newSums = ledger.enter({ pieces, sums, seconds }, () => "a recount");
      if (newSums.length > 0) writer?.append({ pieces, sums, seconds });
      return newSums;
    },
    finish() {
      const [chunk] = ledger.unfinished(chunks);
      if (chunk !== undefined) throw new Error(`the count ended without all of chunk ${chunk}`);
      isFinished = true;
    },
    close: async () => writer?.close(isFinished),
  };
};

async function chooseWriter(
  subject: Subject,
  chunks: Chunks,
  ledger: Ledger,
  notify: Notify,
  options: CountOptions,
): Promise<Writer | undefined> {
  const { checkpoint, autosave, signal } = options;
  if (checkpoint) return openWriter(checkpoint, subject, ledger, notify, signal);
  return autosave ? openAutosave(subject, chunks, ledger, notify, options) : undefined;
}
