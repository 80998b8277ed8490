// The lines of a text, each with its kind.

import { failAt, quote } from "./entry.ts";
import { couldBeRow, type Kind, kindOf, sampleOf } from "./kinds.ts";
import type { Scanner } from "./scanner.ts";
import { LABEL, lastDigitsOf } from "./titles.ts";

export interface Line {
  readonly number: number;
  /** Trimmed, and never empty. */
  readonly text: string;
  readonly kind: Kind;
  /** Whether the line just above has text, even if that is a comment. */
  readonly isUnderText: boolean;
}

export function isHeading({ kind }: Line): boolean {
  return kind === "title" || kind === "size";
}

export function isData(line: Line): boolean {
  return !isHeading(line) && line.kind !== "rule" && line.kind !== "letters";
}

/** Leaves out blank lines and comments. "Answer: 2413" comes as two lines, a title and its data. */
export function* linesOf(start: Scanner): Generator<Line> {
  const scanner = start.fork();
  let above = -1;
  let isAfterRule = false;
  let hasData = false;
  // A title such as "Bob 1850" is harmless only if it heads a board that looks different.
  let numbered: Line | undefined;
  while (scanner.skipSpace()) {
    const number = scanner.line;
    const isUnderText = above === number - 1;
    above = number;
    let text = scanner.restOfLine().trimEnd();
    const label = labelOf(text);
    if (label) {
      yield { number, text: label, kind: "title", isUnderText };
      text = text.slice(label.length).trimStart();
    }
    let kind = kindOf(text);
    // Rules do not come in stacks, but the rows of an empty grid do.
    const isRowLike = kind === "rule" && couldBeRow(text);
    if (isRowLike && isAfterRule) kind = "row";
    isAfterRule = isRowLike;
    if (kind === "comment") continue;
    const line = { number, text, kind, isUnderText };
    if (kind === "mixed") failMixed(line);
    if (kind === "title" && lastDigitsOf(sampleOf(text))) numbered = line;
    else if (numbered && isData(line)) {
      if (/^\d+$/.test(text) && text.length === lastDigitsOf(numbered.text)?.length)
        failMixed(numbered);
      numbered = undefined;
    }
    hasData ||= isData(line);
    yield line;
  }
  if (numbered && hasData) failMixed(numbered);
}

/** The label at the start of a line, if data follows it. "Queens: 8" is a title as a whole. */
function labelOf(text: string): string | undefined {
  LABEL.lastIndex = 0;
  const [label] = LABEL.exec(text) ?? [];
  if (!label) return undefined;
  const rest = text.slice(label.length).trimStart();
  const isText = /^\d{0,2}$/.test(rest) || ["title", "size", "comment"].includes(kindOf(rest));
  return isText ? undefined : label;
}

export function failMixed({ number, text }: Line): never {
  const advice = 'put data on a line of its own, and "//" before a title';
  failAt(number, `${quote(text)} could be a title or hold data; ${advice}`);
}

/** For formats with no use for the rest. Text below a board could be a constraint in words. */
export function* dataOf(lines: Iterable<Line>, wanted: "board" | "solutions"): Generator<Line> {
  let isBelow = false;
  for (const line of lines) {
    if (isData(line)) {
      isBelow = true;
      yield line;
    } else if (isBelow && wanted === "board" && line.kind !== "rule") failBelow(line, "board");
  }
}

export function failBelow({ number, text }: Line, what: string): never {
  failAt(number, `unexpected text below the ${what}: ${quote(text)}`);
}
