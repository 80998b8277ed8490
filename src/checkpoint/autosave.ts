// A checkpoint that nobody asked for by name. It begins once a count has lasted a while, and goes
// when the result is delivered. Trouble with saving never stops the count: the ledger holds all
// that is counted, so any file that can be written is brought up to date from it.

import { existsSync, rmSync } from "node:fs";
import { delayOf } from "../delays.ts";
import { Disagreement, type Entries, type Ledger } from "../run/ledger.ts";
import type { Notify } from "../run/options.ts";
import type { Subject } from "../run/subject.ts";
import { InUse } from "./lock.ts";
import { isStarted, newLedger, readRecords } from "./read.ts";
import { autosaveFile, autosaveFolders, findAutosaves, makeFolder } from "./state-folder.ts";
import { openWriter, type Writer } from "./writer.ts";

const quietly: Notify = () => {};

export class Autosave {
  readonly #name: string;
  readonly #subject: Subject;
  readonly #ledger: Ledger;
  readonly #notify: Notify;
  /** All that hold work on this count, and go with it. */
  readonly #files = new Set<string>();
  readonly #closing = new AbortController();
  #writer: Writer | undefined;
  #opening: Promise<void> | undefined;
  #timer: NodeJS.Timeout | undefined;

  constructor(name: string, subject: Subject, ledger: Ledger, notify: Notify) {
    this.#name = name;
    this.#subject = subject;
    this.#ledger = ledger;
    // A file is read twice and a place is tried many times, and neither is news again.
    const told = new Set<string>();
    this.#notify = (message) => {
      if (!told.has(message)) notify(message);
      told.add(message);
    };
  }

  /** Reads what earlier runs saved into the ledger, and sets the time at which saving begins. */
  async resume(): Promise<void> {
    for (const file of findAutosaves(this.#name)) {
      const secondsBefore = this.#ledger.coreSeconds;
      const isSound = await isStarted(file, this.#subject).catch((error) => this.#tell(error));
      try {
        // The records under a damaged header are good: their checksums fit no other count.
        await readRecords(file, this.#subject, this.#ledger, isSound ? this.#notify : quietly);
      } catch (error) {
        if (error instanceof Disagreement) throw error;
      }
      const hasRecords = this.#ledger.coreSeconds > secondsBefore;
      if (isSound !== undefined || hasRecords) this.#files.add(file);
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
    await this.#opening;
    clearTimeout(this.#timer);
    this.#writer?.close();
  }

  /** For a count whose result is safe elsewhere. */
  async discard(): Promise<void> {
    await this.close();
    for (const file of this.#files) this.#remove(file);
  }

  #saveLater(): void {
    this.#timer = setTimeout(() => void this.save(), delayOf("autosave"));
  }

  async #openAnywhere(): Promise<void> {
    for (const folder of autosaveFolders()) {
      try {
        makeFolder(folder);
        return await this.#openIn(folder);
      } catch (error) {
        if (this.#closing.signal.aborted) return;
        this.#tell(error);
      }
    }
    this.#tell(new Error("progress is not saved for now; counting on, and trying again"));
    this.#saveLater();
  }

  async #openIn(folder: string): Promise<void> {
    for (let attempt = 1; ; attempt++) {
      const file = autosaveFile(folder, this.#name, attempt);
      const isNew = !existsSync(file);
      try {
        return await this.#open(file);
      } catch (error) {
        if (error instanceof InUse) {
          this.#tell(error);
          continue;
        }
        if (isNew) this.#remove(file);
        // Where a new file fails, the fault is the folder's.
        if (isNew || this.#closing.signal.aborted) throw error;
      }
    }
  }

  async #open(file: string): Promise<void> {
    const inFile = newLedger(this.#subject);
    const writer = await openWriter(
      file,
      this.#subject,
      inFile,
      this.#notify,
      this.#closing.signal,
    );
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

  #tell(error: unknown): undefined {
    this.#notify(`autosave: ${(error as Error).message}`);
  }
}
