// What boards and solutions share: the cleaning of a text, and what its caller and its titles say.

import { checkOneOf, refuse } from "../checks.ts";
import { InvalidInputError } from "../errors.ts";
import { FORMATS } from "./find.ts";
import { type Context, failAt, quote } from "./format.ts";
import { isRow } from "./grid.ts";
import { itemsOf } from "./items.ts";
import { fromSheet } from "./sheet.ts";

export const MAX_FILE_BYTES = 64 * 2 ** 20;
const NAMES =
  "grid columns columns-0 columns-1 pairs pairs-0 pairs-1 squares blocked blocked-0 blocked-1 fen json params asp";
export const INPUT_FORMATS = Object.freeze(NAMES.split(" "));

/** The one solution of size 0. */
export const NO_SQUARES = /^\s*(?:-|\[\s*\[\s*\]\s*\])\s*$/;
const COMMENT = /^[^\S\n]*((?:[$%]|#(?!const |[A-Z/0]+[!?]|N\/A)|\/\/|```|sep=.$).*)/gm;
const COLOR_OR_SCALAR = /\p{Cc}\[[\d;]+m|\ufeff|\bnp\.\w{1,9}\(([\d.]+)\)/gu;
/** In q[0] = 1, and where it numbers a line, a bracket holds no list. */
const INDEX = /\[(?:(\d+)\](?= ?=)|(?<=^\[)\d+\](?= +(?:\d|\[\d+[, ])))/gm;
const BOXES = /\[.\](?: ?\[.\]){1,9999}/gu;
const HASH_IN_ROW = /^ *[^\w\s#][^\w\n#]*#[^\w\n]*$|^\t+#$/m;
/** As in "n = 8", "size 8" or "8x8". A "population size" is another thing. */
export const SIZE =
  /\b(?<![.-])(?:(\d+) *[x×] *(\d+)|(?:n"? *[=:]|(?:board |(?<![a-z] )|(?<=(?:of|for|grid) ))size"? *[=:]?) *(\d+)(?! *[x×] *\d))\b/gi;
/** A header, or the end of a title or comment: "row,column", or "(col, row)". */
export const ORDER = /\b(col|row)(?:[u_]\w+)?"?[ \t,;|]+"?(?:row|col)(?:[u_]\w+)?[^\w\n]*$/gim;

/** Empties the comments, and takes off what only a terminal or numpy adds. Lines keep their numbers. */
export function cleaned(text: unknown): string {
  if (typeof text !== "string") refuse("the text", "a string", text);
  if (text.length > MAX_FILE_BYTES)
    throw new InvalidInputError(`the file is over the limit of ${MAX_FILE_BYTES / 2 ** 20} MB`);
  if (text.includes("\0")) failAt(1, "this is not text, or is UTF-16 without a byte order mark");
  const hashIsSquare = HASH_IN_ROW.test(text.slice(0, 2000)) || text.trim() === "#";
  const bare = text
    .replace(/\r\n?/g, "\n")
    .replace(COLOR_OR_SCALAR, "$1")
    .replace(/[！-～]/g, (fullWidth) => fullWidth.normalize("NFKC"))
    .replace(COMMENT, (line, comment) => (isRow(comment.slice(0, 200), hashIsSquare) ? line : ""));
  return fromSheet(bare)
    .replace(/ {4,}|[\t\v\f\u00a0\u2000-\u200a\u202f\u3000]+/g, "   ")
    .replace(BOXES, (boxes) => boxes.replace(/\] ?\[|[[\]]/g, "|"))
    .replace(INDEX, "$1");
}

/** What `--input-format` and a header say about the items. */
export function settledBy(format: unknown, text: string): Partial<Context> {
  const said = Array.from(text.slice(0, 10_000).matchAll(ORDER), ([, word]) => word.toLowerCase());
  const first = new Set(said).size === 1 ? (said[0] as Context["first"]) : undefined;
  if (format === undefined) return { first };
  checkOneOf("the input format", format, INPUT_FORMATS);
  const [name, digit] = (format === "asp" ? "pairs-1" : format).split("-");
  const base = digit ? (Number(digit) as 0 | 1) : undefined;
  if (name !== "blocked") return { first, base, only: name in FORMATS ? [name] : undefined };
  return { first, base, only: ["grid", "squares", "pairs"], isBlocked: true };
}

export function failForNothing(text: string, wanted: string, format: string | undefined): never {
  const [first] = itemsOf(text);
  if (!first) throw new InvalidInputError("the file is empty, or has only comments");
  const hint = /^\s*\d+\s*$/.test(text) ? ', but an empty board is written as "n = 8"' : "";
  const how = format ? `as ${format}` : "in any known format";
  failAt(first.line, `found no ${wanted} ${how}; it starts with ${quote(first.whole)}${hint}`);
}
