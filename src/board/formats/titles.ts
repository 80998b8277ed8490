// Words on a line: whether they are only a title, and what a title says about its board.

import { OPEN, QUEENS } from "./alphabet.ts";

/** Says that what follows is the queens. Any other word, such as "Blocked:", might not. */
export const LABEL =
  /(?:solution|answer|output|queens|board|columns|fen)[ \t#]*(?:\d+[ \t]*)?(?::|$)/imy;

// Runs of q, x and o are squares, well or badly typed, and letters before a digit name a square.
// One character is a word in scripts such as Chinese. The last form is "No. 4".
const WORD = /(?![qxo]{3})\p{L}{3}(?!\d)|\p{Lo}|^(?![qxo]{2})\p{L}{2}[.\s]+\d+$/iu;

const SIGNS_OF_DATA = [
  /(?<![\p{L}\d])[a-z]{1,2}\d+(?![\p{L}\d])/iu, // b4
  /\{|\[\s*(?:$|[["']|\d+[\s,]+\d)/, // JSON
  /\b\d*q\d*\/|\/\d*q\d*\b|\/\w*\/\w*\//i, // FEN
  /\b\d+(?:[\s,;]+\d+){2}\b|(?:^|:\s)\s*\d+[\s,;]+\d+(?:[\s,;]|$)/, // 1 3 0 2
  new RegExp(`\\s(?:[${OPEN}]+[${QUEENS}]|[${QUEENS}][${OPEN}]{2})[${OPEN}]*$`), // .Q..
];

const STATED_SIZE =
  /(?<![\w.-])(?:(\d+)\s*[x×]\s*(\d+)|(?:n\s*[=:]|size\s*[=:]?)\s*(\d+)(?!\s*[x×]\s*\d))\b/gi;

export function hasWord(text: string): boolean {
  return WORD.test(text);
}

/** Prose, or just "8x8". Dropping a line with any sign of data in it could change a result. */
export function isTitle(text: string): boolean {
  if (!hasWord(text)) return /^\d+\s*[x×]\s*\d+$/i.test(text);
  const withoutSizes = text.replace(STATED_SIZE, "size");
  return !SIGNS_OF_DATA.some((sign) => sign.test(withoutSizes)) && !endsInColumns(text);
}

/** The digits that end a title, if there are as many as a column list such as 2413 has. */
export function lastDigitsOf(text: string): string | undefined {
  return /\b\d{4,10}$/.exec(text)?.[0];
}

/** "Bob: 1111" does, but "Year: 1850" has columns that a list of four cannot have. */
function endsInColumns(text: string): boolean {
  const digits = lastDigitsOf(text);
  if (!digits || !text.slice(0, -digits.length).trimEnd().endsWith(":")) return false;
  return [...digits].every((digit) => Number(digit) <= digits.length);
}

/** Every side that "n = 8", "size 8" or "8x8" gives. */
export function sizesIn(text: string): number[] {
  return [...text.matchAll(STATED_SIZE)].flatMap((match) =>
    match.slice(1).filter(Boolean).map(Number),
  );
}
