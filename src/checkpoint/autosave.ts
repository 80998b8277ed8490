// A checkpoint that nobody asked for by name. It begins once a count has lasted a while, and goes
// when the result is delivered. Trouble with saving never stops the count: the ledger holds all
// that is counted, so any file that can be written is brought up to date from it.

import { existsSync, rmSync } from "node:fs";
import { delayOf } from "../delays.ts";
import { CheckpointError } from "../errors.ts";
import { Disagreement, type Entries, Ledger } from "../work/ledger.ts";
import type { Subject } from "../work/subject.ts";
import type { Notify } from "../work/work.ts";
import { InUse } from "./lock.ts";
import { isStarted, readRecords } from "./read.ts";
import { autosaveFiles, findAutosaves, makeFolderOf } from "./state-folder.ts";
import { openWriter, type Writer } from "./writer.ts";

const quietly: Notify = () => {};

export class Autosave {
  readonly #name: string;
  readonly #subject: Subject;
  readonly #ledger: Ledger;
  readonly #notify: Notify;
  /** All that hold work on this count, and go with it. */
  readonly #files = new Set<string>();
  readonly #told = new Set<string>();
  readonly #closing = new AbortController();
  #writer: Writer | undefined;
  #opening: Promise<void> | undefined;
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
      let isOurs = true;
      try {
        await isStarted(file, this.#subject).catch((error) => {
          this.#tell(error);
          isOurs = false;
        });
        // The records under a damaged header are good: their checksums fit no other count.
        await readRecords(file, this.#subject, isOurs ? this.#once : quietly, this.#ledger);
      } catch (error) {
        if (!(error instanceof Disagreement)) this.#tell(error);
        else
          throw new CheckpointError(
            `${error.message}. Replace the file by a copy without that chunk, which nqueens drop writes, or remove it to start afresh`,
          );
      }
      if (isOurs || this.#ledger.coreSeconds > secondsBefore) this.#files.add(file);
    }
    if (this.#files.size > 0) void this.save();
    else this.#saveLater();
  }

  /** Resolves when the ledger is on the disk, or no place would take it. Never rejects. */
  save(): Promise<void> {
    clearTimeout(this.#timer);
    if (this.#writer) return Promise.resolve();
    this.#opening ??= this.#openAnywhere().finally(() => {
      this.#opening = undefined;
    });
    return this.#opening;
  }

  get isOnDisk(): boolean {
    return this.#writer !== undefined;
  }

  /** For a record that is in the ledger. */
  append(record: Entries): void {
    try {
      this.#writer?.append(record);
    } catch (error) {
      this.#tell(error);
      this.#writer?.close();
      this.#writer = undefined;
      void this.save();
    }
  }

  /** Stops saving, and leaves the files. */
  async close(): Promise<void> {
    this.#closing.abort();
    if (this.#opening) await this.#opening;
    clearTimeout(this.#timer);
    this.#writer?.close();
  }

  /** For a count whose result is safe elsewhere. */
  async discard(): Promise<void> {
    const closing = this.close();
    // At once, since the caller may exit as soon as it can; and again if a file was being opened.
    for (const file of this.#files) this.#remove(file);
    if (!this.#opening) return;
    await closing;
    for (const file of this.#files) this.#remove(file);
  }

  #saveLater(): void {
    this.#timer = setTimeout(() => void this.save(), delayOf("autosave"));
  }

  async #openAnywhere(): Promise<void> {
    for (const file of autosaveFiles(this.#name)) {
      const isNew = !existsSync(file);
      try {
        makeFolderOf(file);
        // It is on the disk well before it is open, and the count may end in between.
        if (isNew) this.#files.add(file);
        return await this.#open(file);
      } catch (error) {
        if (error instanceof InUse) this.#files.delete(file);
        else if (isNew && this.#files.delete(file)) this.#remove(file);
        if (this.#closing.signal.aborted) return;
        this.#tell(error);
      }
    }
    this.#tell(new Error("progress is not saved for now; counting on, and trying again"));
    this.#saveLater();
  }

  async #open(file: string): Promise<void> {
    const inFile = new Ledger(this.#ledger.pieces);
    const writer = await openWriter(file, this.#subject, inFile, this.#once, this.#closing.signal);
    this.#files.add(file);
    try {
      writer.appendAll(this.#ledger.beyond(inFile));
    } catch (error) {
      writer.close();
      throw error;
    }
    this.#writer = writer;
    this.#notify(`saving progress to ${file}; the same command resumes from it`);
  }

  #remove(file: string): void {
    try {
      for (const path of [file, `${file}.lock`]) rmSync(path, { force: true, recursive: true });
    } catch (error) {
      this.#tell(error);
    }
  }

  #tell(error: unknown): void {
    this.#once(`autosave: ${(error as Error).message}`);
  }

  /** A file is read twice and a place is tried many times, and neither is news again. */
  readonly #once: Notify = (message) => {
    if (!this.#told.has(message)) this.#notify(message);
    this.#told.add(message);
  };
}
