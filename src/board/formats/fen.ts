// FEN with queens as the only pieces: ranks from the top, with a number for each run of open squares.

import { MAX_BOARD_SIZE } from "../board.ts";
import type { Square } from "../square.ts";
import { checkSize, type Entry, entryOf, failAt, quote } from "./entry.ts";
import type { Line } from "./lines.ts";
import { addQueen } from "./square-lists.ts";

/** The side to move, castling, en passant and two counters. Many programs stop early. */
const OTHER_FIELDS = /^(?:[wb](?: (?:-|[kq]{1,4})(?: (?:-|[a-z]+\d+)(?: \d+){0,2})?)?)?$/i;
const FIELDS = 6;

export function* readFens(lines: Iterable<Line>): Generator<Entry> {
  for (const { number: line, text } of lines) {
    const [placement, ...others] = text.split(/\s+/, FIELDS + 1);
    const fields = others.join(" ");
    if (!OTHER_FIELDS.test(fields)) {
      failAt(line, `expected FEN's other fields, such as "w - - 0 1", got ${quote(fields)}`);
    }
    const ranks = placement.split("/", MAX_BOARD_SIZE + 1);
    const size = ranks.length;
    checkSize(line, size);
    const queens: Square[] = [];
    ranks.forEach((rank, row) => {
      const width = readRank(line, rank, (column) => addQueen(queens, row, column));
      if (width !== size) {
        const shape = `has ${width} squares, but there are ${size} ranks`;
        failAt(line, `rank ${size - row} of the FEN, ${quote(rank)}, ${shape}`);
      }
    });
    yield entryOf(line, size, { queens });
  }
}

/** Returns the rank's width. */
function readRank(line: number, rank: string, onQueen: (column: number) => void): number {
  let width = 0;
  let run = 0;
  for (const character of rank) {
    if (character === "Q" || character === "q") {
      onQueen(width + run);
      width += run + 1;
      run = 0;
    } else if (character >= (run ? "0" : "1") && character <= "9") {
      run = 10 * run + Number(character);
    } else {
      failAt(line, `unknown character ${quote(character)} in a FEN, which has Q, numbers and /`);
    }
    checkSize(line, width + run);
  }
  return width + run;
}
