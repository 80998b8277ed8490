// Solutions as text, one piece at a time.

import type { Solution } from "../board/board.ts";
import { checkOneOf } from "../checks.ts";

/** Stands for the board of size 0 in the text formats, where it would be a blank line. */
const NO_SQUARES = "-";

export const SOLUTION_FORMATS = ["grid", "columns", "fen", "leetcode", "json"] as const;
export type SolutionFormat = (typeof SOLUTION_FORMATS)[number];

type Writer = (solutions: Iterable<Solution>) => Generator<string>;

const WRITERS: Record<SolutionFormat, Writer> = {
  grid: asText((solution) => rowsOf(solution).join("\n"), "\n"),
  columns: asText((solution) => solution.join(" ")),
  fen: asText(fenOf),
  leetcode: asJson((solution) => JSON.stringify(rowsOf(solution))),
  json: asJson((solution) => `[${solution.join(",")}]`),
};

/** Yields a piece for each solution as it arrives. Joined, the pieces are the whole output. */
export function writeSolutions(
  solutions: Iterable<Solution>,
  format: SolutionFormat,
): Generator<string> {
  checkOneOf("format", format, SOLUTION_FORMATS);
  return WRITERS[format](solutions);
}

function asText(write: (solution: Solution) => string, separator = ""): Writer {
  return function* (solutions) {
    let before = "";
    for (const solution of solutions) {
      yield `${before}${write(solution) || NO_SQUARES}\n`;
      before = separator;
    }
  };
}

function asJson(write: (solution: Solution) => string): Writer {
  return function* (solutions) {
    let isFirst = true;
    for (const solution of solutions) {
      yield `${isFirst ? "[" : ","}\n  ${write(solution)}`;
      isFirst = false;
    }
    yield isFirst ? "[]\n" : "\n]\n";
  };
}

/** Each row, with `open` writing the runs of open squares on either side of its queen. */
function rowsOf(solution: Solution, open = (run: number) => ".".repeat(run)): string[] {
  return solution.map((column) => `${open(column)}Q${open(solution.length - 1 - column)}`);
}

function fenOf(solution: Solution): string {
  return rowsOf(solution, (run) => (run ? String(run) : "")).join("/");
}
