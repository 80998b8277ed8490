// The formats that list their queens: by column, as FEN, by name, or as a row and a column.

import { MAX_BOARD_SIZE } from "../board/board.ts";
import { isRight, isWhole } from "../board/faults.ts";
import { columnOf } from "../board/square.ts";
import { type Context, type Decoded, type Format, flawed, quote } from "./format.ts";
import { tokensOf, WORD } from "./items.ts";

/** As programs print a whole number: 4, 4.0 or 4.000e+00. */
const isInteger = (token: string): boolean => token !== "" && Number.isInteger(Number(token));

export const DIGITS = /^\d{4,10}$/;
/** Digits with one lost or spoiled. */
const TORN_DIGITS = /^\d{3}$|^(?=.{5,10}$)\d*[a-z?]\d*$/i;
/** What a program prints for a row that it has not filled. */
const UNSET = /^(?:none|null|nan|_\w*|[x?])$/i;
const NO_ANSWER = "this may be part of a grid, or hold extra numbers; remove them, or give --size";
const COLUMNS_IN_DOUBT =
  "a number is repeated; --input-format columns-0 counts from 0, and columns-1 from 1, with 0 for an empty row";

export const columns: Format = {
  title: "column list",
  unitsOf({ text, label, list, bracket }, { model }) {
    if (DIGITS.test(text) || (model && !label && TORN_DIGITS.test(text))) return [...text];
    const tokens = tokensOf(text);
    if (!model && tokens.length === 2 && bracket.endsWith("(")) return [];
    if (model && bracket === "[" && (list || text === "")) return tokens.length > 0 ? tokens : [""];
    const others = tokens.filter((token) => !isInteger(token) && !(model && UNSET.test(token)));
    // Several words among the numbers make a line of statistics.
    const isProse = !bracket && others.filter((token) => WORD.test(token)).length > 1;
    return isProse || 2 * others.length >= tokens.length ? [] : tokens;
  },
  decode(units, context) {
    const size = units.length;
    const numbers = units.map((unit) => (isInteger(unit) ? Number(unit) : Number.NaN));
    const shown = numbers.includes(0) ? 0 : numbers.includes(size) ? 1 : undefined;
    const base = context.base ?? context.model?.base ?? shown ?? 0;
    const weight = numbers.filter((n) => Math.abs(n) <= (context.model?.size ?? size)).length;
    // A board that counts from 1 may have 0 for an empty row.
    const least = context.isBoard && context.base ? 0 : base;
    const bad = numbers.findIndex((number) => !(number >= least && number < size + base));
    const range = () => `a list of ${size} has columns ${base} to ${size - 1 + base}`;
    if (bad >= 0) return flawed(size, weight, `${quote(units[bad])} is not a column: ${range()}`);
    const rows = least < base ? [...numbers.keys()].filter((row) => numbers[row] > 0) : undefined;
    const columns = (rows ? numbers.filter(Boolean) : numbers).map((number) => number - base);
    // Programs print other lists too, such as 0,1,1 or 2 0 0 0 1, or an answer with a number beside it.
    const isSparse = 2 * numbers.filter((n) => n === 0).length > size && numbers.some(Boolean);
    const isNarrow = size >= 8 && columns.every((n) => n < size / 2) && numbers.includes(1);
    const lacksLast = size > 4 && !numbers.includes(shown === 0 ? size - 1 : size);
    const parts = lacksLast ? [numbers.slice(1), numbers.slice(0, -1)] : [];
    const isLonger = parts.some((part) => new Set(part).size === size - 1);
    const solves = (columns: number[]) => isRight({ size: columns.length, columns });
    const hasSizeFirst = numbers[0] === size - 1 && solves(columns.slice(1)) && !solves(columns);
    const isOther = isSparse || isNarrow || isLonger || (size > 4 && hasSizeFirst) || size === 3;
    if (!context.isBoard) return { size, base, weight, columns, doubt: isOther ? NO_ANSWER : "" };
    const isClear = context.base !== undefined || shown === 1;
    const doubt = isClear || new Set(numbers).size === size ? "" : COLUMNS_IN_DOUBT;
    return { size, base, weight, rows, columns, doubt };
  },
};

