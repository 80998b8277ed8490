// Reads one board. A line that is dropped could be a constraint, so only a title above it may be.

import { type FullBoard, fullBoard, MAX_BOARD_SIZE } from "../board/board.ts";
import { queensOf } from "../board/faults.ts";
import { checkBoardSize, columnOf } from "../board/square.ts";
import { checkKeys, checkWholeNumber } from "../checks.ts";
import { boardOf, FIELD_FORMATS } from "./fields.ts";
import { FORMATS, findAll, findModel } from "./find.ts";
import { failAt, quote } from "./format.ts";
import { type Item, itemsOf, lineBreaksIn } from "./items.ts";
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

export const COMPLETION = "CSPLib completion";
const MOST_ITEMS = 100 * MAX_BOARD_SIZE;
const NOT_QUEENS = /\b(?:block|forbid|exclu|ban(?:s|ned)\b)/i;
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
  const parameters = fields.some(([key]) => key === "init") ? COMPLETION : "parameters";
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
    const rank =
      used.has(item) &&
      model.format === "grid" &&
      !only &&
      /^(\d+)[\s|]*[^\d\s|,;][^\d]+\d*$/.exec(item.text)?.[1];
    if (rank && Number(rank) !== found.size - found.items.indexOf(item)) {
      failAt(
        item.line,
        `this row is not rank ${rank}: rank 1 is the bottom row; --input-format grid ignores the numbers`,
      );
    }
    if (model.format !== "grid" && model.format !== "fen" && !only && NOT_QUEENS.test(words)) {
      failAt(
        item.line,
        `${quote(words)} suggests blocked squares, which need a grid or JSON; --input-format ${model.format} takes them for queens`,
      );
    }
    if (
      !used.has(item) &&
      !only &&
      model.format === "grid" &&
      /^[#_*]+$/.test(words) &&
      words.length === found.size
    ) {
      failAt(
        item.line,
        "this could be a rule or one row too many; --input-format grid takes it for a rule",
      );
    }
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

function sizesStatedBy(item: Item): number[] {
  return /^\d{1,3}$/.test(item.whole) && !item.bracket ? [Number(item.text)] : sizesIn(item.whole);
}

function checkTitle(title: Item, size: number, format: string, options: ParseBoardOptions): void {
  const other = sizesStatedBy(title).find((side) => side !== size);
  if (other !== undefined)
    failAt(title.line, `the size is stated as ${other}, but the board is ${size} x ${size}`);
  const words = title.whole.slice(0, 1000);
  const names = [...words.matchAll(/(?<![\p{L}\d])([a-z]{1,2})(\d+)(?![\p{L}\d])/giu)];
  const namesSquare = names.some(
    ([, letters, rank]) => columnOf(letters) < size && Number(rank) <= size,
  );
  const isData =
    namesSquare ||
    SIGN_OF_DATA.test(words) ||
    (title.bracket ? /\d[\s,]+\d/ : /^\.[^\p{L}]*$/u).test(title.text);
  if (isData && !options.format)
    failAt(
      title.line,
      `${quote(words)} could be a title or a constraint; --input-format ${format} takes it for a title`,
    );
}
