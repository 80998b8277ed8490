// Writes the models of SAT and SMT solvers in a format that is read. Lines keep their numbers.

import { MAX_GRID_SIZE } from "../board/board.ts";
import { failAt } from "./format.ts";

/** DIMACS has a v before each line. MiniSat has none, and names every variable in order. */
const SAT_LINE = /^ *v +-?\d|^ *(?=.{0,9}-)-?1 +-?2 +-?3 +-?4 |^s UNSAT|^restarts +: \d/m;
const REMARK = /^ *(?!(?:s )?UNSAT|n *= *\d+ *$)\S.*/i;
/** In a model, or in the answer to get-value. */
const SMT_INTEGER =
  /\((?:define-fun +)?\|?([a-z][\w!.]{0,40}?)(\d+)\|?(?: +\(\) +Int)?(\s+)(?:(\d+)|\(- (\d+)\))\)/gi;

export function fromSolver(text: string, size?: number): [text: string, format?: string] {
  const start = text.slice(0, 100_000);
  if (SAT_LINE.test(start)) return [fromSat(text, size), "SAT model"];
  return /\(define-fun |^sat\s+\(\(/m.test(start) ? [fromSmt(text), "SMT model"] : [text];
}

/** Each model becomes a list of rows on its first line. */
function fromSat(text: string, size?: number): string {
  const lines = text.split("\n");
  let [start, literals] = [-1, [] as number[]];
  for (const [at, line] of lines.entries()) {
    const isData = /^ *(?:v(?: |$)|-?\d+(?: +-?\d| *$))/.test(line);
    lines[at] = isData ? "" : line.replace(REMARK, "remark");
    for (const [token] of isData ? line.matchAll(/[^\sv]+/g) : []) {
      if (!/^-?\d+$/.test(token)) failAt(at + 1, "a SAT model holds only whole numbers");
      if (start < 0) start = at;
      if (token !== "0") literals.push(Number(token));
      else [lines[start], start, literals] = [gridOf(literals, start + 1, size), -1, []];
    }
  }
  if (start >= 0) failAt(start + 1, "this SAT model is cut short: it does not end in 0");
  return lines.join("\n");
}

function gridOf(literals: number[], line: number, givenSize?: number): string {
  const variables = literals.reduce((most, literal) => Math.max(most, Math.abs(literal)), 0);
  const size = givenSize ?? Math.sqrt(variables);
  const queens = new Set(literals.filter((literal) => literal > 0));
  const upTo = (end: number): number[] => [...Array(end).keys()];
  const rowOf = (row: number, n: number): string =>
    upTo(n).reduce((cells, column) => cells + (queens.has(row * n + column + 1) ? "Q" : "."), "");
  const fits = (n: number): boolean => upTo(n).every((row) => /^\.*Q\.*$/.test(rowOf(row, n)));
  const isSize = Number.isInteger(size) && size > 0 && size <= MAX_GRID_SIZE;
  // With further variables, their number may be a square by chance.
  if (!isSize || (!givenSize && !fits(size) && upTo(size).slice(4).some(fits)))
    failAt(line, `the model has ${variables} variables: give --size, up to ${MAX_GRID_SIZE}`);
  if (variables < size * size && queens.size < literals.length)
    failAt(line, `the model has ${variables} variables, too few for a board of ${size} x ${size}`);
  return JSON.stringify(upTo(size).map((row) => rowOf(row, size)));
}

/** Each variable becomes a pair: the number in its name, and its value. */
function fromSmt(text: string): string {
  const all = [...new Set(Array.from(text.matchAll(SMT_INTEGER), ([, name]) => name))];
  const [rows, other] = all.length > 1 ? all.filter((name) => /^q/i.test(name)) : all;
  if (!rows || other) failAt(1, "an SMT model needs an integer for each row, such as q1, q2, q3");
  const asPair = (_: string, ...[name, row, gap, column, minus]: string[]): string =>
    (name === rows ? `(${row}, ${column ?? -minus})` : "") + gap;
  return text.replace(/\(model\b/g, "(").replace(SMT_INTEGER, asPair);
}
