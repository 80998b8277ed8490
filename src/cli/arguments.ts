// Turns the text of the command line into checked requests. The limits are the library's.

import type { Request } from "../api/validate.ts";
import { checkWholeNumber } from "../checks.ts";
import { InvalidInputError } from "../errors.ts";
import { readBoard } from "./board-arguments.ts";
import type { Flags } from "./flags.ts";
import { listRange, type Parsed, parseNumber, parseRange } from "./numbers.ts";
import { printNotice } from "./output.ts";

type Check = (board: unknown, options: unknown) => Request;

const ADDRESS_VARIABLE = "NQUEENS_QUEUE";
const LAST_CHUNK = 4095;

export const isRange = (size: string | undefined): boolean => size?.includes("..") ?? false;

/** One for each size. `extra` has the options that only some commands take. */
export async function parseRequests(
  size: string | undefined,
  flags: Flags,
  check: Check,
  extra: object = savingOptions(size, flags),
): Promise<Request[]> {
  if (isRange(size) && flags.board !== undefined) {
    throw new InvalidInputError(`--board does not go with the range ${size}: it has one size`);
  }
  const options = {
    method: flags.method,
    threads: flags.threads,
    onNotice: printNotice,
    ...parseSelection(flags),
    ...extra,
  };
  const requestFor = async (text: string | undefined): Promise<Request> =>
    check(await readBoard(text, flags), options);
  if (size === undefined || !isRange(size)) return [await requestFor(size)];
  // The last is checked first, before a huge range is listed.
  const ends = parseRange(size);
  const last = await requestFor(`${ends[1]}`);
  const requests: Request[] = [];
  for (const n of listRange(ends).slice(0, -1)) requests.push(await requestFor(`${n}`));
  return [...requests, last];
}

function savingOptions(size: string | undefined, { checkpoint, fresh, queue }: Flags): object {
  if (checkpoint !== undefined && (isRange(size) || fresh)) {
    const other = isRange(size)
      ? `the range ${size}: it holds one count`
      : "--fresh: name a new file";
    throw new InvalidInputError(`--checkpoint does not go with ${other}`);
  }
  return {
    checkpoint,
    autosave: !fresh,
    queue: queue === undefined ? undefined : queueAddress(queue),
  };
}

/** Only the options that are given. */
export function parseSelection({ chunks, shard }: Flags): object {
  const listed = chunks
    ?.split(",")
    .map(parseRange)
    .flatMap((ends) => {
      for (const end of ends) checkWholeNumber("a chunk", end, 0, LAST_CHUNK);
      return listRange(ends);
    });
  return {
    ...(listed && { chunks: listed }),
    ...(shard !== undefined && { shard: parseShard(shard) }),
  };
}

/** Undefined for a whole count. */
export function selectionLabel({ chunks, shard }: Flags): string | undefined {
  if (chunks !== undefined) return `chunks ${chunks}`;
  return shard === undefined ? undefined : `shard ${shard}`;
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
