// What can be wrong with one solution.

import { type Ban, bansOf } from "./bans.ts";
import type { FullBoard } from "./board.ts";
import { type Clash, clashesAmong, describeClash } from "./clashes.ts";
import { type Square, squareName } from "./square.ts";

/** Rows and squares count from 0 at the top left. Messages use the squares' names. */
export type Fault = { readonly message: string } & (
  | { readonly kind: "size"; readonly size: number; readonly expected: number }
  | ({ readonly kind: "clash" } & Clash)
  | { readonly kind: "empty-row"; readonly row: number }
  | { readonly kind: "absent-queen"; readonly square: Square }
  | { readonly kind: "banned"; readonly square: Square; readonly ban: Ban }
  | { readonly kind: "repeat"; readonly position: number; readonly line: number }
);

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

export type FaultFinder = (size: number, queens: readonly Square[]) => Generator<Fault>;

/** The finder is lazy, and right as far as the first `limit` faults. */
export function faultFinder(board: FullBoard, limit: number): FaultFinder {
  const banOf = bansOf(board);
  const expected = board.size;
  return function* (size, queens) {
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
  };
}
