// Grids, top row first. A unit is a row, with a character for each square.

import { MAX_GRID_SIZE, MAX_OPEN_ROWS } from "../board/board.ts";
import type { Square } from "../board/square.ts";
import { type Context, type Decoded, type Format, flawed, quote } from "./format.ts";
import { countOf, WORD } from "./items.ts";

const BLANK = "␣";
const CROWNS = /[♕♛♔♚👑]/gu;
export const OPEN = `._-0o·□◻⬜${BLANK}`;
const BLOCKED = "x*#×✕✖✗✘❌■◼⬛█";
const CHECKERED = /^(?=.*[■◼⬛])[□◻⬜q]?(?:[■◼⬛q][□◻⬜q])+[■◼⬛q]?$/;
const USUAL = new RegExp(`[q._${BLOCKED}]`, "g");
/** Also the letters of the columns, and a size such as 8x8. */
const BORDER =
  /^[\s|]*a[\s|,;]*b|^\d+ ?x ?\d+$|^\+ ?[-=].*\+$|[─━═/]|^[\s|]*[=~]{2}|^[\s|]*(?:[-_]{3,}[\s|]+){2}[-_\s|]*$/;
/** A row's only number, or its only one but 0. A program may draw each queen as her row. */
const LONE_NUMBER = /^(\D*)\d\d?(?=\D*$)|^([0 ,|]*)(?:\b[1-9]\d\b|[2-9])(?=[0 ,|]*$)/;
const RANKED = /^\d{0,4}(\D+)\d{0,4}$/;
/** Queens, and blocked squares in the lines without one. Each takes about 100 bytes. */
const MOST_MARKS = 2_000_000;
const TOO_FULL = `the grid has over ${MOST_MARKS} blocked squares or queens, which is the limit`;
const SIDE_BY_SIDE = "each row has several queens, as if boards stood side by side";
const ONE_IN_DOUBT = '"1" can be no queen here; --input-format blocked takes it for blocked';
const DARK_IN_DOUBT = "this looks like a chessboard; --input-format grid takes dark for blocked";

/** A run of one symbol: a row without a queen, or a line that is drawn between two grids. */
export const isRule = (row: string): boolean => row[0] === row[1] && /^([^\d.])\1*$/.test(row);

