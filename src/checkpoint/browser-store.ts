// A browser's autosave: each job's entries are a record in IndexedDB, under the name of its count.
// Trouble with the storage never stops a count.

import { createStore, promisifyRequest, set } from "idb-keyval";
import { InvalidInputError } from "../errors.ts";
import { type Entries, Ledger } from "../work/ledger.ts";
import { numberingOf, type Subject, subjectOf } from "../work/subject.ts";
import type { Chunks } from "../work/work.ts";
import type * as node from "./store.ts";

const database = /* @__PURE__ */ createStore("nqueens", "autosaves-1");

function nameOf({ n, board, method }: Subject, chunks: Chunks): string {
  return `${method} ${n} ${board} ${chunks ?? "whole"}`;
}

/** On all records of a count. In a key, an array sorts after any number. */
async function onRecords<T>(
  name: string,
  mode: IDBTransactionMode,
  request: (records: IDBObjectStore, keys: IDBKeyRange) => IDBRequest<T>,
): Promise<T> {
  const keys = IDBKeyRange.bound([name], [name, []]);
  return database(mode, (records) => promisifyRequest(request(records, keys)));
}

export const hasSavedWork: typeof node.hasSavedWork = async (subject, chunks, _, onlyVersion1) =>
  !onlyVersion1 &&
  onRecords(nameOf(subject, chunks), "readonly", (records, keys) => records.count(keys)).then(
    Boolean,
    () => false,
  );

export const openStore: typeof node.openStore = async ({ puzzle, counter, chunks }, options) => {
  const { checkpoint, autosave, onNotice } = options;
  if (checkpoint) throw new InvalidInputError("a checkpoint needs Node, and this is a browser");
  const name = nameOf(subjectOf(puzzle, counter), chunks);
  let hasWarned = false;
  function warnOnce(error: Error): void {
    if (!hasWarned)
      onNotice?.(`progress is not saved, since the browser's storage failed: ${error.message}`);
    hasWarned = true;
  }

  const ledger = new Ledger(numberingOf(counter).pieces(puzzle));
  const saved = await onRecords<Entries[]>(name, "readonly", (records, keys) =>
    records.getAll(keys),
  ).catch(warnOnce);
  for (const entries of saved ?? []) ledger.enter(entries, () => "the browser's storage");

  const save = async (entries: Entries): Promise<void> =>
    set([name, entries.pieces[0], entries.pieces.length], entries, database);
  const discard = (): Promise<void> =>
    onRecords(name, "readwrite", (records, keys) => records.delete(keys)).catch(warnOnce);
  return {
    ledger,
    append: (entries) => void save(entries).catch(warnOnce),
    close(isFinished) {
      // `autosave` may be a promise, which the caller fulfils once it has stored the result.
      if (isFinished) void Promise.resolve(autosave).then(discard, () => {});
    },
  };
};
