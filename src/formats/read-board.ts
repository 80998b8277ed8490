// Reads one board. A line that is dropped could be a constraint, so only a title above it may be.

import { type FullBoard, fullBoard, MAX_GRID_SIZE } from "../board/board.ts";
import { queensOf } from "../board/faults.ts";
import { queensOfCompletionFiles } from "../board/former-readings.ts";
import { checkBoardSize, columnOf } from "../board/square.ts";
import { checkKeys, checkWholeNumber } from "../checks.ts";
import { boardOf, FIELD_FORMATS } from "./fields.ts";
import { FORMATS, type FormatName, type Found, findAll, findModel } from "./find.ts";
import { failAt, NOT_QUEENS, quote } from "./format.ts";
import { type Item, itemsOf, lineBreaksIn, WORD } from "./items.ts";
import { behindFen } from "./lists.ts";
import { cleaned, failForNothing, settledBy, sizesIn } from "./text.ts";

export interface ParseBoardOptions {
  /** Keeps only the first so many of the file's excluded diagonals. */
  readonly diagonals?: number;
  /** Needed for a list of squares that is not a whole solution. Other formats must agree with it. */
  readonly size?: number;
  /** The size for a list of squares, unless `size` or the text gives one, or the squares need more. */
  readonly defaultSize?: number;
  /** One of `INPUT_FORMATS`. Default: the one that the text has. */
  readonly format?: string;
}

export interface BoardFile {
  /** In words. */
  readonly format: string;
  readonly line: number;
  readonly board: FullBoard;
}

const MOST_ITEMS = 100 * MAX_GRID_SIZE;
/** The only words that may stand beside part of a board. */
const PLAIN_WORDS =
  /\b(?:queens?|given|placed|init|solution|answer|output|board|grid|fen|row|col|columns?|array|at|in|on)\b/gi;
const SQUARE_NAME = /(?<![\p{L}\d])([a-z]{1,2})(\d+)(?![\p{L}\d])/giu;
const RANK = /^(\d+)[\s|]*[^\d\s|,;][^\d]+\d*$/;
/** Three numbers, a FEN, or a row of a grid. */
const SIGN_OF_DATA = /\b\d+[\s,;]+\d+[\s,;]+\d+\b|\dq\d*\/|\/\d*q\d*\b|[._]q[._]*$|\bq[._]{2}/i;
/** A rule, a border, or the letters or numbers of a grid's columns. */
const FRAME = /^[^\p{L}\d.]*$|^[\s|]*(?:a[\s|]*(?:b[a-z\s|]*)?|[01][\s|]+[12][\d\s|]*)$/iu;

/** Reads a board in any format of docs/formats.md, or throws `InvalidInputError` with the line. */
export function parseBoard(text: string, options: ParseBoardOptions = {}): FullBoard {
  return readBoard(text, options).board;
}

export function readBoard(raw: string, options: ParseBoardOptions): BoardFile {
  checkKeys("options", "an option", options as unknown, [
    "diagonals",
    "size",
    "defaultSize",
    "format",
  ]);
  for (const name of ["size", "defaultSize"] as const)
    if (options[name] !== undefined) checkBoardSize(options[name], name);
  settledBy(options.format);
  const text = cleaned(raw).replace(/^[^\S\n]+/gm, "");
  const [named] =
    Object.entries(FIELD_FORMATS).find(([name, { sign }]) =>
      options.format ? options.format === name : sign.test(text.slice(0, 100_000)),
    ) ?? [];
  const { format, line, board } = named
    ? readFields(text, named, options)
    : readItems(text, options);
  const { size, diagonals } = board;
  if ((options.size ?? size) !== size)
    failAt(line, `the board is ${size} x ${size}, but the size given is ${options.size}`);
  const { diagonals: kept = diagonals.length } = options;
  checkWholeNumber(
    "the number of diagonals to keep",
    kept,
    0,
    diagonals.length,
    ` (the file has ${diagonals.length})`,
  );
  return { format, line, board: { ...board, diagonals: diagonals.slice(0, kept) } };
}

function readFields(text: string, name: string, options: ParseBoardOptions): BoardFile {
  const { start, read } = FIELD_FORMATS[name as keyof typeof FIELD_FORMATS];
  const at = text.slice(0, 100_000).search(start);
  if (at < 0) failForNothing(text, "board", options.format);
  const line = 1 + lineBreaksIn(text.slice(0, at));
  const fields = read(text.slice(at), line);
  const board = boardOf(fields, name, line, options.size);
  for (const title of itemsOf(text.slice(0, at))) checkTitle(title, board.size, name, options);
  const isCompletion = name === "params" && fields.some(([key]) => key === "init");
  if (isCompletion) for (const queen of board.queens) queensOfCompletionFiles.add(queen);
  const parameters = isCompletion ? "CSPLib completion" : "parameters";
  return { format: { json: "JSON", asp: "ASP facts" }[name] ?? parameters, line, board };
}

