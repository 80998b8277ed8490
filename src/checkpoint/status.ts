import type { Engine } from "../engines/index.ts";
import { shareDone } from "../run/progress-meter.ts";
import { type Selection, type Subject, selectedChunks } from "../work/subject.ts";
import type { Notify } from "../work/work.ts";
import { readCheckpoints } from "./read.ts";

export interface StatusOptions extends Selection {
  readonly onNotice?: Notify;
}

export interface Status extends Subject<Engine> {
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
  const { subject, puzzle, counter, ledger } = await readCheckpoints(files, notify);
  const chunks = selectedChunks(puzzle, counter, options);
  const gaps = ledger.unfinished(chunks);
  const finished = ledger.finished(chunks);

  const plan = counter.plan(puzzle, gaps);
  const cost = ledger.costOf(chunks, plan);
  const costLeft = plan.schedule({ threads: 1, isDone: ledger.has }).cost;
  const pace = ledger.coreSeconds / (chunks ? ledger.costOf(undefined, plan) : cost);
  return {
    ...subject,
    done: gaps.length ? shareDone(cost, cost + costLeft) : 1,
    coreSeconds: ledger.coreSeconds,
    coreSecondsLeft: gaps.length === 0 ? 0 : ledger.size === 0 ? undefined : pace * costLeft,
    chunkSums: new Map(finished.map((chunk) => [chunk, ledger.sumOfChunk(chunk)])),
    gaps,
    gapList: asRanges(gaps, (chunk) => ledger.stateOf(chunk) === "empty"),
    total: gaps.length ? undefined : ledger.sumOfChunks(chunks),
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
