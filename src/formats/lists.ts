// The formats that list their queens: by column, as FEN, by name, or as a row and a column.

import { MAX_BOARD_SIZE } from "../board/board.ts";
import { columnOf } from "../board/square.ts";
import { type Context, type Decoded, type Format, flawed, quote } from "./format.ts";
import { tokensOf } from "./items.ts";

/** As programs print a whole number: 4, 4.0 or 4.000e+00. */
const isWhole = (token: string): boolean => token !== "" && Number.isInteger(Number(token));
const ifMostly = (tokens: string[], fits: (token: string) => boolean): string[] =>
  2 * tokens.filter(fits).length > tokens.length ? tokens : [];

export const columns: Format = {
  title: "column list",
  unitsOf({ text, list, bracket }, { model }) {
    if (/^\d{4,10}$/.test(text) || (model && /^\d{3}$/.test(text))) return [...text];
    const tokens = tokensOf(text);
    // A solution's number, set off from its columns.
    if (
      /^\d+ {3}/.test(text) &&
      tokens.length > 4 &&
      !/ {3}/.test(text.replace(/^\d+\s+/, "")) &&
      (tokens.includes(tokens[0], 1) || Number(tokens[0]) > tokens.length)
    )
      tokens.shift();
    return model && list && bracket === "[" && tokens.length > 1
      ? tokens
      : ifMostly(tokens, isWhole);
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

function doubtAbout(numbers: number[], base: number | undefined): string {
  const remedy =
    "--input-format columns-0 counts from 0, and columns-1 from 1, with 0 for an empty row";
  if (new Set(numbers).size === numbers.length) return "";
  if (base === undefined) return `nothing shows whether columns count from 0 or from 1; ${remedy}`;
  if (numbers.indexOf(0) < numbers.lastIndexOf(0))
    return `0 could be the first column or an empty row; ${remedy}`;
  return numbers[0] === numbers.length - 1
    ? `the first number could be the size, which belongs on a line of its own; ${remedy}`
    : "";
}

export const fen: Format = {
  title: "FEN",
  unitsOf({ text, label }, { model }) {
    const [placement = ""] =
      /(?<![\w/])\w+\/(?:[\w/]*[\s,;]+\w+\/)?[\w/]*\w|^[q1](?= +[wb]\b)/i.exec(text) ?? [];
    const ranks = placement.split("/", MAX_BOARD_SIZE + 1);
    // Without a queen it could be a date or a fraction.
    const isEmptyBoard = ranks.includes(`${ranks.length}`) && !(model && label);
    return isEmptyBoard || /(?<![a-z])q+(?![a-z])/i.test(placement) ? ranks : [];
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
  ({ text }) => ifMostly(tokensOf(text).filter(Boolean), (token) => NAME.test(token)),
);

export const pairs = squareList(
  "row and column pairs",
  false,
  (pair) => {
    const tokens = tokensOf(pair);
    return tokens.length === 2 && tokens.every(isWhole) ? tokens.map(Number) : [Number.NaN, 0];
  },
  ({ text, bracket }, { model }) =>
    /^\d+[\s,;]+\d+$/.test(text) || (model && bracket && /^-?\d+\s*,/.test(text)) ? [text] : [],
);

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