function readItems(text: string, options: ParseBoardOptions): BoardFile {
  if (/^\s*(?:-|\[\s*\[\s*\]\s*\])\s*$/.test(text))
    return { format: "empty list", line: 1, board: fullBoard(0) };
  const items: Item[] = [];
  for (const item of itemsOf(text))
    if (items.push(item) > MOST_ITEMS)
      failAt(item.line, "the file has too many lines or lists for one board");
  const { only, base } = settledBy(options.format);
  const [size = options.size] = items.slice(0, 100).flatMap(sizesStatedBy);
  const context = { isBoard: true, size, defaultSize: options.defaultSize, base };
  const model = findModel(items, context, only);
  if (!model) return readFields(text, "params", options);
  const [found = model, second] = findAll(items, model, context);
  const { line, flaw, doubt, blocked = [] } = found;
  if (flaw) failAt(line, flaw);
  if (doubt && (!only || (model.format !== "grid" && base === undefined))) failAt(line, doubt);
  if (second)
    failAt(
      second.line,
      second.flaw
        ? "this is more than the board above has room for"
        : "a second board starts here, but only one can be read",
    );

  const used = new Set(found.items);
  const lines = new Set(found.items.map((item) => item.line));
  for (const item of items) {
    const words = item.whole;
    const doubt = only ? "" : doubtAbout(item, used.has(item), found, model.format);
    if (doubt) failAt(item.line, doubt);
    if (used.has(item) || (FRAME.test(words) && (model.format === "grid" || !/\w/.test(words))))
      continue;
    if (item.line > line && !lines.has(item.line))
      failAt(item.line, `unexpected text below the board: ${quote(words)}`);
    checkTitle(item, found.size, model.format, options);
  }
  const format =
    FORMATS[model.format].title + (found.base === undefined ? "" : ` from ${found.base}`);
  return {
    format,
    line,
    board: { size: found.size, queens: queensOf(found), blocked, diagonals: [] },
  };
}

/** Why an item may not mean what it was read as. */
function doubtAbout(item: Item, isUsed: boolean, found: Found, format: FormatName): string {
  const { whole, text, label } = item;
  const { size, columns } = found;
  const remedy = `--input-format ${format}`;
  if (format === "grid") {
    const rank = isUsed && RANK.exec(text)?.[1];
    if (rank && Number(rank) !== size - found.items.indexOf(item))
      return `this row is not rank ${rank}: rank 1 is the bottom row; ${remedy} ignores the numbers`;
    if (!isUsed && /^[#_*]+$/.test(whole) && whole.length === size)
      return `this could be a rule or one row too many; ${remedy} takes it for a rule`;
  } else if (format !== "fen" && NOT_QUEENS.test(whole)) {
    return `${quote(whole)} suggests blocked squares, which need a grid or JSON; ${remedy} takes them for queens`;
  }
  if (!isUsed || columns.length === size) return "";
  const beside = label + (format === "fen" ? behindFen(text) : "");
  return WORD.test(beside.replace(PLAIN_WORDS, "")) ||
    (format === "fen" && namesSquare(beside, size))
    ? `${quote(beside.trim())} could be a label or a constraint; ${remedy} takes it for a label`
    : "";
}

function namesSquare(words: string, size: number): boolean {
  return [...words.slice(0, 1000).matchAll(SQUARE_NAME)].some(
    ([, letters, rank]) => columnOf(letters) < size && Number(rank) <= size,
  );
}

function sizesStatedBy(item: Item): number[] {
  return /^\d{1,3}$/.test(item.whole) && !item.bracket ? [Number(item.text)] : sizesIn(item.whole);
}

function checkTitle(title: Item, size: number, format: string, options: ParseBoardOptions): void {
  const other = sizesStatedBy(title).find((side) => side !== size);
  if (other !== undefined)
    failAt(title.line, `the size is stated as ${other}, but the board is ${size} x ${size}`);
  const words = title.whole.slice(0, 1000);
  const hasPair = /\d[\s,]+\d/.test(title.text);
  const isData =
    namesSquare(words, size) ||
    SIGN_OF_DATA.test(words) ||
    (hasPair && (title.bracket || NOT_QUEENS.test(words))) ||
    (!title.bracket && /^\.[^\p{L}]*$/u.test(title.text));
  if (isData && !options.format)
    failAt(
      title.line,
      `${quote(words)} could be a title or a constraint; --input-format ${format} takes it for a title`,
    );
}
