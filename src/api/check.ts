import { type FullBoard, fullBoard, MAX_OPEN_ROWS, type Solution } from "../board/board.ts";
import { type CheckReport, checkSolutions } from "../board/check.ts";
import { puzzleOf } from "../board/puzzle.ts";
import { checkWholeNumber } from "../checks.ts";
import { searchSolutions } from "../engines/search/solutions.ts";
import { readSolutions } from "../formats/read-solutions.ts";
import type { CheckOptions } from "./options.ts";

export function runCheck(answers: string | Iterable<unknown>, options: CheckOptions): CheckReport {
  const board = options.board === undefined ? undefined : fullBoard(options.board);
  const isList = typeof answers === "object" && answers && Symbol.iterator in answers;
  const read = readSolutions(
    isList ? asText(answers) : (answers as string),
    board?.size,
    options.format,
  );
  return checkSolutions(read, { board, complete: options.complete, every });
}

function every(board: FullBoard): Iterable<Solution> {
  const openRows = Math.max(0, board.size - board.queens.length);
  const name = "the open rows of a board whose list should be complete";
  checkWholeNumber(name, openRows, 0, MAX_OPEN_ROWS);
  return searchSolutions(puzzleOf(board));
}

/** As JSON with an item on each line, so that a line in the report is a place in the array. */
function asText(items: Iterable<unknown>): string {
  function plain(_: string, value: unknown): unknown {
    if (typeof value === "bigint") return Number(value);
    return ArrayBuffer.isView(value) ? [...(value as Uint8Array)] : value;
  }
  return `[${Array.from(items, (item) => JSON.stringify(item, plain) ?? "null").join(",\n")}]`;
}
