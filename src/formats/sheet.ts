// Takes a spreadsheet's quotes, padding and numbering off its file. Lines keep their numbers.

import Papa from "papaparse";
import { MAX_GRID_SIZE } from "../board/board.ts";
import { failAt, quote } from "./format.ts";
import { OPEN } from "./grid.ts";
import { WORD } from "./items.ts";

/** Brackets make lists, and a bar beside a space draws a box. */
const NO_SHEET = /[[{]|\( ?\d|\| | \|/;
/** Without a quote, an empty cell or a header, there is nothing to take off. */
const UNTIDY = /"|^[,;\t|]|[,;\t|] *(?:[,;\t|]|$)|^ *[a-z]\w* *[,;\t|]/im;
const NUMBERING = /^(?:id|index|no|number|solution|queen|)$/i;
const PART = /^(?:row|col|solution$|[a-z_]+\d+$)/i;
/** Names, or the letters or numbers of the columns beside an empty corner. */
const HEADER = /^,(?:0,1,2|1,2,3|a,b)\b|^(?!\w+,col\w*$)(?:[a-z]\w*)?(?:,[a-z]\w+)+,*$/i;

export function fromSheet(text: string): string {
  const sample = text.slice(0, 10_000);
  if (NO_SHEET.test(sample) || !UNTIDY.test(sample)) return text;
  // Papa's own guess fails on two columns under a title.
  const linesWith = (sign: string) => sample.split("\n").filter((row) => row.includes(sign)).length;
  const [delimiter] = [...",;\t|"].sort((a, b) => linesWith(b) - linesWith(a));
  const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: "\n" });
  if (errors.length > 0) return text;
  const records = /[^\S\n]/.test(text) ? data.map((row) => row.map((cell) => cell.trim())) : data;
  heedHeader(records);

  const table = records.filter(isData);
  const values = [...new Set(table.slice(0, MAX_GRID_SIZE).flat())].filter(Boolean);
  const symbols = values.filter((value) => /^\D\ufe0f?$/u.test(value));
  const isGrid = symbols.length > 0 || values.every((value) => value === "1");
  const isPadded = !isGrid || symbols.some((symbol) => OPEN.includes(symbol.toLowerCase()));
  const width = table.reduce((most, cells) => Math.max(most, cells.length), 0);
  const used = [...Array(width).keys()].filter((at) => !isPadded || table.some((row) => row[at]));
  // An empty row after each board is a gap, if more follows.
  const gaps = table.slice(0, -1).filter((_, at) => at % (width + 1) === width);
  if (!gaps.flat().some(Boolean)) for (const gap of gaps) gap.length = 0;
  function tidied(cells: string[]): string[] {
    if (!isData(cells) || (isPadded && !cells.some(Boolean)))
      return cells.slice(cells.findIndex(Boolean), cells.findLastIndex(Boolean) + 1);
    const kept = cells.slice(used[0], used[used.length - 1] + 1);
    return isGrid ? kept.map((cell) => cell || ".") : kept;
  }
  return records.map((cells) => tidied(cells).join(delimiter)).join("\n");
}

const isWord = (cell: string): boolean => !(Number(cell) >= 0) && WORD.test(cell);
const isData = (cells: string[]): boolean => cells.length > 1 && !cells.some(isWord);

/** A column of numbers goes if it only counts the rows. Any other would pass for part of the board. */
function heedHeader(all: string[][]): void {
  const records = all.filter((cells) => cells.length > 1 && cells.some(Boolean));
  const header = records.slice(0, 9).findLast((cells) => HEADER.test(cells.join())) ?? [];
  const at = NUMBERING.test(header[0] ?? "-") ? 0 : header.findIndex((name) => /^id$/i.test(name));
  const below = records.slice(records.indexOf(header) + 1).filter((row) => /^\d/.test(row[at]));
  for (const cells of below) cells.splice(at, 1);
  if (below.length > 0) header.splice(at, /^,.,/.test(header.join()) ? Infinity : 1);
  const first = records[records.indexOf(header) + 1] ?? [];
  const extra = header.find((name, at) => !PART.test(name) && /^-?\d/.test(first[at]));
  if (extra && header[2] && header.some((name) => PART.test(name)))
    failAt(all.indexOf(header) + 1, `the column ${quote(extra)} is no part of a board; remove it`);
}
