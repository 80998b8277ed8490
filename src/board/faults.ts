// What can be wrong with one solution.

import { type Ban, bansOf } from "./bans.ts";
import { type FullBoard, hasBans } from "./board.ts";
import { type Clash, clashesAmong, describeClash } from "./clashes.ts";
import { type Square, squareName } from "./square.ts";

/** Rows and squares count from 0 at the top left. Messages use the squares' names. */
export type Fault = { readonly message: string } & (
  | { readonly kind: "malformed" }
  | { readonly kind: "size"; readonly size: number; readonly expected: number }
  | ({ readonly kind: "clash" } & Clash)
  | { readonly kind: "empty-row"; readonly row: number }
  | { readonly kind: "absent-queen"; readonly square: Square }
  | { readonly kind: "banned"; readonly square: Square; readonly ban: Ban }
  | { readonly kind: "repeat"; readonly position: number; readonly line: number }
);

/** What a file offers as a solution. It may well be wrong, but its squares are distinct. */
export interface Candidate {
  readonly line: number;
  readonly size: number;
  /** Of each queen. Without `rows`, queen i is in row i. */
  readonly columns: readonly number[];
  readonly rows?: readonly number[];
  /** Why it could not be read whole. */
  readonly flaw?: string;
}

export function queensOf({ columns, rows }: Candidate): Square[] {
  return columns.map((column, queen) => [rows ? rows[queen] : queen, column]);
}

/** Whether it has a queen in each row and column. */
export function isWhole({ flaw, size, rows, columns }: Omit<Candidate, "line">): boolean {
  // A Set takes half a second for a million.
  function hasEach(lines: readonly number[]): boolean {
    const isThere = new Uint8Array(size);
    for (const line of lines) isThere[line] = 1;
    return !isThere.includes(0);
  }
  return !flaw && columns.length >= size && hasEach(columns) && (!rows || hasEach(rows));
}

/** Whether it solves the empty board of its own size. */
export function isRight(candidate: Omit<Candidate, "line">): boolean {
  return isWhole(candidate) && solutionTest(candidate.size)(candidate);
}

export interface Place {
  /** A board's place among those of its file, and its first line, both from 1. */
  readonly position: number;
  readonly line: number;
}

export function describePlace({ position, line }: Place): string {
  return `board ${position} (line ${line})`;
}

export function repeatOf(earlier: Place): Fault {
  return { kind: "repeat", ...earlier, message: `it repeats ${describePlace(earlier)}` };
}

export type FaultFinder = (candidate: Candidate) => Iterable<Fault>;

/** The finder is lazy, and right as far as the first `limit` faults. */
export function faultFinder(board: FullBoard, limit: number): FaultFinder {
  const banOf = bansOf(board);
  const expected = board.size;
  const isSolution = solutionTest(expected);
  const fitsBoard = ({ rows, columns }: Candidate): boolean =>
    (!hasBans(board) ||
      columns.every((column, queen) => !banOf([rows ? rows[queen] : queen, column]))) &&
    board.queens.every(([row, column]) => columns[row] === column && (!rows || rows[row] === row));
  return (candidate) =>
    isSolution(candidate) && fitsBoard(candidate)
      ? []
      : faultsOf(candidate.size, queensOf(candidate));

  function* faultsOf(size: number, queens: readonly Square[]): Generator<Fault> {
    if (size !== expected) {
      const message = `it is ${size} x ${size}, not ${expected} x ${expected}`;
      yield { kind: "size", size, expected, message };
      return;
    }
    // So many queens have `limit` clashes along rows alone.
    for (const clash of clashesAmong(queens.slice(0, size + limit), size)) {
      yield { kind: "clash", ...clash, message: describeClash(clash, size) };
    }
    const columnsByRow = new Array<number[] | undefined>(size);
    for (const [row, column] of queens) {
      if (columnsByRow[row]) columnsByRow[row].push(column);
      else columnsByRow[row] = [column];
    }
    for (let row = 0; row < size; row++) {
      if (columnsByRow[row]) continue;
      yield { kind: "empty-row", row, message: `rank ${size - row} has no queen` };
    }
    for (const square of board.queens) {
      if (columnsByRow[square[0]]?.includes(square[1])) continue;
      const message = `the given queen on ${squareName(square, size)} is absent`;
      yield { kind: "absent-queen", square, message };
    }
    for (const square of queens) {
      const ban = banOf(square);
      if (!ban) continue;
      const message = `the queen on ${squareName(square, size)} is on ${ban}`;
      yield { kind: "banned", square, ban, message };
    }
  }
}

/** Of the empty board. Most candidates are right, and this tells so without allocating. */
function solutionTest(size: number): (candidate: Omit<Candidate, "line">) => boolean {
  // For each row, column and diagonal, the last candidate that had a queen on it.
  const lastOn = new Uint32Array(6 * size);
  let current = 0;
  function isFirstOn(line: number): boolean {
    const isFirst = lastOn[line] !== current;
    lastOn[line] = current;
    return isFirst;
  }
  return ({ size: itsSize, rows, columns }) => {
    current++;
    return (
      itsSize === size &&
      columns.length === size &&
      columns.every((column, queen) => {
        const row = rows ? rows[queen] : queen;
        return (
          isFirstOn(row) &&
          isFirstOn(size + column) &&
          isFirstOn(2 * size + row + column) &&
          isFirstOn(5 * size + row - column)
        );
      })
    );
  };
}
