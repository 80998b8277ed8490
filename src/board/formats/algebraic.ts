// Queens by the names of their squares, such as "a1, e2, h3". The format does not state the size.

import { MAX_BOARD_SIZE } from "../board.ts";
import { parseSquare } from "../square.ts";
import { atLine, type Entry, entryOf, failAt, type Request } from "./entry.ts";
import type { Line } from "./lines.ts";
import { CROWD, SquareSet } from "./square-lists.ts";

type Group = Iterable<Line>;

/** Calls `lines` twice if the size must be found first. */
export function* readAlgebraic(
  lines: () => Iterable<Line>,
  firstLine: number,
  request: Request,
): Generator<Entry> {
  // A board may run over several lines, but a list has a solution on each.
  function* groups(): Generator<[line: number, group: Group]> {
    if (request.wanted === "board") yield [firstLine, lines()];
    else for (const line of lines()) yield [line.number, [line]];
  }
  const size =
    request.size ??
    sizeShownBy(groups()) ??
    failAt(firstLine, "these squares are not a whole solution, so give the board's size as well");
  for (const [line, group] of groups()) {
    const queens = new SquareSet(size);
    forEachSquare(group, size, (row, column) => queens.add(row, column));
    yield entryOf(line, size, { queens: queens.squares });
  }
}

/** The smallest board that holds every square, if some entry has a queen for each of its rows. */
function sizeShownBy(groups: Iterable<[number, Group]>): number | undefined {
  let size = 0;
  let mostQueens = 0;
  for (const [, group] of groups) {
    const queens = new Set<number>();
    forEachSquare(group, MAX_BOARD_SIZE, (row, column) => {
      size = Math.max(size, MAX_BOARD_SIZE - row, column + 1);
      queens.add(row * MAX_BOARD_SIZE + column);
    });
    mostQueens = Math.max(mostQueens, queens.size);
  }
  return mostQueens >= size ? size : undefined;
}

function forEachSquare(
  group: Group,
  size: number,
  action: (row: number, column: number) => void,
): void {
  let named = 0;
  for (const { number, text } of group) {
    const names = text.split(/[\s,;]+/, CROWD + 2).filter(Boolean);
    named += names.length;
    if (named > CROWD) failAt(number, `more than ${CROWD} squares are named`);
    for (const name of names) action(...atLine(number, () => parseSquare(name, size)));
  }
}
