// Assignments: the Essence' parameter files of CSPLib's problems 079 and 080, and MiniZinc data.

import type { Diagonal } from "../board.ts";
import { type Entry, entryOf, failAt } from "./entry.ts";
import {
  addField,
  type Fields,
  readDiagonals,
  readPair,
  readSize,
  readSquares,
  required,
} from "./fields.ts";
import type { Scanner } from "./scanner.ts";

const LISTS = ["blocks", "init", "diags"];
const KEYS = ["n", ...LISTS, "numdiags"];

export function readParams(scanner: Scanner): Entry {
  scanner.peek();
  const { line } = scanner;
  const fields = readAssignments(scanner);
  const size = readSize(required(fields, "n", line));
  const [list, other] = [...fields.keys()].filter((key) => LISTS.includes(key));
  if (other) {
    const cause = "are from formats that number squares differently, and cannot share a file";
    failAt(required(fields, other, line).line, `${list} and ${other} ${cause}`);
  }
  const diagonals = readDiagonals(fields.get("diags"), size, readDiagonal);
  const stated = fields.get("numdiags");
  const numdiags = stated?.wholeNumber();
  if (stated && numdiags !== diagonals.length) {
    failAt(stated.line, `numdiags is ${numdiags}, but diags has ${diagonals.length}`);
  }
  return entryOf(line, size, {
    queens: readSquares(fields.get("init"), size, { base: 0, firstRow: "bottom" }),
    blocked: readSquares(fields.get("blocks"), size, { base: 1, firstRow: "top" }),
    diagonals,
  });
}

function readAssignments(scanner: Scanner): Fields {
  const fields: Fields = new Map();
  scanner.token(/language\s+essence['’]?\s*[\d.]*/iy);
  while (scanner.peek()) {
    scanner.token(/letting\b/iy);
    const name = scanner.name();
    if (!scanner.token(/=|be\b/iy)) scanner.fail('"=" or "be"');
    addField(fields, scanner, name, KEYS);
    scanner.take(";");
  }
  return fields;
}

function readDiagonal(scanner: Scanner): Diagonal {
  const [index, type] = readPair(scanner);
  if (type > 1) failAt(scanner.line, `a diagonal's type must be 0 or 1, got [${index}, ${type}]`);
  return { direction: type === 1 ? "rising" : "falling", index };
}