const PLACEMENT = /(?<![\w/])\w+\/(?:[\w/]*[\s,;]+\w+\/)?[\w/]*\w|^[q1](?= +[wb]\b)/i;
const FEN_FIELDS = / +[wb]\b(?: +[-kq]+ +[-\w]+)?(?: +\d+){0,2}/i;
const FEN_QUEEN = /(?<![a-z])q+(?![a-z])/i;
const ANY_RANK = /^\d{0,4}(?:[a-z]\d{0,4})?$/i;

export const fen: Format = {
  title: "FEN",
  unitsOf({ text }, { model }) {
    // Searching each row of a huge grid for a placement is slow.
    if (!text.includes("/") && !/^[q1] /i.test(text)) return [];
    const [placement = ""] = PLACEMENT.exec(text) ?? [];
    const ranks = placement.split("/", MAX_BOARD_SIZE + 1);
    if (FEN_QUEEN.test(placement)) return ranks;
    // Without a queen it could be a date, a fraction or a path.
    const fitsModel = ranks.length === model?.size && ranks.every((rank) => ANY_RANK.test(rank));
    return placement && (fitsModel || ranks.includes(`${ranks.length}`)) ? ranks : [];
  },
  restOf: ({ label, text }) => label + text.replace(PLACEMENT, "").replace(FEN_FIELDS, ""),
  decode(ranks) {
    const size = ranks.length;
    const [rows, columns]: number[][] = [[], []];
    for (const [row, rank] of ranks.entries()) {
      let width = -1;
      for (const run of rank.split(/q/i, size + 2)) {
        if (width >= 0) rows[columns.push(width) - 1] = row;
        width += /^0|\D/.test(run) ? Number.NaN : Number(run) + 1;
      }
      if (width === size) continue;
      const cause = width >= 0 ? `is ${width} wide, not ${size}` : "may hold only Q and numbers";
      return flawed(size, size, `rank ${size - row} of the FEN, ${quote(rank)}, ${cause}`);
    }
    return { size, weight: size, rows, columns };
  },
};

/** As in chess, Qb4 is a queen on b4. */
const NAME = /^(?:Q(?=[a-z])|[♕♛])?([a-zA-Z]{1,5})(\d{1,8})$/;

export const squares: Format = {
  title: "named squares",
  unitsOf({ text }) {
    const tokens = tokensOf(text).filter(Boolean);
    return 2 * tokens.filter((token) => NAME.test(token)).length > tokens.length ? tokens : [];
  },
  ...squareList(true, (name) => {
    const [, letters = "", rank] = NAME.exec(name) ?? [];
    return [Number(rank), columnOf(letters) + 1];
  }),
};

