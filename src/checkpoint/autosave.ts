// A checkpoint that nobody asked for by name. It begins once a count has lasted a while, and goes
// when the result is delivered.
//
// The ledger holds all that is counted, so every trouble has the same cure: write it to a new file.
// A run adds only to a file that it wrote itself, and so needs no lock.

import fs from "node:fs";
import { dirname } from "node:path";
import { delayOf } from "../delays.ts";
import { CheckpointError } from "../errors.ts";
import { Disagreement, type Entries, type Ledger } from "../work/ledger.ts";
import type { Subject } from "../work/subject.ts";
import type { Notify } from "../work/work.ts";
import { RecordFormat } from "./format.ts";
import { hasVersion1, isStarted, readRecords } from "./read.ts";
import { autosaveFolders, findAutosaves, newAutosave } from "./state-folder.ts";

interface OwnFile {
  readonly file: string;
  readonly lines: RecordFormat;
}

export class Autosave {
  readonly #name: string;
  readonly #subject: Subject;
  readonly #ledger: Ledger;
  readonly #notify: Notify;
  /** All that hold work on this count, each with the size up to which the ledger has all of it. */
  readonly #files = new Map<string, number>();
  readonly #told = new Set<string>();
  #isVersion1 = false;
  #inUse: OwnFile | undefined;
  #timer: NodeJS.Timeout | undefined;

  constructor(name: string, subject: Subject, ledger: Ledger, notify: Notify) {
    this.#name = name;
    this.#subject = subject;
    this.#ledger = ledger;
    this.#notify = notify;
  }

  /** Reads what earlier runs saved into the ledger, and sets the time at which saving begins. */
  async resume(): Promise<void> {
    for (const file of findAutosaves(this.#name)) {
      const secondsBefore = this.#ledger.coreSeconds;
      try {
        const { size } = fs.statSync(file);
        const isOurs = await isStarted(file, this.#subject).then(() => true, this.#tell);
        // The records under a damaged header are good: their checksums fit no other count.
        await readRecords(file, this.#subject, isOurs ? this.#notify : () => {}, this.#ledger);
        if (isOurs || this.#ledger.coreSeconds > secondsBefore)
          this.#files.set(file, isOurs ? size : 0);
        this.#isVersion1 ||= await hasVersion1(file);
      } catch (error) {
        if (error instanceof Disagreement)
          throw new CheckpointError(
            `${error.message}. Replace the file by a copy without that chunk, which nqueens drop writes, or remove it to start afresh`,
          );
        this.#tell(error);
      }
    }
    if (this.#files.size > 0) this.save();
    else this.#saveLater();
  }

  /** Puts the ledger on the disk, in the first folder that will take it. Never throws. */
  save(): void {
    this.stop();
    if (this.#inUse && this.#isKnown(this.#inUse.file)) return;
    this.#inUse = undefined;
    for (const folder of autosaveFolders()) this.#inUse ??= this.#writeAllIn(folder);
    if (this.#inUse) return;
    this.#tell(new Error("progress is not saved for now; counting on, and trying again"));
    this.#saveLater();
  }

  get isOnDisk(): boolean {
    return this.#inUse !== undefined;
  }

  /** For a record that is in the ledger. */
  append(record: Entries): void {
    if (!this.#inUse) return;
    const { file, lines } = this.#inUse;
    try {
      if (!this.#isKnown(file)) throw new Error(`${file} was replaced or removed during the count`);
      this.#files.set(file, appendFlushed(file, lines.write(record)));
    } catch (error) {
      this.#tell(error);
      this.#inUse = undefined;
      this.save();
    }
  }

  /** For a count whose result was lost on its way. */
  saveAndStop(): void {
    this.save();
    this.stop();
  }

  /** Leaves the files. */
  stop(): void {
    clearTimeout(this.#timer);
  }

  /** For a count whose result is safe elsewhere. */
  discard(): void {
    this.stop();
    for (const file of this.#files.keys()) this.#remove(file);
  }

  #saveLater(): void {
    this.#timer = setTimeout(() => this.save(), delayOf("autosave"));
  }

  /** Once it is whole, the new file takes the place of one that has nothing more. */
  #writeAllIn(folder: string): OwnFile | undefined {
    const lines = new RecordFormat(this.#subject);
    let made: string | undefined;
    try {
      made = newAutosave(folder, this.#name);
      fs.appendFileSync(made, lines.header(this.#isVersion1));
      for (const record of this.#ledger.records()) fs.appendFileSync(made, lines.write(record));
      const bytes = appendFlushed(made, "");
      const [file = made] = [...this.#files.keys()].filter(
        (other) => dirname(other) === folder && this.#isKnown(other),
      );
      fs.renameSync(made, file);
      this.#files.set(file, bytes);
      this.#notify(`saving progress to ${file}; the same command resumes from it`);
      return { file, lines };
    } catch (error) {
      this.#tell(error);
      if (made) this.#remove(made);
    }
  }

  /** Whether the file is still there, and no other run has written to it. */
  #isKnown(file: string): boolean {
    try {
      return fs.statSync(file).size === this.#files.get(file);
    } catch {
      return false;
    }
  }

  #remove(file: string): void {
    try {
      fs.rmSync(file, { force: true });
    } catch (error) {
      this.#tell(error);
    }
  }

  /** A place may be tried many times, and its trouble is news only once. */
  readonly #tell = (error: unknown): void => {
    const message = `autosave: ${(error as Error).message}`;
    if (!this.#told.has(message)) this.#notify(message);
    this.#told.add(message);
  };
}

/** Returns the file's size. As bytes, since Node 20.19 does not flush a string. */
function appendFlushed(file: string, text: string): number {
  fs.appendFileSync(file, Buffer.from(text), { flush: true });
  return fs.statSync(file).size;
}
