// A checkpoint that nobody asked for by name. It lives in the user's state folder, begins once a
// count has lasted a while, and goes when the count is done. Trouble with saving never stops the count.

import { existsSync, mkdirSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import envPaths from "env-paths";
import type { Chunks } from "../methods/method.ts";
import { Disagreement, type Entries, type Ledger } from "../run/ledger.ts";
import type { CountOptions, Notify } from "../run/options.ts";
import type { Subject } from "../run/subject.ts";
import { countName } from "./name.ts";
import { newLedger } from "./read.ts";
import { openWriter, type Writer } from "./writer.ts";

const DELAY_MILLISECONDS = 10_000;

export function autosaveFile(subject: Subject, chunks: Chunks): string {
  // env-paths calls the XDG state folder `log`.
  return join(envPaths("nqueens", { suffix: "" }).log, `${countName(subject, chunks)}.ckpt`);
}

export async function openAutosave(
  subject: Subject,
  chunks: Chunks,
  ledger: Ledger,
  notify: Notify,
  { queue, signal }: CountOptions,
): Promise<Writer> {
  const file = autosaveFile(subject, chunks);
  const closing = new AbortController();
  /** Undefined once they are saved, or saving is given up. */
  let unsaved: Entries[] | undefined = [];
  let writer: Writer | undefined;
  let hasFailed = false;

  function giveUp(error: unknown): void {
    hasFailed = true;
    if (!closing.signal.aborted && !signal?.aborted) {
      notify(`counting on without saving progress: ${(error as Error).message}`);
    }
  }

  function append(record: Entries): void {
    unsaved?.push(record);
    try {
      if (!hasFailed) writer?.append(record);
    } catch (error) {
      giveUp(error);
    }
  }

  async function begin(into: Ledger, stop?: AbortSignal): Promise<void> {
    try {
      mkdirSync(dirname(file), { recursive: true });
      writer = await openWriter(file, subject, into, notify, stop);
    } catch (error) {
      if (into === ledger && error instanceof Disagreement) throw error;
      giveUp(error);
    }
    const records = unsaved ?? [];
    unsaved = undefined;
    records.forEach(append);
    if (!hasFailed) notify(`saving progress to ${file}; the same command resumes from it`);
  }

  let beginning: Promise<void> | undefined;
  let timer: NodeJS.Timeout | undefined;
  // A queue's results are removed from Redis as they arrive, so they cannot wait in memory.
  if (queue || existsSync(file)) await begin(ledger, signal);
  else {
    timer = setTimeout(() => {
      beginning = begin(newLedger(subject), closing.signal);
    }, DELAY_MILLISECONDS);
  }

  return {
    append,
    async close(isFinished) {
      clearTimeout(timer);
      closing.abort();
      await beginning;
      if (isFinished && writer && !hasFailed) rmSync(file, { force: true });
      await writer?.close(isFinished);
    },
  };
}
