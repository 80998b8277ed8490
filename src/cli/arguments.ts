// Turns the text of the command line into a checked request. The limits are the library's.

import { type Board, type CountOptions, InvalidInputError, MAX_N, validate } from "../index.ts";
import { type BoardFlags, readBoard } from "./board-arguments.ts";
import { listRange, type Parsed, parseNumber, parseRange, type Range } from "./numbers.ts";

export interface CountFlags extends BoardFlags {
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
  readonly boards: readonly (number | Board)[];
  readonly isRange: boolean;
  readonly options: CountOptions;
}

const ADDRESS_VARIABLE = "NQUEENS_QUEUE";

export async function parseCountRequest(
  size: string | undefined,
  flags: CountFlags,
): Promise<CountRequest> {
  const isRange = size?.includes("..") ?? false;
  if (isRange && flags.board !== undefined) {
    throw new InvalidInputError(`--board does not go with the range ${size}: it has one size`);
  }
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

  const checkedBoard = async (text: string | undefined): Promise<number | Board> => {
    const board = await readBoard(text, flags);
    validate(board, options);
    return board;
  };
  const boards: (number | Board)[] = [];
  if (size !== undefined && isRange) {
    // The ends are checked first: before a huge range is listed, or any board counted.
    const ends = parseRange(size);
    for (const end of ends) await checkedBoard(`${end}`);
    for (const n of listRange(ends)) boards.push(await readBoard(`${n}`, flags));
  } else boards.push(await checkedBoard(size));
  return { boards, isRange, options: { ...(options as CountOptions), ...parseSelection(flags) } };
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

function parseShard(text: string): { index: Parsed; of: Parsed } {
  const parts = text.split("/");
  if (parts.length !== 2) {
    throw new InvalidInputError(`shard must be I/K, such as 3/61, got ${JSON.stringify(text)}`);
  }
  return { index: parseNumber(parts[0]), of: parseNumber(parts[1]) };
}
