// The formats that list their queens: by column, as FEN, by name, or as a row and a column.

import { MAX_BOARD_SIZE } from "../board/board.ts";
import { columnOf } from "../board/square.ts";
import { type Context, type Decoded, type Format, flawed, quote } from "./format.ts";
import { type Item, tokensOf, WORD } from "./items.ts";

/** As programs print a whole number: 4, 4.0 or 4.000e+00. */
const isWhole = (token: string): boolean => token !== "" && Number.isInteger(Number(token));

const DIGITS = /^\d{4,10}$/;
/** Digits with one lost or spoiled. */
const TORN_DIGITS = /^\d{3}$|^(?=.{5,10}$)\d*[a-z?]\d*$/i;
/** What a program prints for a row that it has not filled. */
const UNSET = /^(?:none|null|nan|_\w*|[x?])$/i;

export const columns: Format = {
  title: "column list",
  unitsOf({ text, label, list, bracket }, { model }) {
    if (DIGITS.test(text) || (model && !label && TORN_DIGITS.test(text))) return [...text];
    const tokens = tokensOf(text);
    if (startsWithItsNumber(text, tokens)) tokens.shift();
    if (!model && tokens.length === 2 && bracket.endsWith("(")) return [];
    if (model && list && bracket === "[") return tokens.length > 0 ? tokens : [""];
    const others = tokens.filter((token) => !isWhole(token) && !(model && UNSET.test(token)));
    if (2 * others.length >= tokens.length) return [];
    // Several words among the numbers make a line of statistics.
    const isProse = !bracket && others.filter((token) => WORD.test(token)).length > 1;
    return isProse ? [] : tokens;
  },
  decode(units, context) {
    const size = units.length;
    const numbers = units.map((unit) => (isWhole(unit) ? Number(unit) : Number.NaN));
    const shown = numbers.includes(0) ? 0 : numbers.includes(size) ? 1 : undefined;
    const base = context.base ?? context.model?.base ?? shown ?? 0;
    const weight = numbers.filter(
      (number) => Math.abs(number) <= (context.model?.size ?? size),
    ).length;
    // A board that counts from 1 may have 0 for an empty row.
    const least = context.isBoard && context.base ? 0 : base;
    const bad = numbers.findIndex((number) => !(number >= least && number < size + base));
    if (bad >= 0) {
      const range = `a list of ${size} has columns ${base} to ${size - 1 + base}`;
      return flawed(size, weight, `${quote(units[bad])} is not a column: ${range}`);
    }
    const rows = least < base ? [...numbers.keys()].filter((row) => numbers[row] > 0) : undefined;
    const columns = numbers.filter((number) => number >= base).map((number) => number - base);
    const doubt = context.isBoard && context.base === undefined ? doubtAbout(numbers, shown) : "";
    return { size, base, weight, rows, columns, doubt };
  },
};

/** A solution's number may be set off from its columns by a tab or a wide gap. */
function startsWithItsNumber(text: string, tokens: string[]): boolean {
  if (!/^\d+ {3}(?!.* {3})/.test(text) || tokens.length < 5) return false;
  return tokens.includes(tokens[0], 1) || Number(tokens[0]) > tokens.length;
}

function doubtAbout(numbers: number[], base: number | undefined): string {
  const remedy =
    "--input-format columns-0 counts from 0, and columns-1 from 1, with 0 for an empty row";
  if (new Set(numbers).size === numbers.length) return "";
  if (base === undefined) return `nothing shows whether columns count from 0 or from 1; ${remedy}`;
  if (numbers.indexOf(0) < numbers.lastIndexOf(0))
    return `0 could be the first column or an empty row; ${remedy}`;
  const [first, ...rest] = numbers;
  return base === 0 && first === rest.length && first === new Set(rest).size
    ? `the first number could be the size, which belongs on a line of its own; ${remedy}`
    : "";
}

const PLACEMENT = /(?<![\w/])\w+\/(?:[\w/]*[\s,;]+\w+\/)?[\w/]*\w|^[q1](?= +[wb]\b)/i;
const FEN_QUEEN = /(?<![a-z])q+(?![a-z])/i;
const ANY_RANK = /^\d{0,4}(?:[a-z]\d{0,4})?$/i;

