// Covers a job's pieces with few searches. Each is told only which squares to keep off, so it still
// fills the cut's rows whenever that suits it.

import type { Puzzle } from "../../board/puzzle.ts";
import type { Job } from "../../work/work.ts";
import { type Cut, cutOf, type Digit } from "./pieces/cut.ts";
import { type KeptOff, sharedSearcher, type Visit } from "./searcher.ts";

/** Consecutive pieces. */
export type Run = readonly [first: number, end: number];

export interface SearchJob extends Job {
  /** Its one piece takes the sum of all these: listing a million takes longer than many a search. */
  readonly merged?: Run;
}

export function runsOf({ pieces, merged }: SearchJob): Run[] {
  if (merged) return [merged];
  const ascending = Int32Array.from(pieces).sort();
  const runs: Run[] = [];
  for (let at = 0; at < ascending.length; ) {
    const first = ascending[at];
    while (ascending[++at] <= ascending[at - 1] + 1);
    runs.push([first, ascending[at - 1] + 1]);
  }
  return runs;
}

/** For a puzzle that has an open row. */
export function visitRuns(puzzle: Puzzle, runs: readonly Run[], visit: Visit): void {
  for (const keptOff of searchesFor(puzzle, runs)) sharedSearcher(puzzle).visitAll(keptOff, visit);
}

export function* searchesFor(puzzle: Puzzle, runs: readonly Run[]): Generator<KeptOff> {
  for (const [first, end] of runs) yield* searchesInRange(cutOf(puzzle), first, end);
}

function* searchesInRange({ digits }: Cut, start: number, end: number): Generator<KeptOff> {
  if (digits.length === 0) yield [];
  for (let first = start; first < end && digits.length > 0; ) {
    // The coarsest digit that can step from here. The ones before it are fixed, those after free.
    const level = digits.findIndex(({ stride }) => first % stride === 0 && first + stride <= end);
    const { columns, stride } = digits[level];
    const steps = Math.min(
      Math.floor((end - first) / stride),
      columns.length - digitOf(first, digits[level]),
    );
    yield digits.slice(0, level + 1).flatMap((digit, index) => {
      const lowest = digitOf(first, digit);
      const keptOff = digit.columns.toSpliced(lowest, index === level ? steps : 1);
      return keptOff.map((column) => [digit.row, column] as const);
    });
    first += steps * stride;
  }
}

function digitOf(piece: number, { columns, stride }: Digit): number {
  return Math.floor(piece / stride) % columns.length;
}
