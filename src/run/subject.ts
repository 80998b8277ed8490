import type { Puzzle } from "../board/puzzle.ts";
import { decodePuzzle, encodePuzzle } from "../board/puzzle-code.ts";
import { METHODS, type MethodName } from "../methods/index.ts";
import type { PieceSpace } from "../methods/method.ts";

/** What is counted. Work on the same subject can be added up, whoever did it. */
export interface Subject {
  readonly n: number;
  /** "empty", or a code for the given queens and the open squares. */
  readonly board: string;
  readonly method: MethodName;
}

export function subjectOf(puzzle: Puzzle, method: MethodName): Subject {
  return { n: puzzle.n, board: encodePuzzle(puzzle), method };
}

export function puzzleIn({ n, board }: Subject): Puzzle {
  const puzzle = decodePuzzle(n, board);
  if (!puzzle) throw new Error(`n = ${n} has no board ${board}`);
  return puzzle;
}

/** Undefined unless this release can save work on the subject, which may come from anywhere. */
export function piecesIn({ n, board, method }: Subject): PieceSpace | undefined {
  if (!Object.hasOwn(METHODS, method) || n > METHODS[method].maxN) return undefined;
  const puzzle = decodePuzzle(n, board);
  return puzzle && METHODS[method].pieces?.(puzzle);
}
