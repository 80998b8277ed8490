import { createReadStream, statSync } from "node:fs";
import type { Readable } from "node:stream";
import { getBOMEncoding, legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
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
  for await (const block of blocksOf(open(file), name)) {
    blocks.push(block);
    bytes += block.length;
    if (bytes > MAX_FILE_BYTES) throw tooLarge(name);
  }
  // The Encoding Standard's "decode": UTF-8, unless a byte order mark says UTF-16.
  return legacyHookDecode(Buffer.concat(blocks));
}

/** Reads a file or stdin of any length, a line at a time. */
export class LineReader {
  /** Of the whole file, judged by what is read so far. A pipe has none. */
  expectedLines: number | undefined;
  readonly #file: string;
  #stream: Readable | undefined;

  constructor(file: string) {
    this.#file = file;
  }

  async *lines(): AsyncGenerator<string> {
    const name = nameOf(this.#file);
    let decoder: InstanceType<typeof TextDecoder> | undefined;
    let [rest, count, bytes, size] = ["", 0, 0, 0];
    this.#stream = open(this.#file);
    for await (const block of blocksOf(this.#stream, name)) {
      if (!decoder && this.#file !== STDIN) size = statSync(this.#file).size;
      decoder ??= new TextDecoder(getBOMEncoding(block) ?? "utf-8");
      const lines = decoder.decode(block, { stream: true }).split("\n");
      lines[0] = rest + lines[0];
      rest = lines.pop() ?? "";
      count += lines.length;
      bytes += block.length;
      this.expectedLines = (count * size) / bytes || undefined;
      yield* lines;
      if (rest.length > MAX_FILE_BYTES) throw tooLarge(`line ${count + 1} of ${name}`);
    }
    yield rest + (decoder?.decode() ?? "");
  }

  /** Else an open pipe would keep the process alive. */
  close(): void {
    this.#stream?.destroy();
  }
}

function open(file: string): Readable {
  return file === STDIN ? process.stdin : createReadStream(file);
}

async function* blocksOf(stream: Readable, name: string): AsyncGenerator<Buffer> {
  try {
    yield* stream;
  } catch (error) {
    throw new InvalidInputError(`cannot read ${name}: ${(error as Error).message}`);
  }
}

function tooLarge(name: string): InvalidInputError {
  return new InvalidInputError(
    `${name} is larger than the limit of ${MAX_FILE_BYTES / 2 ** 20} MB`,
  );
}
