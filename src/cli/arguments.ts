// Turns the text of the command line into a checked request. The limits are the library's.

import { type CountOptions, InvalidInputError, MAX_N, validate } from "../index.ts";

export interface CountFlags {
  readonly method?: string;
  readonly threads?: string;
  readonly chunks?: string;
  readonly shard?: string;
  readonly checkpoint?: string;
  readonly fresh?: boolean;
  /** True when the flag has no value. */
  readonly queue?: string | true;
  readonly unique?: boolean;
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

const ADDRESS_VARIABLE = "NQUEENS_QUEUE";

export function parseCountRequest(size: string, flags: CountFlags): CountRequest {
  const sizes = parseRange(size);
  const isRange = size.includes("..");
  if (flags.checkpoint !== undefined && (isRange || flags.fresh)) {
    const other = isRange ? `the range ${size}: it holds one count` : "--fresh: name a new file";
    throw new InvalidInputError(`--checkpoint does not go with ${other}`);
  }
  const options: unknown = {
    method: flags.method,
    threads: parseNumber(flags.threads),
    checkpoint: flags.checkpoint,
    autosave: !flags.fresh,
    queue: flags.queue === undefined ? undefined : queueAddress(flags.queue),
    ...selectionEnds(flags),
  };

  // The ends of the ranges are checked first: before a huge one is listed, or any board counted.
  validate(sizes[0], options);
  validate(sizes[1], options);
  return { sizes: listRange(sizes), isRange, options: { ...options, ...parseSelection(flags) } };
}

/** Checked for the largest board. */
export function parseSelection(flags: CountFlags): Pick<CountOptions, "chunks" | "shard"> {
  const ends: unknown = selectionEnds(flags);
  validate(MAX_N, ends);
  return { shard: ends.shard, chunks: chunkRanges(flags)?.flatMap(listRange) };
}

function selectionEnds(flags: CountFlags): object {
  const shard = flags.shard === undefined ? undefined : parseShard(flags.shard);
  return { shard, chunks: chunkRanges(flags)?.flat() };
}

function chunkRanges({ chunks }: CountFlags): Range[] | undefined {
  return chunks?.split(",").map(parseRange);
}

export function queueAddress(flag: string | true): string {
  const address = flag === true ? process.env[ADDRESS_VARIABLE] : flag;
  if (address) return address;
  throw new InvalidInputError(
    `the queue has no address: give --queue redis://host:6379, or set ${ADDRESS_VARIABLE}`,
  );
}

export function parseNumber<Text extends string | undefined>(text: Text): number | Text {
  return /^\d+$/.test(text ?? "") && Number.isSafeInteger(Number(text)) ? Number(text) : text;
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
