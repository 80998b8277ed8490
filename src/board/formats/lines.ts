// The lines of a text, and which of them are not data: comments, titles and a grid's file letters.

import { MAX_BOARD_SIZE } from "../board.ts";
import { columnName } from "../square.ts";
import { COMMENT, type Scanner } from "./scanner.ts";

export interface Line {
  readonly number: number;
  /** Trimmed, and never empty. */
  readonly text: string;
  /** Whether the line just above has text, even if that is a comment. */
  readonly isUnderText: boolean;
}

/** A line is judged by its start, so that a huge one costs no more than a short one. */
const SAMPLE_LENGTH = 200;

// Runs of q, x and o are squares, well or badly typed, and letters before a digit name a square.
// One character is a word in scripts such as Chinese.
const WORD = /(?![qxo]{3})\p{L}{3}(?!\d)|\p{Lo}/iu;
const DECORATION = /^(?:[-=~]{3,}|(\d+) ?[x×] ?\1)$/;
const NUMBER_OR_SQUARE = /^[a-z]{0,3}\d+$/i;
const LIST_OR_FEN = /[[{]\s*(?:$|[\d["'])|\b\d*q\d*\/|\/\d*q\d*\b|^\w*\/\w*\/\w*\//i;

/** The lines from the scanner on, without blank ones and comments. */
export function* linesOf(start: Scanner, isUnderText = false): Generator<Line> {
  const scanner = start.fork();
  let above = isUnderText ? start.line - 1 : -1;
  while (scanner.skipSpace()) {
    const number = scanner.line;
    const text = scanner.restOfLine().trimEnd();
    if (!isComment(text)) yield { number, text, isUnderText: above === number - 1 };
    above = number;
  }
}

export function sampleOf(text: string): string {
  return text.slice(0, SAMPLE_LENGTH);
}

/** Stops just past the widest row that is allowed, so a huge line is refused at little cost. */
export function withoutSpaces(text: string): string {
  return text.split(/\s+/, MAX_BOARD_SIZE + 2).join("");
}

/** Whether at least half of the characters are squares of a grid. */
export function isMostlySquares(text: string): boolean {
  const sample = withoutSpaces(sampleOf(text));
  return 2 * sample.replace(/[._q♕♛*#x]/gi, "").length <= sample.length;
}

function isComment(text: string): boolean {
  if (text[0] !== "#") return COMMENT.test(text);
  // A # is also a blocked square.
  return WORD.test(sampleOf(text)) || !isMostlySquares(text.slice(1));
}

/** Prose or a rule. A line that could be data with a slip in it is not a title, but an error. */
export function isTitle(text: string): boolean {
  const sample = sampleOf(text);
  if (DECORATION.test(sample)) return true;
  if (!WORD.test(sample) || LIST_OR_FEN.test(sample)) return false;
  const tokens = sample.split(/[\s,;]+/);
  const data = tokens.filter((token) => NUMBER_OR_SQUARE.test(token)).length;
  return data < 3 || data < (2 / 3) * tokens.length;
}

/** Whether the line is a, b, c and so on, as above or below a grid. */
export function isFileLetters(text: string): boolean {
  if (!/^a/i.test(text)) return false;
  const letters = withoutSpaces(text).toLowerCase();
  let expected = "";
  for (let column = 0; column < MAX_BOARD_SIZE && expected.length < letters.length; column++) {
    expected += columnName(column);
  }
  return letters === expected;
}
