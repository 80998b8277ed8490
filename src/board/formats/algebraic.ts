// Queens by the names of their squares, such as "a1, e2, h3". The format does not state the size.

import { MAX_BOARD_SIZE } from "../board.ts";
import { parseSquare } from "../square.ts";
import { atLine, type Entry, entryOf, failAt, quote, type Request } from "./entry.ts";
import type { Line } from "./lines.ts";
import { CROWD, SquareSet } from "./square-lists.ts";

type Group = Iterable<Line>;

/** Under such a title, the squares may well not be queens. */
const NOT_QUEENS = /\b(?:block|forbid|exclu|ban(?:s|ned)\b)/i;

/** Calls `lines` twice if the size must be found first. */
export function* readAlgebraic(
  lines: () => Iterable<Line>,
  firstLine: number,
  titles: readonly Line[],
  request: Request,
): Generator<Entry> {
  const isBoard = request.wanted === "board";
  const title = isBoard && titles.find(({ text }) => NOT_QUEENS.test(text));
  if (title) {
    failAt(
      title.number,
      `names of squares are read as queens, but ${quote(title.text)} suggests otherwise; use a grid`,
    );
  }
  const groups = (size: number): Iterable<[number, Group]> =>
    isBoard ? [[firstLine, lines()]] : solutionsOf(lines(), size);
  const size =
    request.size ??
    sizeShownBy(groups(MAX_BOARD_SIZE)) ??
    request.defaultSize ??
    failAt(firstLine, "these squares are not a whole solution, so give the board's size as well");
  for (const [line, group] of groups(size)) {
    const queens = new SquareSet(size);
    forEachSquare(group, size, (row, column) => queens.add(row, column));
    yield entryOf(line, size, { queens: queens.squares });
  }
}

/** A solution is a line of squares, or a run of lines with one square each. */
function* solutionsOf(lines: Iterable<Line>, size: number): Generator<[number, Group]> {
  let run: Line[] = [];
  for (const line of lines) {
    const isSingle = /^\w+[\s,;]*$/.test(line.text);
    if (run.length > 0 && (!isSingle || run.length >= size || isGapBefore(line, run))) {
      yield [run[0].number, run];
      run = [];
    }
    if (isSingle) run.push(line);
    else yield [line.number, [line]];
  }
  if (run.length > 0) yield [run[0].number, run];
}

/** A gap is wider than the run's own spacing, which may be double. */
function isGapBefore({ number }: Line, run: readonly Line[]): boolean {
  return run.length > 1 && number - run[run.length - 1].number > run[1].number - run[0].number;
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
