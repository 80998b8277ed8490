// Boards whose parts have names: JSON objects, parameter files and ASP facts.

import { type FullBoard, fullBoard } from "../board/board.ts";
import { queensOfCompletionFiles } from "../board/former-readings.ts";
import { withoutRepeats } from "../board/square.ts";
import { checkWholeNumber, refuse } from "../checks.ts";
import { InvalidInputError } from "../errors.ts";
import { failAt, quote } from "./format.ts";
import { lineBreaksIn } from "./items.ts";
import { ABOUT } from "./titles.ts";

export type BoardFile = { format: string; line: number; board: FullBoard };
type Field = [name: string, value: unknown, line: number];
type Reader = (typeof FIELD_FORMATS)[number];

/** Each is read from the line where `start` matches, if `sign` matches anywhere. */
export const FIELD_FORMATS = [
  {
    name: "json",
    sign: /[{,]\s*["']?(?:size|n|block\w*|queens|diagonals)["']?\s*:/i,
    start: /(?:\[\s{0,99})?\{/,
    read: jsonFields,
  },
  {
    name: "asp",
    sign: /^(?:#const|\w+\([\dn.,\s]+\)\.)/im,
    start: /^(?:#const|\w+\()/im,
    read: factFields,
  },
  {
    name: "params",
    sign: /^\s{0,9}(?:letting|language\s+essence|n\s+be)\b|\b(?:blocks|init|diags)\s*(?:=|be)\s*\[|^n *= *\d+[ ;]*(?:[$%#/].*)?\s*(?![\s\S])|\w *= *\[ *\[ *\d+, *\d+ *\]/im,
    start: /^[^\S\n]*(?:letting\b|language |\w+ +be |[\w ]+=(?![^=\n]*[a-z]{3}$))/im,
    read: assignedFields,
  },
];

const PARTS: Record<string, keyof FullBoard | "numdiags"> = {
  ...{ n: "size", size: "size", queens: "queens", init: "queens", numdiags: "numdiags" },
  ...{ blocks: "blocked", blocked: "blocked", diags: "diagonals", diagonals: "diagonals" },
};

const MINIZINC_BLOCKS = /(?<=\bblocks *= *)\[\|([^\]]*)\|\]/;
const STRING = /"[^"\\\n]*(?:\\.[^"\\\n]*)*"|'[^'\n]*'/g;
const FACT = /^(\w+)\((?:1\.\.(?=\w+\)))?(\d+|n)(?:,(\d+))?\)$/;

export function readFields(how: Reader, text: string, line: number, given?: number): BoardFile {
  const parts = new Map<string, Field>();
  for (const [name, value, at] of how.read(text, line)) {
    const keys = Object.keys(PARTS);
    if (!keys.includes(name)) failAt(at, `unknown key ${quote(name)}; expected ${keys.join(", ")}`);
    if (parts.has(PARTS[name])) failAt(at, `${name} is given twice`);
    parts.set(PARTS[name], [name, value, at]);
  }
  if (how.name === "params" && parts.has("queens") && parts.has("blocked"))
    failAt(line, "init and blocks number squares differently, and cannot share a file");
  const [, side = given, sizeLine = line] = parts.get("size") ?? [];
  if (side === undefined) failAt(line, "the board's size is not given");
  const { size } = atLine(sizeLine, () => fullBoard({ size: side }));
  function listOf<Part extends keyof FullBoard>(part: Part): FullBoard[Part] {
    const [name, list = [], at = line] = parts.get(part) ?? [];
    const base = how.name === "asp" || (how.name === "params" && name === "blocks") ? 1 : 0;
    const ofPair = name === "diags" ? diagonalOf : (pair: unknown[]) => squareOf(pair, base, size);
    const convert = (item: unknown): unknown => (Array.isArray(item) ? ofPair(item) : item);
    const converted = (): unknown => (Array.isArray(list) ? list.map(convert) : list);
    return atLine(at, () => fullBoard({ size, [part]: converted() })[part]);
  }
  const queens = withoutRepeats(listOf("queens"), size);
  const blocked = withoutRepeats(listOf("blocked"), size);
  // A repeated diagonal keeps its place, since a caller may ask for the first few.
  const diagonals = listOf("diagonals");
  const [, stated = diagonals.length, at = line] = parts.get("numdiags") ?? [];
  if (stated !== diagonals.length) failAt(at, `numdiags is not ${diagonals.length}, as diags has`);
  const isCompletion = how.name === "params" && parts.get("queens")?.[0] === "init";
  if (isCompletion) for (const queen of queens) queensOfCompletionFiles.add(queen);
  const title = { json: "JSON", asp: "ASP facts" }[how.name] ?? "parameters";
  const format = isCompletion ? "CSPLib completion" : title;
  return { format, line, board: { size, queens, blocked, diagonals } };
}

function* jsonFields(raw: string, line: number): Generator<Field> {
  // A colon inside a string marks no key, so it is hidden as an escape.
  const text = raw.replace(STRING, (string) => string.replaceAll(":", "\\u003a"));
  const quoted = text.replace(/([{,]\s*)(\w+)(?=\s*:)/g, '$1"$2"');
  const [object, second] = [parseJson(quoted, line)].flat();
  if (second) failAt(line, "a second board follows, but only one can be read");
  for (const [key, value] of Object.entries(object ?? {})) {
    if (ABOUT.test(`${key}:`)) continue;
    // JSON.parse keeps only the last of a repeated key, so each is found in the text.
    const written = new RegExp(`(?<!\\w)${key.replace(/\W/g, ".")}["']?\\s*:`, "gi");
    const [first = 0, ...again] = Array.from(text.matchAll(written), ({ index }) => index);
    for (const at of [first, ...again]) yield [key, value, line + lineBreaksIn(text.slice(0, at))];
  }
}

function assignedFields(text: string, line: number): Field[] {
  const [before, ...parts] = text
    .replace(/[$%#].*|\/\/.*|language\s+essence.*|\bletting\b|;/gi, " ")
    .replace(MINIZINC_BLOCKS, (_, rows) => `[${rows.trim() && `[${rows.replaceAll("|", "],[")}]`}]`)
    .split(/\b([a-z]\w*)\s*(?:=|\bbe\b)/i);
  if (before.trim()) failAt(line, `expected a name and a value, got ${quote(before.trim())}`);
  let next = line + lineBreaksIn(before);
  return Array.from({ length: parts.length / 2 }, (_, field): Field => {
    const [at, name, value] = [next, parts[2 * field], parts[2 * field + 1]];
    next += lineBreaksIn(value);
    return [name.toLowerCase(), parseJson(value, at), at];
  });
}

function factFields(text: string, line: number): Field[] {
  const [queens, blocked]: number[][][] = [[], []];
  const sides = new Map<string, number>();
  const bare = text.toLowerCase().replace(/%.*/g, "");
  const facts = bare.replace(/#const\s+n\s*=\s*(\d+)/, "n($1)");
  let at = line;
  for (const [, space, fact] of facts.matchAll(/(\s*)(\S[^)]*\)?)(?: ?\.)?/g)) {
    at += lineBreaksIn(space);
    const [, name = "", first, second] = FACT.exec(fact.replace(/\s/g, "")) ?? [];
    const list = /^q(?:ueen)?$/.test(name) ? queens : /^block(?:ed)?$/.test(name) && blocked;
    if (list && second) list.push([Number(first), Number(second)]);
    else if (/^(?:num|row|col|column|size|n)$/.test(name) && !second)
      sides.set(name, Math.max(sides.get(name) ?? 0, Number(first) || 0));
    else failAt(at, `expected num(1..n), block(row, col) or queen(row, col), got ${quote(fact)}`);
  }
  const sizes = [...new Set(sides.values())].filter(Boolean).map((n): Field => ["size", n, line]);
  return [...sizes, ["queens", queens, line], ["blocked", blocked, line]];
}

function squareOf(pair: unknown[], base: number, size: number): number[] {
  return pair.map((number) => {
    if (typeof number === "number" && number >= base && number < size + base) return number - base;
    const cause = `is off the ${size} x ${size} board; this format counts from ${base}`;
    throw new InvalidInputError(`${JSON.stringify(pair).slice(0, 40)} ${cause}`);
  });
}

function diagonalOf([index, type, more]: unknown[]): object {
  if (more !== undefined) refuse("a diagonal", "a pair", [index]);
  checkWholeNumber("a diagonal's type", type, 0, 1);
  return { direction: type ? "rising" : "falling", index };
}

/** Also takes what Python prints and Essence' allows: single quotes, and a comma before a bracket. */
function parseJson(text: string, line: number): unknown {
  const json = (text.includes('"') ? text : text.replaceAll("'", '"'))
    .toLowerCase()
    .replace(/[^\S\n ]|,(?=\s*[\]}])/g, " ");
  try {
    return JSON.parse(json);
  } catch (error) {
    const message = (error as Error).message.replace(/[\s\p{Cc}]+/gu, " ");
    const [cause, position = 0] = message.split(/ at position (\d+)|, (?:\.\.\.)?".*JSON$/);
    const at = line + lineBreaksIn(json.slice(0, Number(position)));
    const [more] = json.slice(Number(position)).split("\n", 1);
    if (cause.endsWith("after JSON")) failAt(at, `${quote(more.trim())} is not understood here`);
    failAt(at, `a value cannot be read: ${cause}`);
  }
}

function atLine<T>(line: number, check: () => T): T {
  try {
    return check();
  } catch (error) {
    throw error instanceof InvalidInputError ? failAt(line, error.message) : error;
  }
}
