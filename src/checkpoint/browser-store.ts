// A browser's autosave: each job's entries are a record in IndexedDB, under the name of its count.
// Trouble with the storage never stops a count: what is damaged is dropped, and counted again.

import { createStore, delMany, getMany, promisifyRequest, set } from "idb-keyval";
import { readCount } from "../engines/index.ts";
import { InvalidInputError } from "../errors.ts";
import { checkTotal } from "../published.ts";
import { type Entries, Ledger, MAX_PIECE_SUM } from "../work/ledger.ts";
import { numberingOf, type Subject, subjectOf } from "../work/subject.ts";
import type { Chunks, Pieces, Task } from "../work/work.ts";
import type * as node from "./store.ts";

const database = /* @__PURE__ */ createStore("nqueens", "autosaves-1");

/** Those that release 0.2.0 saved have no checksum. */
interface Saved extends Entries {
  readonly checksum?: bigint;
}

function checksumOf({ pieces, sums }: Entries): bigint {
  const mix = (hash: bigint, value: number | bigint): bigint =>
    BigInt.asUintN(64, hash * 0x9e3779b1n + BigInt(value));
  return [...pieces, ...sums].reduce(mix, 1n);
}

function isSound(saved: Saved | undefined, all: Pieces): saved is Saved {
  if (!saved) return false;
  try {
    const { pieces, sums, checksum = checksumOf(saved) } = saved;
    return (
      pieces.length === sums.length &&
      pieces.every((piece) => Number.isInteger(piece) && piece >= 0 && all.isPiece(piece)) &&
      sums.every((sum) => typeof sum === "bigint" && sum >= 0n && sum <= MAX_PIECE_SUM) &&
      checksum === checksumOf(saved)
    );
  } catch {
    // It has not even the shape of a record.
    return false;
  }
}

/** Undefined if the records contradict each other, or add up to a wrong total. */
function ledgerOf({ puzzle, engine, chunks }: Task, records: Entries[]): Ledger | undefined {
  const ledger = new Ledger(numberingOf(engine).pieces(puzzle));
  try {
    for (const entries of records) ledger.enter(entries, () => "the browser's storage");
  } catch {
    return undefined;
  }
  const isWhole =
    readCount(subjectOf(puzzle, engine)) && !chunks && !ledger.unfinished(chunks).length;
  const isWrong =
    isWhole && puzzle.isEmpty && !checkTotal(puzzle.n, ledger.sumOfChunks(chunks)).passed;
  return isWrong ? undefined : ledger;
}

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

async function read(name: string): Promise<[IDBValidKey[], (Saved | undefined)[]]> {
  const keys = await onRecords(name, "readonly", (records, range) => records.getAllKeys(range));
  return [keys, await getMany<Saved>(keys, database)];
}

export const hasSavedWork: typeof node.hasSavedWork = async (subject, chunks, _, onlyVersion1) =>
  !onlyVersion1 &&
  onRecords(nameOf(subject, chunks), "readonly", (records, keys) => records.count(keys)).then(
    Boolean,
    () => false,
  );

export const openStore: typeof node.openStore = async (task, options) => {
  const { puzzle, engine, chunks } = task;
  const { checkpoint, autosave, onNotice } = options;
  if (checkpoint) throw new InvalidInputError("a checkpoint needs Node, and this is a browser");
  const name = nameOf(subjectOf(puzzle, engine), chunks);
  let hasWarned = false;
  function warnOnce(error: Error): void {
    if (!hasWarned)
      onNotice?.(`progress is not saved, since the browser's storage failed: ${error.message}`);
    hasWarned = true;
  }

  const save = async (entries: Entries): Promise<void> => {
    const saved: Saved = { ...entries, checksum: checksumOf(entries) };
    await set([name, entries.pieces[0], entries.pieces.length], saved, database);
  };
  const discard = (): Promise<void> =>
    onRecords(name, "readwrite", (records, keys) => records.delete(keys)).catch(warnOnce);

  const pieces = numberingOf(engine).pieces(puzzle);
  const [keys, found] = (await read(name).catch(warnOnce)) ?? [[], []];
  const sound = found.filter((saved) => isSound(saved, pieces));
  const ledger = ledgerOf(task, sound);
  if (!ledger || sound.length < found.length) {
    onNotice?.("some saved work was damaged, and is counted again");
    const damaged = keys.filter((_, at) => !ledger || !isSound(found[at], pieces));
    await delMany(damaged, database).catch(warnOnce);
  }
  return {
    ledger: ledger ?? new Ledger(pieces),
    append: (entries) => void save(entries).catch(warnOnce),
    close(isFinished) {
      // `autosave` may be a promise, which the caller fulfils once it has stored the result.
      if (isFinished) void Promise.resolve(autosave).then(discard, () => {});
    },
  };
};
