// Draws saved pieces and recounts them. Every piece that is begun is finished, so a sample is always
// the first so many of its seed's order, and the slow pieces are in it like any other.

import { createHash } from "node:crypto";
import { localThreads } from "#platform";
import type { SavedCount } from "../checkpoint/saved-count.ts";
import { InvalidInputError } from "../errors.ts";
import type { Progress } from "../reports/progress.ts";
import { onWorkers } from "../run/worker-pool.ts";
import type { Ledger } from "../work/ledger.ts";
import { type Selection, selectedChunks } from "../work/subject.ts";
import type { Chunks, Job, Recount } from "../work/work.ts";
import { EXPORTS } from "./export.ts";

const DEFAULT_SECONDS = 10;
/** The most of a hash that a number holds. */
const NUMBER_BYTES = 6;

export interface SampleOptions extends Selection {
  /** How many to recount. */
  readonly pieces?: number;
  /** Without `pieces`: for how long new ones are begun. Default: 10. */
  readonly seconds?: number;
  readonly threads?: number;
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: Progress) => void;
}

export interface RecountedPiece extends Recount {
  readonly piece: number;
  readonly chunk: number;
  readonly saved: bigint;
}

interface Draw extends Job {
  readonly place: number;
}

/** It cannot be chosen without changing a sum. */
export function seedOfSums(saved: SavedCount): number {
  const hash = createHash("sha256");
  for (const text of EXPORTS.pieces(saved, undefined)) hash.update(text);
  return hash.digest().readUIntBE(0, NUMBER_BYTES);
}

export async function recountSample(
  { puzzle, engine, ledger }: SavedCount,
  seed: number,
  isUnweighted: boolean,
  options: SampleOptions,
): Promise<RecountedPiece[]> {
  const { pieces, seconds = DEFAULT_SECONDS, threads, signal, onProgress } = options;
  const candidates = countedPieces(ledger, selectedChunks(puzzle, engine, options));
  if (pieces !== undefined && pieces > candidates.length)
    throw new InvalidInputError(
      `cannot recount ${pieces} pieces: only ${candidates.length} are saved`,
    );
  const { bytesPerThread } = engine.plan(puzzle, []);
  const startedAt = performance.now();
  const elapsed = (): number => (performance.now() - startedAt) / 1000;
  const recounts: RecountedPiece[] = [];
  const shares = new Map<Job, number>();
  let [begun, done] = [0, 0];

  function isEnough(): boolean {
    if (pieces !== undefined) return begun === pieces;
    return seconds === 0 || (begun > 0 && elapsed() > seconds);
  }

  function* jobs(): Generator<Draw> {
    for (const piece of shuffled(candidates, seed)) {
      if (isEnough()) return;
      const job = { pieces: [piece], cost: 0, isUnweighted, place: begun++ };
      shares.set(job, 0);
      yield job;
    }
  }

  function report(): void {
    const secondsElapsed = elapsed();
    let finished = begun;
    for (const share of shares.values()) finished -= 1 - share;
    const ofTime = pieces === undefined ? Math.min(secondsElapsed / seconds, finished / begun) : 0;
    done = Math.max(done, ofTime, finished / (pieces ?? candidates.length));
    const secondsLeft = done ? (secondsElapsed * (1 - done)) / done : undefined;
    onProgress?.({ done: Math.min(done, 0.9999), secondsElapsed, secondsLeft });
  }

  await onWorkers("recount", localThreads(threads, bytesPerThread), {
    task: { puzzle, engine },
    jobs: jobs(),
    signal,
    advance(job, share) {
      shares.set(job, Math.min(1, share));
      report();
    },
    record(job: Draw, recount) {
      const [piece] = job.pieces;
      const [chunk, saved] = [ledger.pieces.chunkOf(piece), ledger.sumOf(piece) as bigint];
      recounts[job.place] = { piece, chunk, saved, ...recount };
      shares.delete(job);
      report();
    },
  });
  onProgress?.({ done: 1, secondsElapsed: elapsed(), secondsLeft: 0 });
  return recounts;
}

function countedPieces(ledger: Ledger, chunks: Chunks): Uint32Array {
  const pieces = new Uint32Array(ledger.size);
  let length = 0;
  ledger.forEachCounted(chunks, (piece) => {
    pieces[length++] = piece;
  });
  return pieces.subarray(0, length);
}

/** A Fisher-Yates shuffle that goes only as far as it is read. It uses the array up. */
function* shuffled(pieces: Uint32Array, seed: number): Generator<number> {
  for (let draw = 0, left = pieces.length; left > 0; draw++) {
    const hash = createHash("sha256").update(`${seed} ${draw}`).digest();
    const at = hash.readUIntBE(0, NUMBER_BYTES) % left;
    yield pieces[at];
    pieces[at] = pieces[--left];
  }
}
