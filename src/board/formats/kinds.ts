// What one line is, judged by itself. This is the only place that tells the formats apart.

import { MAX_BOARD_SIZE } from "../board.ts";
import { columnName } from "../square.ts";
import { SQUARES } from "./alphabet.ts";
import { NO_SQUARES } from "./entry.ts";
import { withoutSpaces } from "./rows.ts";
import { COMMENT } from "./scanner.ts";
import { hasWord, isTitle } from "./titles.ts";

export type Kind =
  | "comment"
  | "title"
  | "size" // "n = 8": a title above a board, and otherwise the start of a parameter file
  | "rule" // a run of one character, such as "======", or "####", which may also be a row
  | "letters" // a, b, c and so on, above or below a grid
  | "no-squares"
  | "params"
  | "fen"
  | "algebraic"
  | "columns"
  | "json"
  | "row"
  | "mixed" // words with what could be data
  | "unknown";

/** A line is judged by its start, so that a huge one costs no more than a short one. */
const SAMPLE_LENGTH = 200;

const SQUARE = new RegExp(`[${SQUARES}]`, "g");
const ONLY_SQUARES = new RegExp(`^[${SQUARES} ]+$`);

type Test = (sample: string, text: string) => boolean;
const matching =
  (pattern: RegExp): Test =>
  (sample) =>
    pattern.test(sample);

/** The first test that passes decides. */
const TESTS: readonly (readonly [Kind, Test])[] = [
  ["rule", (_, text) => /^(?:##+|___+|\*\*\*+|[-=~]{3,})$/.test(text)],
  ["comment", isComment],
  // Clean rows and lists come early, since a file may have millions.
  ["row", matching(ONLY_SQUARES)],
  ["columns", matching(/^\d[\d ,]*$/)],
  ["no-squares", (sample) => sample === NO_SQUARES],
  ["size", matching(/^(?:n|size)\s*=\s*\d+[\s;]*(?:$|[$%#]|\/\/)/i)],
  ["params", isAssignment],
  ["letters", (_, text) => isFileLetters(text)],
  [
    "title",
    (sample, text) =>
      sample === text ? isTitle(text) : isTitle(sample) && isTitle(text.slice(-SAMPLE_LENGTH)),
  ],
  // The rest go by their start alone, so that the format's reader can say what is wrong.
  ["fen", matching(/^\w*\/|^[q1]\s+[wb]\b/i)],
  ["algebraic", matching(/^[a-z]{1,3}\d+(?:[\s,;]|$)/i)],
  // One bracketed list a line is read as text, which lets spaces stand for the commas.
  [
    "columns",
    (sample, text) => /^\d|^\(\s*\d|^\[\s*\d[^\]]*\]/.test(text) && !isMostlySquares(sample),
  ],
  ["json", matching(/^[[{]/)],
  ["mixed", hasWord],
  ["row", (sample) => sample.search(SQUARE) >= 0],
];

export function kindOf(text: string): Kind {
  const sample = sampleOf(text);
  for (const [kind, test] of TESTS) if (test(sample, text)) return kind;
  return "unknown";
}

export function sampleOf(text: string): string {
  return text.slice(0, SAMPLE_LENGTH);
}

export function couldBeRow(rule: string): boolean {
  return SQUARES.includes(rule[0]);
}

function isComment(sample: string): boolean {
  if (sample[0] !== "#") return COMMENT.test(sample);
  // A # is also a blocked square.
  return sample === "#" || hasWord(sample) || !isMostlySquares(sample.slice(1));
}

function isAssignment(sample: string): boolean {
  const start = /^(?:letting\b|language\s+essence|[a-z]\w*\s*=|(?:n|blocks|init|\w*diags)\s+be\b)/i;
  const sizeThenWords = /^(?:n|size)\s*=\s*\d+[\s,:-][^=]*$/i;
  return start.test(sample) && !sizeThenWords.test(sample);
}

function isMostlySquares(sample: string): boolean {
  const characters = withoutSpaces(sample);
  return 2 * characters.replace(SQUARE, "").length <= characters.length;
}

function isFileLetters(text: string): boolean {
  if (!/^a(?!\d)/i.test(text)) return false;
  const letters = withoutSpaces(text).toLowerCase();
  let expected = "";
  for (let column = 0; column < MAX_BOARD_SIZE && expected.length < letters.length; column++) {
    expected += columnName(column);
  }
  return letters === expected;
}