/** "Row 1, column 2" in either order, and a numbered variable with its value, such as Q_1 = 2. */
const PAIR_IN_WORDS =
  /\brow\W{0,4}(\d+)\W{1,4}col(?:umn)?\W{0,4}(\d+)|\b(?:[a-z]|queens?|row)_?(\d+)["']? ?[=:] ?(-?\d+)\b(?![,.\s]+\d)|\bcol(?:umn)?\W{0,4}(\d+)\W{1,4}row\W{0,4}(\d+)/gi;
/** What is left of [1/2, 2/4, …] or {0: 1, 1: 3, …} without its closing bracket. */
const LINKED_PAIRS = /\b(\d+)(?:\/|: )(\d+)\b/g;

export const pairs: Format = {
  title: "row and column pairs",
  unitsOf({ whole, text, bracket }, { model, isBoard, first }) {
    const isPair = /^\d+(?:\.0+)?(?:e\+00)?[\s,;|]+\d+(?:\.0+)?(?:e\+00)?$/i.test(text);
    const plain = (): string[] => [first === "col" ? tokensOf(text).reverse().join(" ") : text];
    if (isPair && text === whole) return plain();
    const linked = model && !isBoard ? pairsIn(whole, LINKED_PAIRS) : [];
    const inWords = linked.length > 2 ? linked : pairsIn(whole, PAIR_IN_WORDS);
    if (inWords.length > 0) return inWords;
    return isPair || (model && bracket && /^-?\d+\s*,/.test(text)) ? plain() : [];
  },
  restOf: ({ whole, label }) =>
    whole.search(PAIR_IN_WORDS) < 0 ? label : whole.replace(PAIR_IN_WORDS, ""),
  ...squareList(false, (pair) => {
    const tokens = tokensOf(pair);
    return tokens.length === 2 && tokens.every(isInteger) ? tokens.map(Number) : [Number.NaN, 0];
  }),
};

function pairsIn(text: string, pattern: RegExp): string[] {
  const inOrder = (match: string[]) => (match[5] ? [match[6], match[5]] : match.slice(1));
  return Array.from(text.matchAll(pattern), (match) => inOrder(match).filter(Boolean).join(" "));
}

function squareList(isByName: boolean, parse: (unit: string) => number[]) {
  function isFull(units: readonly string[], next: string, context: Context): boolean {
    // An answer goes through its rows or its columns in order, and the next starts over, at 0 or 1.
    const [first, second] = [parse(units[0]), parse(units[1] ?? next)];
    const axis = Math.abs(first[0] - second[0]) > 1 ? 1 : 0;
    const [step, along] = [second[axis] - first[axis], parse(next)[axis] - first[axis]];
    if (along === 0 || along === step * units.length) return along === 0;
    if (context.model) return units.length >= context.model.size;
    return Math.abs(along) === 1 && isWhole(decode([...units], context));
  }

  function decode(units: string[], context: Context): Decoded {
    const { model, isBoard, defaultSize } = context;
    const written = [...new Map(units.map(parse).map((square) => [`${square}`, square])).values()];
    const known = context.size ?? (isBoard ? undefined : model?.size);
    const has = (number: number, axis: number): boolean => written.some((s) => s[axis] === number);
    const common = has(0, 0) || has(0, 1) ? 0 : 1;
    // An answer has every row and column, so each shows its own first number.
    const shown = (axis: number): 0 | 1 =>
      !isBoard && !has(0, axis) && has(known ?? written.length, axis) ? 1 : common;
    const fixed = isByName ? 1 : context.base;
    const [rowBase, base] = [fixed ?? model?.rowBase ?? shown(0), fixed ?? model?.base ?? shown(1)];
    const lastLine = ([row, column]: number[]): number => Math.max(row - rowBase, column - base);
    const extent = written.reduce((most, square) => Math.max(most, lastLine(square) + 1 || 0), 0);
    const size = known ?? Math.max(written.length < extent ? 0 : extent, defaultSize ?? 0);
    if (!size) return flawed(0, units.length, "this is no whole solution, so give its size");
    const isOn = (square: number[]): boolean =>
      square[0] >= rowBase && square[1] >= base && lastLine(square) < size;
    const weight = written.filter(isOn).length;
    const bad = weight < written.length ? units.findIndex((unit) => !isOn(parse(unit))) : -1;
    const cause = `is not a square of the ${size} x ${size} board`;
    if (bad >= 0) return flawed(size, weight, `${quote(units[bad])} ${cause}`, bad);
    const rows = written.map(([row]) => (isByName ? size - row : row - rowBase));
    const columns = written.map(([, column]) => column - base);
    if (isByName) return { size, weight, rows, columns };
    const name = context.isBlocked ? "blocked" : "pairs";
    const isClear = !isBoard || fixed !== undefined || base === 0 || extent === size;
    const doubt = isClear ? "" : `rows may count from 0 or 1: use --input-format ${name}-0 or -1`;
    return { size, weight, rowBase, base, rows, columns, doubt };
  }
  return { isFull, decode };
}
