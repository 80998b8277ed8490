// What may stand beside a board: titles above it, rules around it, and labels in its lines.

import { columnOf } from "../board/square.ts";
import { FORMATS, type Found } from "./find.ts";
import { failAt, quote } from "./format.ts";
import type { Item } from "./items.ts";
import { HEADING } from "./marks.ts";
import { SIZE } from "./text.ts";

/** Three letters, an abbreviation such as "No.", or a sign that is a word by itself. */
const TITLE_WORD = /(?<![\p{L}\d])(?!(?:[qxo]+|nan)\b)\p{L}{2}(?:\p{L}+(?![\p{L}\d])|\.)|\p{Lo}/iu;
const NAME_OR_PAIR = /(?<![\p{L}\d'])(?:q?([a-z]{1,2})|([a-z])\W|(\d+)[\s,;]+)(\d+)\b/giu;
/** Part of a pair, of a FEN or of a grid, or a number in a cell of its own. */
const DATA =
  /\b(?:row|col|column)\W{0,4}\d|[[({]\d+[\s,]|\dq\d*\/|\/\d*q\d*\b|(?:[._]|\b)q[._]{2}|\.q\.*$|^\d+(?:[,;|]| {3})|(?:[,;|]| {3})\d+$/i;
const RULE = /^[-=~+|:;,\s─-╬]*$|^([_*#])\1{2,}$/;
/** The letters or numbers of a grid's columns. */
const RULER = /^[\s|]*(?:a[\s|,;]*(?:b[a-z\s|,;]*)?|[01][\s|]+[12][\d\s|]*)$/i;
const PLAIN_WORDS =
  /\b(?:q|queens?|given|placed|init|solution|answer|output|board|grid|fen|row|array|at|in|on)\b(?: #?\d+(?: -|(?=[:.]| \w|\s*$)))?|^\d+(?=[.:])/gi;
const NO_TITLE = "is no entry, and not plainly a title; correct it, or put // before it";

/** Refuses any text that the board was not read from, unless it plainly says nothing about it. */
export function checkRest(items: readonly Item[], board: Found, lines: readonly string[]): void {
  const { format, size, columns, line: firstLine } = board;
  const used = new Set(board.items);
  const usedLines = new Set(board.items.map(({ line }) => line));
  const heading = format === "squares" || format === "pairs" ? HEADING : /^$/;
  const entryStart = heading === HEADING ? /^\D*[:(_ ]/.exec(lines[firstLine - 1])?.[0] : "";
  for (const item of items) {
    const { whole, line } = item;
    const isFrame = RULE.test(whole) || (format === "grid" && RULER.test(whole));
    if (usedLines.has(line)) {
      const words = used.has(item) ? (FORMATS[format].restOf?.(item) ?? item.label) : whole;
      const rest = withoutSize(words, line, size).replace(heading, "").replace(PLAIN_WORDS, "");
      const isName = columns.length === size && /[:=]\W*$/.test(rest) && !holdsData(rest, size);
      if (!isName && /[^\s,;:=.>"'/]/.test(rest))
        failAt(line, `${quote(words.trim())} stands beside the board, and could be a constraint`);
    } else if (format === "grid" && /^[#_*]+$/.test(whole) && whole.length === size)
      failAt(line, "this could be a rule or one row too many; if it is a rule, draw it with =");
    else if ((isFrame && !item.bracket) || !lines[line - 1].replace(heading, "").trim()) continue;
    else if (line > firstLine) failAt(line, `unexpected text below the board: ${quote(whole)}`);
    else checkTitle(lines[line - 1], line, size, entryStart);
  }
}

/** What starts like the board's first entry is a mistyped one. */
export function checkTitle(title: string, line: number, size: number, entryStart = ""): void {
  const rest = withoutSize(title, line, size).trim();
  const isEntry = (entryStart && title.startsWith(entryStart)) || holdsData(rest, size);
  if (RULE.test(rest) || rest === `${size}` || (TITLE_WORD.test(rest) && !isEntry)) return;
  failAt(line, `${quote(title.trim())} ${NO_TITLE}`);
}

function withoutSize(words: string, line: number, size: number): string {
  const other = sizesIn(words).find((side) => side !== size);
  if (other === undefined) return words.replace(SIZE, "");
  failAt(line, `the size is stated as ${other}, but the board is ${size} x ${size}`);
}

/** Every side that a title gives. A number alone is one too. */
export function sizesIn(title: string): number[] {
  const matches = /^\d{1,3}\s*$/.test(title) ? [["", title]] : title.slice(0, 1000).matchAll(SIZE);
  return [...matches].flatMap((match) => match.slice(1).filter(Boolean).map(Number));
}

function holdsData(words: string, size: number): boolean {
  const isOnBoard = ([, letters, letter, row, rank]: string[]): boolean =>
    (row ? Number(row) : columnOf(letters ?? letter) + 1) <= size && Number(rank) <= size;
  return DATA.test(words) || [...words.matchAll(NAME_OR_PAIR)].some(isOnBoard);
}
