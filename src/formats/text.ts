// What boards and solutions share: the cleaning of a text, and what its caller and its titles say.

import { checkOneOf, refuse } from "../checks.ts";
import { InvalidInputError } from "../errors.ts";
import { FORMATS, type FormatName } from "./find.ts";
import { failAt, quote } from "./format.ts";
import { itemsOf, WORD } from "./items.ts";

export const MAX_FILE_BYTES = 64 * 2 ** 20;
export const INPUT_FORMATS = Object.freeze(
  "grid columns columns-0 columns-1 pairs pairs-0 pairs-1 squares fen json params asp".split(" "),
);

const COMMENT = /^[^\S\n]*((?:[$%]|#(?!const )|\/\/|```).*)/gm;
const COLOR_OR_SCALAR = /\p{Cc}\[[\d;]+m|\ufeff|\bnp\.\w{1,9}\(([\d.]+)\)/gu;
/** In q[0] = 1, and where it numbers a line, a bracket holds no list. */
const INDEX = /\[(?:(\d+)\](?= ?=)|(?<=^\[)\d+\](?= +(?:\d|\[\d+[, ])))/gm;
const BOXES = /\[.\](?: ?\[.\]){1,9999}/gu;
const HASH_IN_ROW = /^ *[^\w\s#][^\w\n#]*#[^\w\n]*$/m;
const SIZE =
  /(?<![\w.-])(?:(\d+)\s*[x×]\s*(\d+)|(?:n"?\s*[=:]|size"?\s*[=:]?)\s*(\d+)(?!\s*[x×]\s*\d))\b/gi;

/** Empties the comments, and takes off what only a terminal or numpy adds. Lines keep their numbers. */
export function cleaned(text: unknown): string {
  if (typeof text !== "string") refuse("the text", "a string", text);
  if (text.length > MAX_FILE_BYTES)
    throw new InvalidInputError(`the file is over the limit of ${MAX_FILE_BYTES / 2 ** 20} MB`);
  if (text.includes("\0"))
    throw new InvalidInputError("the file is UTF-16, or is not text; save it as UTF-8");
  const hashIsSquare = HASH_IN_ROW.test(text.slice(0, 2000)) || text.trim() === "#";
  return text
    .replace(/\r\n?/g, "\n")
    .replace(/ {4,}|[\t\v\f\u00a0\u2000-\u200a\u202f\u3000]+/g, "   ")
    .replace(COLOR_OR_SCALAR, "$1")
    .replace(BOXES, (boxes) => boxes.replace(/\] ?\[|[[\]]/g, "|"))
    .replace(INDEX, "$1")
    .replace(COMMENT, (line, comment) => (isRow(comment.slice(0, 200), hashIsSquare) ? line : ""));
}

/** A # is also a square of a grid. */
function isRow(comment: string, hashIsSquare: boolean): boolean {
  if (comment[0] !== "#" || WORD.test(comment)) return false;
  const rest = comment.slice(1).replace(/\s/g, "");
  const isMostlySquares = rest !== "" && 2 * rest.replace(/[q♕♛._*#x]/gi, "").length <= rest.length;
  return isMostlySquares || /^[0o]{3,}$/i.test(rest) || (hashIsSquare && !/\w/.test(rest));
}

/** What `--input-format` says about the items. */
export function settledBy(format: unknown): { only?: FormatName; base?: 0 | 1 } {
  if (format === undefined) return {};
  checkOneOf("the input format", format, INPUT_FORMATS);
  const [name, base] = (format === "asp" ? "pairs-1" : format).split("-");
  return name in FORMATS
    ? { only: name as FormatName, base: base ? (Number(base) as 0 | 1) : undefined }
    : {};
}

/** Every side that "n = 8", "size 8" or "8x8" gives. */
export function sizesIn(words: string): number[] {
  return [...words.slice(0, 1000).matchAll(SIZE)].flatMap((match) =>
    match.slice(1).filter(Boolean).map(Number),
  );
}

export function failForNothing(text: string, wanted: string, format: string | undefined): never {
  const [first] = itemsOf(text);
  if (!first) throw new InvalidInputError("the file is empty, or has only comments");
  const cause = /^v -?\d/m.test(text)
    ? "a SAT solver's model means nothing without its encoding, so print the queens"
    : /^\s*(?:\d+|\[\s*\])\s*$/.test(text)
      ? 'an empty board is written as "n = 8"'
      : `it starts with ${quote(first.whole)}`;
  failAt(
    first.line,
    `found no ${wanted} ${format ? `as ${format}` : "in any known format"}; ${cause}`,
  );
}
