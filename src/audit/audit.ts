// Checks saved sums in two ways that do not involve the kernel.

import { createHash, randomInt } from "node:crypto";
import { localThreads } from "#platform";
import { readCheckpoints } from "../checkpoint/read.ts";
import type { Engine } from "../engines/index.ts";
import { InvalidInputError } from "../errors.ts";
import { onWorkers } from "../run/worker-pool.ts";
import { endsWithin } from "../work/abort.ts";
import type { Ledger } from "../work/ledger.ts";
import type { Subject } from "../work/subject.ts";
import type { Assignment, Job, Notify } from "../work/work.ts";
import { type ChunkResult, readColorSplitFile } from "./colorsplit-file.ts";

export interface AuditOptions {
  readonly threads?: number;
  readonly signal?: AbortSignal;
  readonly onNotice?: Notify;
  /** The time budget for recounting. Default: 10, or more from n = 26 on. */
  readonly seconds?: number;
  /** The same seed draws the same pieces in the same order. Default: a random one. */
  readonly seed?: number;
  /** A ColorSplit result file to compare the finished chunks with. */
  readonly against?: string;
}

export interface Audit extends Subject<Engine> {
  /** Nothing disagreed, and something was checked: with `against`, at least one chunk. */
  readonly passed: boolean;
  readonly seed: number;
  readonly pieces: number;
  readonly piecesRecounted: number;
  /** The recounted pieces' share of the saved pieces' sum, from 0 to 1. */
  readonly shareOfSum: number;
  /** Undefined without `against`. */
  readonly chunksCompared: number | undefined;
  readonly chunksFinished: number;
  /** Each names a piece or a chunk, and the two values. */
  readonly mismatches: readonly string[];
}

export async function runAudit(
  files: readonly string[],
  options: AuditOptions,
  notify: Notify,
): Promise<Audit> {
  const { against, seed = randomInt(2 ** 32) } = options;
  const theirs = against === undefined ? undefined : await readColorSplitFile(against, notify);
  const { subject, ledger, ...task } = await readCheckpoints(files, notify);

  if (theirs && (!task.puzzle.isEmpty || subject.method !== "split")) {
    throw new InvalidInputError(
      "ColorSplit's chunk sums are those of an empty board counted by split",
    );
  }

  const mismatches: string[] = [];
  const chunksCompared = theirs && compareChunks(ledger, theirs, `${against}`, mismatches);
  let piecesRecounted = 0;
  let sumRecounted = 0n;
  await recountSample(task, shuffledPieces(ledger, seed), options, (piece, sum) => {
    const saved = ledger.sumOf(piece) ?? 0n;
    piecesRecounted++;
    sumRecounted += saved;
    if (sum !== saved)
      mismatches.push(`${ledger.describe(piece)}: saved ${saved}, recounted ${sum}`);
  });

  const savedSum = Number(ledger.sumOfChunks(undefined));
  return {
    ...subject,
    passed: mismatches.length === 0 && (chunksCompared ?? piecesRecounted) > 0,
    seed,
    pieces: ledger.size,
    piecesRecounted,
    shareOfSum: savedSum ? Number(sumRecounted) / savedSum : piecesRecounted / (ledger.size || 1),
    chunksCompared,
    chunksFinished: ledger.finished(undefined).length,
    mismatches,
  };
}

/** Returns how many finished chunks were compared. Those without pieces prove nothing. */
function compareChunks(
  ledger: Ledger,
  theirs: readonly ChunkResult[],
  file: string,
  mismatches: string[],
): number {
  const compared = new Set<number>();
  for (const { line, chunk, sum } of theirs) {
    const state = chunk < ledger.pieces.chunkCount ? ledger.stateOf(chunk) : "empty";
    if (state === "unfinished") continue;
    if (state === "finished") compared.add(chunk);
    const ours = ledger.sumOfChunk(chunk);
    if (ours !== sum)
      mismatches.push(`chunk ${chunk}: saved ${ours}, but ${file}, line ${line}, has ${sum}`);
  }
  return compared.size;
}

async function recountSample(
  task: Assignment["task"],
  jobs: Iterable<Job>,
  { threads, signal, seconds = defaultSeconds(task) }: AuditOptions,
  check: (piece: number, sum: bigint) => void,
): Promise<void> {
  await endsWithin(seconds, signal, (budget) =>
    onWorkers("recount", localThreads(threads), {
      task,
      jobs,
      signal: budget,
      record: ({ pieces }, sum) => check(pieces[0], sum),
    }),
  );
}

/** One row set takes about five times as long with each open row. */
function defaultSeconds({ puzzle, counter }: Assignment["task"]): number {
  const rows = counter.name === "split" ? puzzle.rows.length : 0;
  return 10 * 5 ** Math.max(0, rows - 25);
}

/** A Fisher-Yates shuffle that goes only as far as it is read. */
function* shuffledPieces(ledger: Ledger, seed: number): Generator<Job> {
  const pieces = new Uint32Array(ledger.size);
  let left = 0;
  ledger.forEachCounted(undefined, (piece) => {
    pieces[left++] = piece;
  });
  for (let draw = 0; left > 0; draw++) {
    const hash = createHash("sha256").update(`${seed} ${draw}`).digest();
    const at = hash.readUIntBE(0, 6) % left;
    yield { pieces: [pieces[at]], cost: 0 };
    pieces[at] = pieces[--left];
  }
}
