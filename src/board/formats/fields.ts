// Named values, as parameter files and JSON objects have them.

import type { Diagonal } from "../board.ts";
import { parseSquare, type Square } from "../square.ts";
import { atLine, checkSize, failAt, quote } from "./entry.ts";
import type { Scanner } from "./scanner.ts";
import { SquareSet } from "./square-lists.ts";

/** Each name, in lower case, with a scanner at its value. The size may come last, so lists wait. */
export type Fields = Map<string, Scanner>;

/** How a format numbers the squares of its `[row, column]` pairs. */
export interface Numbering {
  readonly base: 0 | 1;
  readonly firstRow: "top" | "bottom";
}

/** A list of pairs, or of diagonals, is the deepest value. */
const MAX_DEPTH = 2;

/** Notes where the value of this name starts, and moves past it. */
export function addField(
  fields: Fields,
  scanner: Scanner,
  name: string,
  known: readonly string[],
  depth = 0,
): void {
  const key = name.toLowerCase();
  if (!known.includes(key)) {
    failAt(scanner.line, `unknown key ${quote(name)}; expected one of ${known.join(", ")}`);
  }
  const first = fields.get(key);
  if (first) failAt(scanner.line, `${key} is given twice, first on line ${first.line}`);
  scanner.peek();
  fields.set(key, scanner.fork());
  skipValue(scanner, depth);
}

export function readObject(scanner: Scanner, known: readonly string[], depth = 0): Fields {
  const fields: Fields = new Map();
  for (let more = scanner.open("{", "}"); more; more = scanner.next("}")) {
    const name = scanner.isAtString() ? scanner.string() : scanner.name();
    scanner.expect(":");
    addField(fields, scanner, name, known, depth);
  }
  return fields;
}

export const DIAGONAL_KEYS = ["direction", "index"];

function skipValue(scanner: Scanner, depth: number): void {
  const next = scanner.peek();
  if (next === "[" && depth < MAX_DEPTH) {
    for (let more = scanner.open(); more; more = scanner.next()) skipValue(scanner, depth + 1);
  } else if (next === "{" && depth === 1) readObject(scanner, DIAGONAL_KEYS, MAX_DEPTH);
  else if (next === '"' || next === "'") scanner.string();
  else scanner.wholeNumber();
}

export function required(fields: Fields, key: string, line: number): Scanner {
  return fields.get(key) ?? failAt(line, `no value is given for ${key}`);
}

export function readSize(scanner: Scanner): number {
  const size = scanner.wholeNumber();
  checkSize(scanner.line, size);
  return size;
}

export function readPair(scanner: Scanner): [number, number] {
  scanner.expect("[");
  const first = scanner.wholeNumber();
  scanner.expect(",");
  const second = scanner.wholeNumber();
  if (scanner.next()) scanner.fail("the end of a pair");
  return [first, second];
}

/** Reads a list of pairs or names of squares. A field that is left out is an empty list. */
export function readSquares(
  scanner: Scanner | undefined,
  size: number,
  { base, firstRow }: Numbering,
): Square[] {
  if (!scanner) return [];
  const set = new SquareSet(size);
  for (let more = scanner.open(); more; more = scanner.next()) {
    if (scanner.isAtString()) {
      const name = scanner.string();
      set.add(...atLine(scanner.line, () => parseSquare(name, size)));
      continue;
    }
    const [row, column] = readPair(scanner);
    if (Math.min(row, column) < base || Math.max(row, column) >= size + base) {
      const cause = `is off the ${size} x ${size} board; this format counts from ${base}`;
      failAt(scanner.line, `[${row}, ${column}] ${cause}`);
    }
    set.add(firstRow === "top" ? row - base : size - 1 - (row - base), column - base);
  }
  return set.squares;
}

/** Keeps the order and any repeats, since a caller may ask for the first few. */
export function readDiagonals(
  scanner: Scanner | undefined,
  size: number,
  readOne: (scanner: Scanner) => Diagonal,
): Diagonal[] {
  if (!scanner) return [];
  const diagonals: Diagonal[] = [];
  // Repeats share an object, or the largest file would need ten million.
  const shared = { rising: new Array<Diagonal>(2 * size), falling: new Array<Diagonal>(2 * size) };
  for (let more = scanner.open(); more; more = scanner.next()) {
    const diagonal = readOne(scanner);
    const { direction, index } = diagonal;
    if (index > 2 * size - 2) {
      failAt(scanner.line, `diagonal ${index} is off the ${size} x ${size} board`);
    }
    shared[direction][index] ??= diagonal;
    diagonals.push(shared[direction][index]);
  }
  return diagonals;
}
