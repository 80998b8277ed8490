// Which method counts, and which of its chunks.

import type { Puzzle } from "../board/puzzle.ts";
import { EMPTY_CODE } from "../board/puzzle-code.ts";
import { checkWholeNumber } from "../checks.ts";
import { engineForParts, fastestEngine, fastestMethod } from "../methods/choice.ts";
import type { Engine, MethodName } from "../methods/index.ts";
import type { Chunks } from "../methods/method.ts";
import type { CountOptions } from "./options.ts";
import { piecesIn, type Subject } from "./subject.ts";

export function isPartial({ chunks, shard }: CountOptions): boolean {
  return chunks !== undefined || shard !== undefined;
}

/** The method of a count that has no saved work to follow. */
export function chosenMethod(puzzle: Puzzle, options: CountOptions): MethodName {
  const needsEngine = isPartial(options) || (options.checkpoint ?? options.queue) !== undefined;
  return options.method ?? (needsEngine ? chosenEngine(puzzle, options) : fastestMethod(puzzle));
}

export function chosenEngine(puzzle: Puzzle, options: CountOptions): Engine {
  if (!isPartial(options)) return fastestEngine(puzzle);
  const engine = engineForParts(puzzle);
  const fastest = options.onNotice && fastestEngine(puzzle);
  if (fastest && fastest !== engine) {
    options.onNotice?.(
      `the parts of this board are counted by ${engine}; ${fastest} may be faster, if you choose it for every part`,
    );
  }
  return engine;
}

/** Ascending and distinct, or undefined for the whole count. Throws for a chunk that is not there. */
export function selectedChunks(subject: Subject, options: CountOptions): Chunks {
  if (!isPartial(options)) return undefined;
  const { chunks, shard } = options;
  const length = piecesIn(subject)?.chunkCount ?? 0;
  if (shard) {
    const everyChunk = Array.from({ length }, (_, chunk) => chunk);
    return everyChunk.filter((chunk) => chunk % shard.of === shard.index - 1);
  }
  const name =
    subject.board === EMPTY_CODE
      ? `a chunk of n = ${subject.n}`
      : `a chunk of this board by ${subject.method}`;
  for (const chunk of chunks ?? []) checkWholeNumber(name, chunk, 0, length - 1);
  return [...new Set(chunks)].sort((a, b) => a - b);
}
