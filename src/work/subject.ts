// What a task counts, as text for a file or a queue, and the choice of its chunks.

import type { Puzzle } from "../board/puzzle.ts";
import { encodePuzzle } from "../board/puzzle-code.ts";
import { checkWholeNumber } from "../checks.ts";
import type { Chunks, Engine, Numbering } from "./work.ts";

/** Work on the same subject can be added up, whoever did it. */
export interface Subject<Method extends string = string> {
  readonly n: number;
  /** "empty", or a code for the given queens and the open squares. */
  readonly board: string;
  /** The name of its numbering. */
  readonly method: Method;
}

/** The chunks whose index modulo `of` is `index - 1`. Shards 1 to `of` add up to the count. */
export interface Shard {
  readonly index: number;
  readonly of: number;
}

export interface Selection {
  /** Only these chunks. A repeated index counts once. */
  readonly chunks?: readonly number[];
  /** Only the chunks that belong to this shard. */
  readonly shard?: Shard;
}

export function numberingOf({ name, numbering }: Engine): Numbering {
  if (!numbering) throw new Error(`the work of ${name} has no pieces that could be saved`);
  return numbering;
}

export function subjectOf(puzzle: Puzzle, engine: Engine): Subject {
  return { n: puzzle.n, board: encodePuzzle(puzzle), method: numberingOf(engine).name };
}

export function isPartial({ chunks, shard }: Selection): boolean {
  return chunks !== undefined || shard !== undefined;
}

export function isEveryChunk(puzzle: Puzzle, engine: Engine, chunks: Chunks): boolean {
  return !chunks || chunks.length === numberingOf(engine).pieces(puzzle).chunkCount;
}

/** Throws for a chunk that is not there. */
export function selectedChunks(puzzle: Puzzle, engine: Engine, selection: Selection): Chunks {
  if (!isPartial(selection)) return undefined;
  const { chunks, shard } = selection;
  const length = numberingOf(engine).pieces(puzzle).chunkCount;
  if (shard) {
    const everyChunk = Array.from({ length }, (_, chunk) => chunk);
    return everyChunk.filter((chunk) => chunk % shard.of === shard.index - 1);
  }
  const name = `a chunk of ${puzzle.isEmpty ? `n = ${puzzle.n}` : `this board by ${engine.name}`}`;
  for (const chunk of chunks ?? []) checkWholeNumber(name, chunk, 0, length - 1);
  return [...new Set(chunks)].sort((a, b) => a - b);
}
