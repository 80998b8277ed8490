import { METHODS } from "../methods/index.ts";
import type { CountOptions, Notify } from "../run/options.ts";
import { selectedChunks } from "../run/selection.ts";
import { puzzleIn, type Subject } from "../run/subject.ts";
import { shareDone } from "../run/tally.ts";
import { readCheckpoints } from "./read.ts";

export type StatusOptions = Pick<CountOptions, "chunks" | "shard" | "onNotice">;

export interface Status extends Subject {
  /** The share that is counted, from 0 to 1, weighted by estimated cost. */
  readonly done: number;
  /** The time of all records in the files, whichever chunks are selected. */
  readonly coreSeconds: number;
  /** At the pace so far; undefined until some work is done. */
  readonly coreSecondsLeft: number | undefined;
  /** The sums of the finished chunks, by rising index. Chunks without pieces are left out. */
  readonly chunkSums: ReadonlyMap<number, bigint>;
  /** The chunks that lack a piece. */
  readonly gaps: readonly number[];
  /** `gaps` as an argument for `--chunks`. Its ranges may take in chunks without pieces. */
  readonly gapList: string;
  /** The count, or the selected chunks' sum. Undefined unless every piece is there. */
  readonly total: bigint | undefined;
}

export async function readStatus(
  files: readonly string[],
  options: StatusOptions,
  notify: Notify,
): Promise<Status> {
  const { subject, ledger } = await readCheckpoints(files, notify);
  const chunks = selectedChunks(subject, options);
  const gaps = ledger.unfinished(chunks);
  const finished = ledger.finished(chunks);

  const { sum, cost } = ledger.done(chunks);
  const costLeft =
    gaps.length &&
    METHODS[subject.method].plan(puzzleIn(subject), {
      chunks: gaps,
      threads: 1,
      isDone: ledger.has,
    }).cost;
  const pace = ledger.coreSeconds / (chunks ? ledger.done(undefined).cost : cost);
  return {
    ...subject,
    done: gaps.length ? shareDone(cost, cost + costLeft) : 1,
    coreSeconds: ledger.coreSeconds,
    coreSecondsLeft: gaps.length === 0 ? 0 : ledger.size === 0 ? undefined : pace * costLeft,
    chunkSums: new Map(finished.map((chunk) => [chunk, ledger.sumOfChunk(chunk)])),
    gaps,
    gapList: asRanges(gaps, (chunk) => ledger.stateOf(chunk) === "empty"),
    total: gaps.length ? undefined : sum,
  };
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
