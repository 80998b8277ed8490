// Checks saved sums: by recounting a sample, against another program's, and by their total.

import { readCheckpoints } from "../checkpoint/read.ts";
import { checkSavedTotal } from "../checkpoint/status.ts";
import type { EngineName } from "../engines/index.ts";
import { InvalidInputError } from "../errors.ts";
import type { TotalCheck } from "../published.ts";
import type { Ledger } from "../work/ledger.ts";
import { localOrigin, machineOf, type Origin, readOrigin } from "../work/origin.ts";
import type { Subject } from "../work/subject.ts";
import { addUp, type Notify } from "../work/work.ts";
import { type ChunkResult, checkIsColorSplit, readColorSplitFile } from "./colorsplit-file.ts";
import { describeRowSet, isPnqueensFile, readPnqueensFiles } from "./pnqueens-file.ts";
import { type RecountedPiece, recountSample, type SampleOptions, seedOfSums } from "./sample.ts";

export interface AuditOptions extends SampleOptions {
  readonly onNotice?: Notify;
  /** The same seed draws the same pieces in the same order. Default: from a hash of the sums. */
  readonly seed?: number;
  /** A ColorSplit result file to compare the finished chunks with. */
  readonly against?: string;
}

export interface Audit extends Subject<EngineName> {
  /** Nothing disagreed, and something was checked: with `against`, at least one chunk. */
  readonly passed: boolean;
  readonly seed: number;
  readonly auditedBy: Origin;
  readonly pieces: number;
  readonly piecesRecounted: number;
  /** In the order in which they were drawn. */
  readonly recounts: readonly RecountedPiece[];
  /** The recounted pieces' share of the saved pieces' sum, from 0 to 1. */
  readonly shareOfSum: number;
  /** Undefined without `against`. */
  readonly chunksCompared: number | undefined;
  readonly chunksFinished: number;
  /** For the whole count of an empty board, once every piece is there. */
  readonly totalCheck: TotalCheck | undefined;
  /** Each names a piece, a line, a chunk or the total, and the two values. */
  readonly mismatches: readonly string[];
}

export async function runAudit(
  files: readonly string[],
  options: AuditOptions,
  notify: Notify,
): Promise<Audit> {
  const { against } = options;
  const isPnqueens = await isPnqueensFile(files[0]);
  if (isPnqueens && against !== undefined)
    throw new InvalidInputError(
      "the records of pnqueens have no chunk sums to compare with ColorSplit's",
    );
  const theirs = against === undefined ? undefined : await readColorSplitFile(against, notify);
  const records = isPnqueens ? await readPnqueensFiles(files, notify, options.signal) : undefined;
  const count = records ?? (await readCheckpoints(files, notify));
  const { subject, ledger } = count;
  if (theirs) checkIsColorSplit(count);

  const totalCheck = records ? records.totalCheck : checkSavedTotal(count);
  const mismatches = [...(records?.faults ?? [])];
  if (totalCheck?.passed === false) mismatches.push(`the sum of all: ${totalCheck.message}`);
  const chunksCompared = theirs && compareChunks(ledger, theirs, `${against}`, mismatches);
  const { seed = seedOfSums(count) } = options;
  const recounts = await recountSample(count, seed, isPnqueens, options);
  for (const { piece, saved, sum } of recounts) {
    if (sum === saved) continue;
    const what = isPnqueens ? describeRowSet(piece) : ledger.describe(piece);
    mismatches.push(`${what}: saved ${saved}${byMachine(ledger, piece)}, recounted ${sum}`);
  }

  // The bound checks another program's sums, but not those of a count that used it too.
  const enumerated = recounts.filter(({ route }) => isPnqueens || route !== "bound");
  const savedSum = Number(ledger.sumOfChunks(undefined));
  const sumRecounted = Number(addUp(recounts.map(({ saved }) => saved)));
  return {
    ...subject,
    passed: mismatches.length === 0 && (chunksCompared ?? enumerated.length) > 0,
    seed,
    auditedBy: readOrigin(localOrigin()),
    pieces: ledger.size,
    piecesRecounted: recounts.length,
    shareOfSum: savedSum ? sumRecounted / savedSum : recounts.length / (ledger.size || 1),
    chunksCompared,
    chunksFinished: ledger.finished(undefined).length,
    totalCheck,
    mismatches,
    recounts,
  };
}

function byMachine(ledger: Ledger, piece: number): string {
  const groups = [...ledger.piecesByOrigin(ledger.pieces.chunkOf(piece))];
  const machine = machineOf(groups.find(([, pieces]) => pieces.includes(piece))?.[0]);
  return machine ? ` by machine ${machine}` : "";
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
