// Turns the text of the command line into a checked request. The limits are the library's.

import { type CountOptions, InvalidInputError, validate } from "../index.ts";

export interface CountFlags {
  readonly method?: string;
  readonly threads?: string;
  readonly chunks?: string;
  readonly shard?: string;
  readonly json?: boolean;
  readonly time?: boolean;
}

export interface CountRequest {
  readonly sizes: readonly number[];
  readonly isRange: boolean;
  readonly options: CountOptions;
}

/** Text that is not plain digits stays text, so that `validate` refuses it as it was typed. */
type Parsed = number | string;
type Range = readonly [first: Parsed, last: Parsed];

export function parseCountRequest(size: string, flags: CountFlags): CountRequest {
  const sizes = parseRange(size);
  const chunks = flags.chunks?.split(",").map(parseRange);
  const options: unknown = {
    method: flags.method,
    threads: flags.threads === undefined ? undefined : parseNumber(flags.threads),
    shard: flags.shard === undefined ? undefined : parseShard(flags.shard),
    chunks: chunks?.flat(),
  };

  // The ends of the ranges are checked first: before a huge one is listed, or any board counted.
  validate(sizes[0], options);
  validate(sizes[1], options);
  return {
    sizes: listRange(sizes),
    isRange: size.includes(".."),
    options: { ...options, chunks: chunks?.flatMap(listRange) },
  };
}

function parseNumber(text: string): Parsed {
  return /^\d+$/.test(text) && Number.isSafeInteger(Number(text)) ? Number(text) : text;
}

function parseRange(text: string): Range {
  const [, first = text, last = text] = /^(\d+)\.\.(\d+)$/.exec(text) ?? [];
  return [parseNumber(first), parseNumber(last)];
}

function listRange(range: Range): number[] {
  const [first, last] = range.map(Number);
  if (first > last) {
    throw new InvalidInputError(`a range must go from low to high, got ${first}..${last}`);
  }
  return Array.from({ length: last - first + 1 }, (_, offset) => first + offset);
}

function parseShard(text: string): { index: Parsed; of: Parsed } {
  const parts = text.split("/");
  if (parts.length !== 2) {
    throw new InvalidInputError(`shard must be I/K, such as 3/61, got ${JSON.stringify(text)}`);
  }
  return { index: parseNumber(parts[0]), of: parseNumber(parts[1]) };
}
