import { createReadStream } from "node:fs";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { InvalidInputError, MAX_FILE_BYTES } from "../index.ts";

export const STDIN = "-";

export function nameOf(file: string): string {
  return file === STDIN ? "stdin" : file;
}

/** Reads a file or stdin, and puts its name before any complaint that `parse` has. */
export async function parseFile<T>(file: string, parse: (text: string) => T): Promise<T> {
  const name = nameOf(file);
  const text = await readText(file, name);
  try {
    return parse(text);
  } catch (error) {
    throw error instanceof InvalidInputError
      ? new InvalidInputError(`${name}: ${error.message}`)
      : error;
  }
}

async function readText(file: string, name: string): Promise<string> {
  const blocks: Buffer[] = [];
  let bytes = 0;
  try {
    for await (const block of file === STDIN ? process.stdin : createReadStream(file)) {
      blocks.push(block);
      bytes += block.length;
      if (bytes > MAX_FILE_BYTES) break;
    }
  } catch (error) {
    throw new InvalidInputError(`cannot read ${name}: ${(error as Error).message}`);
  }
  if (bytes > MAX_FILE_BYTES)
    throw new InvalidInputError(
      `${name} is larger than the limit of ${MAX_FILE_BYTES / 2 ** 20} MB`,
    );
  // The Encoding Standard's "decode": UTF-8, unless a byte order mark says UTF-16.
  return legacyHookDecode(Buffer.concat(blocks));
}
