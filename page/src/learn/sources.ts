// The methods' real source, and the line of it that each kind of step stands on.

import backtrack from "../../../src/engines/teaching/backtrack.ts?raw";
import bitmask from "../../../src/engines/teaching/bitmask.ts?raw";
import bruteForce from "../../../src/engines/teaching/brute-force.ts?raw";
import mirror from "../../../src/engines/teaching/mirror.ts?raw";
import type { Kind, Step, TracedMethod } from "./trace.ts";

/** A part of each line. The first row's queen is placed by the caller's choice of `firstColumn`. */
type Landmarks = Partial<Record<Kind, string>> & {
  readonly firstRow: string;
  readonly lastReturn: string;
};

const OF_BITMASK: Landmarks = {
  start: "const allColumns",
  firstRow: "const queen = 1 << firstColumn",
  lastReturn: "return solutionsFrom(allColumns",
  place: "solutions += solutionsFrom(",
  solution: "if (columns === all)",
  undo: "while (free !== 0)",
};

const LANDMARKS: Record<TracedMethod, Landmarks> = {
  "brute-force": {
    start: "const columnOfRow",
    firstRow: "swap(columnOfRow, 0, firstColumn)",
    lastReturn: "return solutionsFrom(1)",
    place: "swap(columnOfRow, row, other)",
    solution: "if (row === n)",
    reject: "=== row - above",
    undo: "swap(columnOfRow, row, other)",
  },
  backtrack: {
    start: "const columnTaken",
    firstRow: "setQueen(0, firstColumn",
    lastReturn: "return solutionsFrom(1)",
    place: "// choose",
    refuse: "if (isAttacked(",
    solution: "if (row === n)",
    undo: "// undo",
  },
  bitmask: OF_BITMASK,
  mirror: {
    ...OF_BITMASK,
    start: "return Math.ceil",
    firstRow: "const isMiddle",
    lastReturn: "return (isMiddle",
  },
};

const linesOf = (source: string): string[] => source.trimEnd().split("\n");

export const SOURCE_LINES: Record<TracedMethod, readonly string[]> = {
  "brute-force": linesOf(bruteForce),
  backtrack: linesOf(backtrack),
  bitmask: linesOf(bitmask),
  mirror: [...linesOf(mirror), "", ...linesOf(bitmask)],
};

export function lineOf({ method, kind, square }: Step): number {
  const landmarks = LANDMARKS[method];
  const isFirstRow = square?.[0] === 0 || kind === "end";
  const text = isFirstRow
    ? landmarks[kind === "place" ? "firstRow" : "lastReturn"]
    : landmarks[kind];
  const hasText = (line: string): boolean => text !== undefined && line.includes(text);
  // Brute force swaps back with the same words.
  return kind === "undo"
    ? SOURCE_LINES[method].findLastIndex(hasText)
    : SOURCE_LINES[method].findIndex(hasText);
}
