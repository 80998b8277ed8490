// What may stand beside a board: titles above it, rules around it, and labels in its lines.

import { FORMATS, type Found } from "./find.ts";
import { failAt, quote } from "./format.ts";
import type { Item } from "./items.ts";
import { HEADING } from "./marks.ts";
import { ORDER, SIZE } from "./text.ts";

/** The words of a title, each with its number. Any other word could state a rule, in some language. */
const PLAIN =
  /\b(?:(?:(?:\d+|n|eight)[ _-]?)?queens|puzzle|problem|example|exercise|test|case|instance|sample|task|question|challenge|level|lab|homework|assignment|chess|(?:chess)?board|size(?!\W*\d)|grid|fen|positions?|layout|configuration|state|completion|solution|answer|result|input|output|given|(?:pre-?)?placed|fixed|initial|start(?:ing)?|partial|current|final|solved|easy|medium|hard|here is|the|my|of|for|(?:no|ex)\.)(?![a-z])(?:[ :#[]*\d+(?: -)?)?/gi;
/** Harmless beside an entry, but "Queen in row 3" is no title. */
const LABEL = /array\dd|1\.\.\d+|\b(?:q|queen|init|row|array|at|in|on)\b(?: #?\d+)?|^\d+(?=[.:])/gi;
/** A JSON key, or the start of a title, whose text only describes the board. */
export const ABOUT =
  /^[{ ]*"?(?:name|title|id|author|source|date|year|description|comment|notes?|tags|difficulty)"? *:/i;
const VARIABLE = /^\W*(?:[a-z]{1,2}|col\w*|rows)"? *[:=]|^q[01]\W+q[12]\W+q[23](?:\W+q\d+)+/i;
const RULE = /^[-=~+|:;,\s─-╬]*$|^([_*#])\1{2,}$/;
/** The letters or numbers of a grid's columns. */
const RULER = /^[\s|]*(?:a\W*(?:b\W*(?:c[a-z\s|,;]*)?)?|(?:0\W+1\W+2|1\W+2\W+3)[\d\s|,;]*)$/i;
const ADVICE = 'correct it, or make it a // line. Blocked squares go under "Blocked:"';

/** Refuses any text that the board was not read from, unless it plainly says nothing about it. */
export function checkRest(items: readonly Item[], board: Found, lines: readonly string[]): void {
  const { format, size, line: firstLine } = board;
  const used = new Set(board.items);
  const usedLines = new Set(board.items.map(({ line }) => line));
  const heading = format === "squares" || format === "pairs" ? HEADING : VARIABLE;
  for (const item of items) {
    const { whole, line } = item;
    const isFrame = RULE.test(whole) || (format === "grid" && RULER.test(whole));
    if (usedLines.has(line)) {
      const words = used.has(item) ? (FORMATS[format].restOf?.(item) ?? item.label) : whole;
      const rest = oddPartOf(words, line, size).replace(heading, "").replace(LABEL, "");
      if (/[^\s,;:=.>"'/]/.test(rest))
        failAt(line, `${quote(words.trim())} stands beside the board; ${ADVICE}`);
    } else if (format === "grid" && /^[#_*]+$/.test(whole) && whole.length === size)
      failAt(line, "this could be a rule or one row too many; if it is a rule, draw it with =");
    else if ((isFrame && !item.bracket) || !lines[line - 1].replace(heading, "").trim()) continue;
    else if (line > firstLine) failAt(line, `${quote(whole)} is no entry; ${ADVICE}`);
    else checkTitle(lines[line - 1], line, size);
  }
}

export function checkTitle(title: string, line: number, size: number): void {
  const rest = oddPartOf(title.replace(ORDER, ""), line, size).trim();
  const isPlain = /[a-z\d]/i.test(title) && /^[-\s=*#.,;:"()[\]|]*$/.test(rest);
  if (isPlain || ABOUT.test(title) || RULE.test(rest) || rest === `${size}`) return;
  failAt(line, `${quote(title.trim())} is no entry, and not plainly a title; ${ADVICE}`);
}

/** What is left without the plain words and the size, which must be the board's. */
function oddPartOf(words: string, line: number, size: number): string {
  const other = sizesIn(words).find((side) => side !== size);
  if (other === undefined) return words.replace(SIZE, "").replace(PLAIN, "");
  failAt(line, `the size is stated as ${other}, but the board is ${size} x ${size}`);
}

/** Every side that a title gives. A number alone is one too. */
export function sizesIn(title: string): number[] {
  const matches = /^\d{1,3}\s*$/.test(title) ? [["", title]] : title.slice(0, 1000).matchAll(SIZE);
  return [...matches].flatMap((match) => match.slice(1).filter(Boolean).map(Number));
}
