// Reads one board. A line that is dropped could be a constraint, so only a title above it may be.

import { type FullBoard, fullBoard, MAX_GRID_SIZE } from "../board/board.ts";
import { checkBoardSize } from "../board/square.ts";
import { checkKeys, checkWholeNumber } from "../checks.ts";
import { type BoardFile, FIELD_FORMATS, readFields } from "./fields.ts";
import { FORMATS, findAll, findModel } from "./find.ts";
import { type Context, failAt, quote } from "./format.ts";
import { type Item, itemsOf, tokensOf } from "./items.ts";
import { marksOf } from "./marks.ts";
import { cleaned, failForNothing, NO_SQUARES, settledBy } from "./text.ts";
import { checkRest, checkTitle, sizesIn } from "./titles.ts";

export interface ParseBoardOptions {
  /** Keeps only the first so many of the file's excluded diagonals. */
  readonly diagonals?: number;
  /** Needed for a list of squares that is not a whole solution. Other formats must agree with it. */
  readonly size?: number;
  /** The size for a list of squares, unless `size` or the text gives one, or they are a larger solution. */
  readonly defaultSize?: number;
  /** One of `INPUT_FORMATS`. Default: the one that the text has. */
  readonly format?: string;
}

const OPTIONS = ["diagonals", "size", "defaultSize", "format"];
const BINARY_ROW = /^[01](?:[ ,;|]+[01]){2}(?![01])[01 ,;|]*$/;
const NO_PAIR = "three numbers make no square or grid here; list only a row and a column";
const MOST_ITEMS = 100 * MAX_GRID_SIZE;

/** Reads a board in any format of docs/formats.md, or throws `InvalidInputError` with the line. */
export function parseBoard(text: string, options: ParseBoardOptions = {}): FullBoard {
  return readBoard(text, options).board;
}

export function readBoard(raw: string, options: ParseBoardOptions): BoardFile {
  checkKeys("options", "an option", options as unknown, OPTIONS);
  for (const name of ["size", "defaultSize"] as const)
    if (options[name] !== undefined) checkBoardSize(options[name], name);
  const text = cleaned(raw).replace(/^[^\S\n]+/gm, "");
  const start = text.slice(0, 100_000);
  const context = { ...options, ...settledBy(options.format, raw), isBoard: true };
  const named = FIELD_FORMATS.find(({ name, sign }) =>
    options.format ? options.format === name : sign.test(start),
  );
  const { format, line, board } = (!named && readItems(text, raw, context)) || readNamed();
  const { size, diagonals } = board;
  if ((options.size ?? size) !== size)
    failAt(line, `the board is ${size} x ${size}, but the size given is ${options.size}`);
  const { diagonals: kept = diagonals.length } = options;
  const has = ` (the file has ${diagonals.length})`;
  checkWholeNumber("the number of diagonals to keep", kept, 0, diagonals.length, has);
  return { format, line, board: { ...board, diagonals: diagonals.slice(0, kept) } };

  function readNamed(format = named ?? FIELD_FORMATS[2]): BoardFile {
    const at = start.search(format.start);
    if (at < 0 || context.isBlocked) failForNothing(text, "board", options.format);
    if (context.first === "col") failAt(1, "this format has the row first, not column,row");
    const titles = text.slice(0, at).split("\n");
    const file = readFields(format, text.slice(at), titles.length, options.size);
    for (const [above, title] of titles.entries()) checkTitle(title, above + 1, file.board.size);
    return file;
  }
}

function readItems(text: string, raw: string, given: Context): BoardFile | undefined {
  if (NO_SQUARES.test(text)) return { format: "empty list", line: 1, board: fullBoard(0) };
  const items: Item[] = [];
  for (const item of itemsOf(text))
    if (items.push(item) > MOST_ITEMS) failAt(item.line, "there are too many lines for one board");
  const [size = given.size] = items
    .slice(0, 100)
    .flatMap((item) => sizesIn(item.bracket + item.whole));
  // A 0/1 grid with a bad cell would pass for column lists, or seem ragged or too low.
  const [, binaryRow] = given.only ? [] : items.filter((item) => BINARY_ROW.test(item.text));
  const context = { ...given, size, only: binaryRow ? ["grid"] : given.only };
  const model = findModel(items, context);
  if (!model) return undefined;
  const [found = model, second] = findAll(items, model, context);
  const { line, flaw, doubt, base, units } = found;
  for (const { whole, line } of binaryRow && flaw ? items : [])
    if (tokensOf(whole).length === tokensOf(binaryRow.text).length && /[^\s,;|]{2}/.test(whole))
      failAt(line, `${quote(whole)} has a cell that is neither 0 nor 1`);
  if ((flaw || second) && found.size === 3 && /^\d+$/.test(units.join(""))) failAt(line, NO_PAIR);
  if (flaw) failAt(line, flaw);
  if (second) failAt(second.line, "a second board starts here, or the first has a row too many");
  const marks = marksOf(found, raw.normalize("NFKC").split(/\r\n?|\n/), context);
  checkRest(items, found, text.split("\n"));
  if (doubt) failAt(line, doubt);
  const format = FORMATS[found.format].title + (base === undefined ? "" : ` from ${base}`);
  return { format, line, board: { size: found.size, ...marks, diagonals: [] } };
}
