// Solutions as text, one piece at a time.

import { MAX_GRID_SIZE, type Solution } from "../board/board.ts";
import { checkOneOf } from "../checks.ts";
import { InvalidInputError } from "../errors.ts";

export const SOLUTION_FORMATS = ["grid", "columns", "fen", "leetcode", "json"] as const;
export type SolutionFormat = (typeof SOLUTION_FORMATS)[number];

const WRITERS: Record<SolutionFormat, (solution: Solution) => string> = {
  grid: (solution) => drawnRows(solution).join("\n"),
  columns: (solution) => solution.join(" "),
  fen: (solution) => rowsOf(solution, (run) => (run ? String(run) : "")).join("/"),
  leetcode: (solution) => JSON.stringify(drawnRows(solution)),
  json: (solution) => `[${solution.join(",")}]`,
};

/** Yields a piece for each solution as it arrives. Joined, the pieces are the whole output. */
export function writeSolutions(
  solutions: Iterable<Solution>,
  format: SolutionFormat,
): Generator<string> {
  checkOneOf("format", format, SOLUTION_FORMATS);
  return piecesOf(solutions, format);
}

function* piecesOf(solutions: Iterable<Solution>, format: SolutionFormat): Generator<string> {
  const isJson = format === "leetcode" || format === "json";
  let isFirst = true;
  for (const solution of solutions) {
    checkFormatFits(format, solution.length);
    const text = WRITERS[format](solution);
    if (isJson) yield `${isFirst ? "[" : ","}\n  ${text}`;
    // The board of size 0 would be a blank line.
    else yield `${format === "grid" && !isFirst ? "\n" : ""}${text || "-"}\n`;
    isFirst = false;
  }
  if (isJson) yield isFirst ? "[]\n" : "\n]\n";
}

export function checkFormatFits(format: SolutionFormat, size: number): void {
  if (!(size > MAX_GRID_SIZE && (format === "grid" || format === "leetcode"))) return;
  const cause = `${format} draws every square, and so stops at n = ${MAX_GRID_SIZE}`;
  throw new InvalidInputError(`${cause}; use columns, json or fen`);
}

/** Each row, with `open` writing the runs of open squares on either side of its queen. */
function rowsOf(solution: Solution, open: (run: number) => string): string[] {
  return solution.map((column) => `${open(column)}Q${open(solution.length - 1 - column)}`);
}

const drawnRows = (solution: Solution): string[] => rowsOf(solution, (run) => ".".repeat(run));