/** What stands behind a FEN and its usual fields. */
export function behindFen(text: string): string {
  const [, behind = ""] = text.slice(0, 100_000).split(PLACEMENT, 2);
  return behind.replace(/^\s+[wb]\b(?: [-kq]+ [-\w]+)?/i, "");
}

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
  decode(ranks) {
    const size = ranks.length;
    const [rows, columns]: number[][] = [[], []];
    for (let row = 0; row < size; row++) {
      const rank = ranks[row];
      let width = 0;
      let run = 0;
      for (let at = 0; at < rank.length && width <= size; at++) {
        const digit = rank.charCodeAt(at) - 48;
        if (digit >= (run ? 0 : 1) && digit <= 9) run = 10 * run + digit;
        else if (rank[at] === "Q" || rank[at] === "q") {
          rows.push(row);
          columns.push(width + run);
          width += run + 1;
          run = 0;
        } else width = Number.NaN;
      }
      width += run;
      if (width === size) continue;
      const cause =
        width >= 0
          ? `has ${width} squares, but there are ${size} ranks`
          : "may hold only Q and numbers";
      return flawed(size, size, `rank ${size - row} of the FEN, ${quote(rank)}, ${cause}`);
    }
    return { size, weight: size, rows, columns };
  },
};

/** As in chess, Qb4 is a queen on b4. */
const NAME = /^(?:Q(?=[a-z])|[♕♛])?([a-zA-Z]{1,5})(\d{1,8})$/;

export const squares = squareList(
  "named squares",
  true,
  (name) => {
    const [, letters = "", rank] = NAME.exec(name) ?? [];
    return [Number(rank), columnOf(letters) + 1];
  },
  ({ text }) => {
    const tokens = tokensOf(text).filter(Boolean);
    return 2 * tokens.filter((token) => NAME.test(token)).length > tokens.length ? tokens : [];
  },
);

export const pairs = squareList(
  "row and column pairs",
  false,
  (pair) => {
    const tokens = tokensOf(pair);
    return tokens.length === 2 && tokens.every(isWhole) ? tokens.map(Number) : [Number.NaN, 0];
  },
  pairsOf,
);

/** "Row 1, column 2", and a numbered variable with its value, such as Q_1 = 2. */
const PAIR_IN_WORDS =
  /\brow\W{0,4}(\d+)\W{1,4}col(?:umn)?\W{0,4}(\d+)|\b(?:[a-z]|queens?)_?(\d+)["']? ?[=:] ?(-?\d+)\b(?![,.\s]+\d)/gi;

/** What is left of [1/2, 2/4, …] or {0: 1, 1: 3, …} without its closing bracket. */
const LINKED_PAIRS = /\b(\d+)(?:\/|: )(\d+)\b/g;

function pairsOf({ whole, text, bracket }: Item, { model }: Context): string[] {
  const isPair = /^\d+[\s,;]+\d+$/.test(text);
  if (isPair && text === whole) return [text];
  const linked = model ? pairsIn(whole, LINKED_PAIRS) : [];
  if (linked.length > 2) return linked;
  const inWords = pairsIn(whole, PAIR_IN_WORDS);
  if (inWords.length > 0) return inWords;
  return isPair || (model && bracket && /^-?\d+\s*,/.test(text)) ? [text] : [];
}

function pairsIn(text: string, pattern: RegExp): string[] {
  const matches = text.slice(0, 100_000).matchAll(pattern);
  return Array.from(matches, (match) => match.slice(1).filter(Boolean).join(" "));
}

function squareList(
  title: string,
  isByName: boolean,
  parse: (unit: string) => number[],
  unitsOf: Format["unitsOf"],
): Format {
  const isFull: Format["isFull"] = (units, next, { model }) =>
    model
      ? units.length >= model.size
      : parse(units[0]).some((number, axis) => number === parse(next)[axis]);

  function decode(units: string[], context: Context): Decoded {
    const written = [...new Map(units.map(parse).map((square) => [`${square}`, square])).values()];
    const numbers = written.flat().filter(Number.isInteger);
    const base = isByName
      ? 1
      : (context.base ?? context.model?.base ?? (numbers.includes(0) ? 0 : 1));
    const extent = numbers.reduce((most, number) => Math.max(most, number + 1 - base), 0);
    const shown = written.length >= extent ? Math.max(extent, context.defaultSize ?? 0) : undefined;
    const size =
      context.size ??
      (context.isBoard ? undefined : context.model?.size) ??
      shown ??
      context.defaultSize;
    if (!size)
      return flawed(
        extent,
        units.length,
        "these squares are not a whole solution, so give the board's size as well",
      );
    const isOn = (square: number[]): boolean =>
      square.every((number) => number >= base && number < size + base);
    const weight = written.filter(isOn).length;
    if (weight < written.length) {
      const bad = units.findIndex((unit) => !isOn(parse(unit)));
      return flawed(
        size,
        weight,
        `${quote(units[bad])} is not a square of the ${size} x ${size} board`,
        bad,
      );
    }
    const isClear = isByName || context.base !== undefined || base === 0 || extent === size;
    return {
      size,
      weight,
      base: isByName ? undefined : base,
      rows: written.map(([row]) => (isByName ? size - row : row - base)),
      columns: written.map(([, column]) => column - base),
      doubt: isClear
        ? ""
        : "the pairs could count from 0 or from 1; --input-format pairs-0 or pairs-1 says which",
    };
  }
  return { title, unitsOf, isFull, decode };
}
