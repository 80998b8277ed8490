// Writes a copy of a checkpoint without some of its work. It goes record by record and keeps no
// ledger, so it also takes a file in which two sums disagree.

import fs from "node:fs";
import { CheckpointError, InvalidInputError } from "../errors.ts";
import { machineOf } from "../work/origin.ts";
import { type Selection, selectedChunks } from "../work/subject.ts";
import type { Notify } from "../work/work.ts";
import { RecordFormat } from "./format.ts";
import { hasVersion1, readHeaders, readRecords } from "./read.ts";
import { openToWrite } from "./writer.ts";

export interface DropOptions extends Selection {
  /** Leaves out all that these machines counted. */
  readonly machines?: readonly string[];
  readonly onNotice?: Notify;
}

/** In pieces. One that is in the file twice counts twice. */
export interface Dropped {
  readonly dropped: number;
  readonly kept: number;
}

export async function dropWork(file: string, copy: string, options: DropOptions): Promise<Dropped> {
  const { machines, onNotice = () => {} } = options;
  const { subject, puzzle, engine, ledger } = (await readHeaders([file], onNotice)).count;
  const chunks = new Set(selectedChunks(puzzle, engine, options));
  const unseen = new Set(machines);
  const lines = new RecordFormat(subject);
  const tally = { dropped: 0, kept: 0 };
  const descriptor = openToWrite(copy, "wx");
  function write(text: string): void {
    try {
      fs.appendFileSync(descriptor, text);
    } catch (error) {
      throw new CheckpointError(`cannot write ${copy}: ${(error as Error).message}`);
    }
  }
  try {
    write(lines.header(await hasVersion1(file)));
    await readRecords(file, subject, onNotice, {
      pieces: ledger.pieces,
      enter(record) {
        const machine = machineOf(record.origin) ?? "";
        unseen.delete(machine);
        const isKept = (_: unknown, at: number): boolean =>
          !machines?.includes(machine) && !chunks.has(ledger.pieces.chunkOf(record.pieces[at]));
        const [pieces, sums] = [record.pieces.filter(isKept), record.sums.filter(isKept)];
        tally.kept += pieces.length;
        tally.dropped += record.pieces.length - pieces.length;
        if (pieces.length === 0) return;
        const seconds = (record.seconds * pieces.length) / record.pieces.length;
        write(lines.write({ ...record, pieces, sums, seconds }));
      },
    });
    if (unseen.size > 0 || tally.dropped === 0) {
      const what = machines ? `machine ${[...unseen].join()}` : "those chunks";
      throw new InvalidInputError(`${file} holds no work of ${what}; see nqueens status`);
    }
    fs.fdatasyncSync(descriptor);
  } catch (error) {
    fs.rmSync(copy);
    throw error;
  } finally {
    fs.closeSync(descriptor);
  }
  return tally;
}
