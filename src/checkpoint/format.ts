// The lines of a checkpoint file. docs/checkpoint-format.md is the specification.

import { crc32 } from "node:zlib";
import { EMPTY_CODE, LONGEST_CODE } from "../board/puzzle-code.ts";
import { readSubject } from "../engines/index.ts";
import type { Entries } from "../work/ledger.ts";
import { digest } from "../work/names.ts";
import { ORIGIN } from "../work/origin.ts";
import type { Subject } from "../work/subject.ts";

const MAGIC = "nqueens-checkpoint";
const VERSION = 2;
const HEADER = /^nqueens-checkpoint version=[12] n=(\d+) board=(\S+) method=(\S+)$/;
export const LONGEST_HEADER = LONGEST_CODE + 4096;
const ORIGIN_START = "origin ";
const RECORD = /^(?:@[0-9a-z]{1,7} )?[0-9a-z]{1,10}(?: [0-9a-z]{1,10}:[0-9a-z]{1,13})+$/;
/** Damage to a line loses no more than this many pieces. */
const PIECES_PER_LINE = 64;
/** Decimal would put n = 28 at 260 MB. */
const RADIX = 36;
const NO_ENTRIES: Entries = { pieces: [], sums: [], seconds: 0 };

/** For messages, where a board's code would be too long. */
export function describeSubject({ n, board, method }: Subject): string {
  return `n=${n} board=${board === EMPTY_CODE ? board : `#${digest([board]).slice(0, 8)}`} method=${method}`;
}

/** Reads and writes the lines of one count. Its checksums fit no other count's file. */
export class RecordFormat {
  /** Of versions 1 and 2. */
  readonly #headers: readonly string[];
  /** A line of version 1 begins with its time, and has the checksum of that version's header. */
  readonly #seeds: { readonly withoutOrigin: number; readonly withOrigin: number };
  /** Those of the lines read or written so far, by their tags. */
  readonly #origins = new Map<string, string>();

  constructor({ n, board, method }: Subject) {
    const texts = [1, VERSION].map(
      (version) => `${MAGIC} version=${version} n=${n} board=${board} method=${method}`,
    );
    this.#headers = texts.map((text) => sealed(text, 0));
    this.#seeds = { withoutOrigin: crc32(texts[0]), withOrigin: crc32(texts[1]) };
  }

  /** A whole line. A copy of version 1 keeps that version, which says which way up a CSPLib board was read. */
  header(isVersion1 = false): string {
    return `${this.#headers[isVersion1 ? 0 : 1]}\n`;
  }

  /** One or more whole lines. */
  write({ pieces, sums, seconds, origin }: Entries): string {
    const entries = pieces.map(
      (piece, at) => `${piece.toString(RADIX)}:${sums[at].toString(RADIX)}`,
    );
    const millisecondsUpTo = (end: number): number =>
      Math.ceil((1000 * seconds * Math.min(end, entries.length)) / entries.length);
    const tags = origin === undefined ? [] : [tagOf(origin)];
    let text = "";
    // Among thousands of machines two may share a tag. It stands for the origin last written.
    if (origin !== undefined && this.#origins.get(tags[0]) !== origin) {
      this.#origins.set(tags[0], origin);
      text += this.#line(ORIGIN_START + origin);
    }
    for (let start = 0; start < entries.length; start += PIECES_PER_LINE) {
      const end = start + PIECES_PER_LINE;
      const milliseconds = millisecondsUpTo(end) - millisecondsUpTo(start);
      const fields = [...tags, milliseconds.toString(RADIX), ...entries.slice(start, end)];
      text += this.#line(fields.join(" "));
    }
    return text;
  }

  /** Undefined for a damaged line. A line that is no record has no pieces. */
  read(line: string): Entries | undefined {
    if (this.#headers.includes(line)) return NO_ENTRIES;
    const text = unsealed(line, this.#seedOf(line)) ?? "";
    const origin = text.startsWith(ORIGIN_START) ? text.slice(ORIGIN_START.length) : "";
    if (ORIGIN.test(origin)) {
      this.#origins.set(tagOf(origin), origin);
      return NO_ENTRIES;
    }
    if (!RECORD.test(text)) return undefined;
    const pieces: number[] = [];
    const sums: bigint[] = [];
    const timeStart = text[0] === "@" ? text.indexOf(" ") + 1 : 0;
    const timeEnd = text.indexOf(" ", timeStart);
    for (let start = timeEnd + 1; start < text.length; ) {
      const colon = text.indexOf(":", start);
      const space = text.indexOf(" ", colon);
      const end = space < 0 ? text.length : space;
      pieces.push(digits(text, start, colon));
      sums.push(bigDigits(text, colon + 1, end));
      start = end + 1;
    }
    const seconds = digits(text, timeStart, timeEnd) / 1000;
    return { pieces, sums, seconds, origin: this.#origins.get(text.slice(0, timeStart).trim()) };
  }

  #line(text: string): string {
    return `${sealed(text, this.#seedOf(text))}\n`;
  }

  #seedOf(line: string): number {
    const hasOrigin = line[0] === "@" || line.startsWith(ORIGIN_START);
    return hasOrigin ? this.#seeds.withOrigin : this.#seeds.withoutOrigin;
  }
}

function tagOf(origin: string): string {
  return `@${crc32(origin).toString(RADIX)}`;
}

/** That of the first header in a text, or NaN. */
export function versionOf(text: string): number {
  return Number(/ version=(\d+) /.exec(text)?.[1]);
}

/** Returns the subject, or what is wrong with the line. */
export function readHeader(line: string): Subject | string {
  if (!line.startsWith(`${MAGIC} `)) return "is not an nqueens checkpoint";
  const version = versionOf(line);
  if (version > VERSION) {
    return `has format version ${version}, and this release reads up to ${VERSION}: upgrade nqueens`;
  }
  const [, n, board, method] = HEADER.exec(unsealed(line, 0) ?? "") ?? [];
  if (n === undefined) return "has a damaged header in line 1";
  const subject = { n: Number(n), board, method };
  if (readSubject(subject)) return subject;
  return `is for n=${n} board=${board.slice(0, 40)} method=${method}, which this release cannot count`;
}

/** Whether a whole file is no more than the start of a header. */
export function isTornHeader(content: string): boolean {
  const start = `${MAGIC} version=`;
  return (
    start.startsWith(content) ||
    (content.startsWith(start) && content.length < LONGEST_HEADER && /^[\w =.-]+$/.test(content))
  );
}

function sealed(text: string, seed: number): string {
  return `${text} ${crc32(text, seed).toString(RADIX)}`;
}

function unsealed(line: string, seed: number): string | undefined {
  const end = line.lastIndexOf(" ");
  const text = line.slice(0, end);
  return line.slice(end + 1) === crc32(text, seed).toString(RADIX) ? text : undefined;
}

/** Exact for up to 10 digits. The language lets `parseInt` round in this radix. */
function digits(text: string, start: number, end: number): number {
  let value = 0;
  for (let at = start; at < end; at++) {
    const code = text.charCodeAt(at);
    value = value * RADIX + code - (code < 97 ? 48 : 87);
  }
  return value;
}

function bigDigits(text: string, start: number, end: number): bigint {
  if (end - start <= 10) return BigInt(digits(text, start, end));
  return bigDigits(text, start, end - 10) * BigInt(RADIX ** 10) + bigDigits(text, end - 10, end);
}
