import type { EngineName } from "../engines/index.ts";
import { checkTotal, type TotalCheck } from "../published.ts";
import { shareDone } from "../run/progress-meter.ts";
import type { Ledger } from "../work/ledger.ts";
import { type Origin, readOrigin } from "../work/origin.ts";
import { isEveryChunk, type Selection, type Subject, selectedChunks } from "../work/subject.ts";
import type { Chunks, Notify } from "../work/work.ts";
import type { SavedCount } from "./saved-count.ts";

/**
 * The pace says nothing until this share of the count is done, or this much of its cost. A few light
 * pieces take thousands of times what the model says, since starting a job is most of their time.
 */
const TELLING_SHARE = 0.01;
const TELLING_SECONDS = 3600;

export interface StatusOptions extends Selection {
  readonly onNotice?: Notify;
}

/** What one release counted on one machine. Work saved in format version 1 names neither. */
export interface Contribution extends Partial<Origin> {
  readonly pieces: number;
  /** Those that it counted some pieces of. */
  readonly chunks: readonly number[];
}

export interface Status extends Subject<EngineName> {
  /** The share that is counted, from 0 to 1, weighted by estimated cost. */
  readonly done: number;
  /** The CPU time of all records in the files, whichever chunks are selected. */
  readonly coreSeconds: number;
  /** At the pace so far; undefined until enough work is done to tell. */
  readonly coreSecondsLeft: number | undefined;
  /** The sums of the finished chunks, by rising index. Chunks without pieces are left out. */
  readonly chunkSums: ReadonlyMap<number, bigint>;
  /** The chunks that lack a piece. */
  readonly gaps: readonly number[];
  /** `gaps` as an argument for `--chunks`. Its ranges may take in chunks without pieces. */
  readonly gapList: string;
  /** The count, or the selected chunks' sum. Undefined if a piece is missing or its check fails. */
  readonly total: bigint | undefined;
  /** For the whole count of an empty board, once every piece is there. */
  readonly totalCheck: TotalCheck | undefined;
  readonly countedBy: readonly Contribution[];
}

export function statusOf(saved: SavedCount, options: Selection): Status {
  const { subject, puzzle, engine, ledger } = saved;
  const chunks = selectedChunks(puzzle, engine, options);
  const gaps = ledger.unfinished(chunks);
  const finished = ledger.finished(chunks);

  const plan = engine.plan(puzzle, gaps);
  const cost = ledger.costOf(chunks, plan);
  const costLeft = plan.schedule({ threads: 1, isDone: ledger.has }).cost;
  const costInFiles = chunks ? ledger.costOf(undefined, plan) : cost;
  const isPaceKnown = costInFiles > Math.min(TELLING_SECONDS, TELLING_SHARE * (cost + costLeft));
  const secondsLeft = isPaceKnown ? (ledger.coreSeconds / costInFiles) * costLeft : undefined;
  const totalCheck = isEveryChunk(puzzle, engine, chunks) ? checkSavedTotal(saved) : undefined;
  return {
    ...subject,
    done: gaps.length ? shareDone(cost, cost + costLeft) : 1,
    coreSeconds: ledger.coreSeconds,
    coreSecondsLeft: gaps.length === 0 ? 0 : secondsLeft,
    chunkSums: new Map(finished.map((chunk) => [chunk, ledger.sumOfChunk(chunk)])),
    gaps,
    gapList: asRanges(gaps, (chunk) => ledger.stateOf(chunk) === "empty"),
    total: gaps.length || totalCheck?.passed === false ? undefined : ledger.sumOfChunks(chunks),
    totalCheck,
    countedBy: contributionsTo(ledger, chunks),
  };
}

export function checkSavedTotal({ puzzle, ledger }: SavedCount): TotalCheck | undefined {
  if (!puzzle.isEmpty || ledger.unfinished(undefined).length > 0) return undefined;
  return checkTotal(puzzle.n, ledger.sumOfChunks(undefined));
}

function contributionsTo(ledger: Ledger, chunks: Chunks): Contribution[] {
  const byOrigin = new Map<string | undefined, { pieces: number; chunks: number[] }>();
  for (const chunk of ledger.listChunks(chunks)) {
    for (const [origin, { length }] of ledger.piecesByOrigin(chunk)) {
      const part = byOrigin.get(origin) ?? { pieces: 0, chunks: [] };
      part.pieces += length;
      part.chunks.push(chunk);
      byOrigin.set(origin, part);
    }
  }
  return Array.from(byOrigin, ([origin, part]) => ({ ...(origin && readOrigin(origin)), ...part }));
}

function asRanges(chunks: readonly number[], canBridge: (chunk: number) => boolean): string {
  const ranges: [first: number, last: number][] = [];
  for (const chunk of chunks) {
    const range = ranges.at(-1);
    let next = range ? range[1] + 1 : chunk;
    while (next < chunk && canBridge(next)) next++;
    if (range && next === chunk) range[1] = chunk;
    else ranges.push([chunk, chunk]);
  }
  return ranges.map(([first, last]) => (first === last ? first : `${first}..${last}`)).join();
}