/** A # starts a comment, but is also a square. */
export function isRow(comment: string, hashIsSquare: boolean): boolean {
  if (comment[0] !== "#" || WORD.test(comment)) return false;
  const rest = comment.replace(/ -(?= |$)|[·□◻⬜]/g, ".").replace(/^#|[^\S\t]/g, "");
  const others = rest.toLowerCase().replace(USUAL, "").replace(CROWNS, "");
  const isSquares = rest !== "" && 2 * others.replace(/[,;\t|]/g, "").length <= rest.length;
  return isSquares || /^[0o]{3,}$/i.test(rest) || (hashIsSquare && !/\w/.test(rest));
}

export const grid: Format = {
  title: "grid",
  unitsOf({ text, label, bracket }, { model, isBoard }) {
    const row = cellsOf(text, isBoard);
    const size = model?.size ?? row.length;
    if (row.length === size && size > 1 && /^[q.]+$|^[01]{3,}$/.test(row)) return [row];
    // What has neither the model's width nor its symbols is a title or a rule.
    const usual = model?.symbols?.reduce((sum, symbol) => sum + countOf(symbol, row), 0) ?? size;
    if (row.length !== size && 2 * usual <= row.length) return [];
    const isShort = row.length <= (row === text ? size / 2 : 2) && !row.includes("q");
    const isAside = isRule(row) || (label && !bracket) || (isShort && !isBoard);
    if (row === "" || (isAside && row.length !== size) || (label && size === 1)) return [];
    const mostOdd = (model || isBoard) && !/\d/.test(row) ? row.length / 2 : 0;
    if (row.replace(USUAL, "").length <= mostOdd) return [row];
    const isDecimal = row.includes(".") && /\d\.+\d/.test(text);
    // A few digits are more likely a number, a pair or a list of columns.
    const most = /\d/.test(row) ? Math.min(3, row.length > 2 ? row.length - 1 : 0) : 3;
    return !isDecimal && row.length > 1 && new Set(row).size <= most ? [row] : [];
  },
  isFull: (rows, next, { model }) =>
    rows.length >= rows[0].length || (!model && next.length !== rows[0].length),
  decode,
};

/** Takes off spaces, quotes, boxes and rank numbers. An empty box or field is a square too. */
function cellsOf(text: string, isBoard: boolean): string {
  // The commonest prints come first, since a file may have millions of rows.
  if (/^[Q.]+$/.test(text)) return text.toLowerCase();
  const row = isBoard ? text : text.replace(LONE_NUMBER, "$1$021");
  if (/^[Q. ]+$|^[01][01 ,]*[01]$/.test(row)) return row.replace(/[ ,]/g, "").toLowerCase();
  const drawn = row
    .slice(0, 10 * MAX_GRID_SIZE)
    .toLowerCase()
    .replace(/(["'])(.)\1/g, (_, __, symbol) => symbol.trim() || BLANK)
    .replace(/true/g, "1")
    .replace(/false/g, "0")
    .replace(/(?<=\b[01])\.0*(?:e\+00)?(?=[\s,]|$)/g, "");
  if (BORDER.test(drawn)) return "";
  // In a solution, a number beside nothing but open squares is the queen.
  const [, unranked = ""] = RANKED.exec(drawn) ?? [];
  const kinds = new Set(unranked.replace(/[\s,;|]/g, "")).size;
  const isRanked = unranked.length > 1 && kinds > (isBoard || /\| +\|/.test(unranked) ? 0 : 1);
  const fields = (isRanked ? unranked : drawn)
    .replace(/(?<=\|)_(.)_(?![^|])|^_(.)_(?=\|)/g, "$1$2")
    .replace(/^\s*[|│┃║]|[|│┃║]\s*$/g, "")
    .split(/[|│┃║,;]/)
    .map((field) => field.replace(CROWNS, "q").replace(/["'\s]|\ufe0f/g, ""))
    // A symbol is one character, so an emoji keeps only its second half. A board must name it whole.
    .map((field) => (isBoard ? field : field.replace(/[\ud800-\udbff]/g, "")));
  const filled = /[,;]$/.test(drawn) ? fields.slice(0, -1) : fields;
  const blank = filled.includes("") && fields.every(({ length }) => length < 2) ? BLANK : "";
  return fields.map((field) => field || blank).join("");
}

function decode(lines: string[], context: Context): Decoded {
  const size = lines[0].length;
  const weight = lines.reduce((sum, row) => sum + (isRule(row) ? 0 : row.length), 0);
  const fail = (flaw: string, at = 0): Decoded => flawed(size, weight, flaw, at);
  const cells = lines.join("");
  const byCount = (a: string, b: string): number => countOf(a, cells) - countOf(b, cells);
  const symbols = /^[q.]*$/.test(cells) ? [..."q."] : [...new Set(cells)].sort(byCount);
  const [stray, why] = strayAmong(symbols, context);
  const strayAt = stray ? lines.findIndex((row) => row.includes(stray)) : -1;
  if (stray) return fail(`${quote(stray)} ${why}`, strayAt);
  const ragged = lines.findIndex((row) => row.length !== size);
  if (ragged > 0) return fail(`this row has ${lines[ragged].length} squares, not ${size}`, ragged);
  if (lines.length !== size) return fail(`the grid is ${size} wide and ${lines.length} high`);

  const rare = () => symbols.slice(0, -1).find((symbol) => 2 * countOf(symbol, cells) > size);
  const other = () => (context.isBoard ? !context.isBlocked && "1" : (rare() ?? symbols.at(-2)));
  const queen = (!symbols.includes("q") && other()) || "q";
  const [rows, columns]: number[][] = [[], []];
  for (let at = cells.indexOf(queen); at >= 0; at = cells.indexOf(queen, at + 1)) {
    if (rows.push(Math.floor(at / size)) > MOST_MARKS) return fail(TOO_FULL);
    columns.push(at % size);
  }
  const read = { size, weight: size * size, rows, columns, symbols };
  const each = rows.length / size;
  const isAbreast = each > 1 && rows.every((row, at) => row === Math.floor(at / each));
  if (!context.isBoard) return isAbreast && size >= 4 * each ? fail(SIDE_BY_SIDE) : read;
  const signs = context.isBlocked ? `1${BLOCKED}` : BLOCKED;
  // On a large board, leave out the millions of squares that a queen's row or column rules out.
  const [openRows, openColumns] = [rows, columns]
    .map((withQueen) => new Set(size > MAX_OPEN_ROWS ? withQueen : []))
    .map((taken) => [...lines.keys()].filter((line) => !taken.has(line)));
  const blocked: Square[] = [];
  for (const row of openRows)
    for (const column of openColumns.filter((column) => signs.includes(lines[row][column])))
      if (blocked.push([row, column]) > MOST_MARKS) return fail(TOO_FULL);
  const isOneOdd = symbols.includes("1") && (queen !== "1" || new Set(rows).size < rows.length);
  if (isOneOdd && !context.isBlocked) return { ...read, doubt: ONE_IN_DOUBT };
  const isCheckered = !context.only && size > 3 && lines.every((row) => CHECKERED.test(row));
  return { ...read, blocked, doubt: isCheckered ? DARK_IN_DOUBT : "" };
}

function strayAmong(symbols: string[], { isBoard, model }: Context): (string | undefined)[] {
  // In an answer, a third symbol is part of the print only if the other answers have it too.
  const known = isBoard ? `1${OPEN}` : (model?.symbols ?? symbols.slice(-3));
  const unknown = symbols.find((sign) => !known.includes(sign) && !`q._${BLOCKED}`.includes(sign));
  if (!isBoard) return [symbols[2] && unknown, "is one symbol too many for a grid"];
  if (unknown) return [unknown, "is no symbol of a grid: write Q, x if blocked, or . if open"];
  const open = symbols.filter((symbol) => OPEN.includes(symbol));
  const second = open[1] && open.find((symbol) => !"._".includes(symbol));
  return [second, "is a second symbol for an open square, so it could mean something else"];
}
