// Text grids, perhaps with rank numbers and file letters around them.

import { type Entry, failAt, type Request } from "./entry.ts";
import { couldBeRow } from "./kinds.ts";
import { failBelow, isHeading, type Line } from "./lines.ts";
import { addRow, entryOfRows, failNotSquare, type Row, withoutSpaces } from "./rows.ts";

interface Rank {
  readonly line: number;
  readonly row: number;
  readonly label: number;
}

/**
 * A grid ends when it is square, so blank lines may stand inside it as well as after it. A rule as
 * wide as `firstRow` is always taken for a row, so that the grid's shape shows if it is not one.
 */
export function* readGrids(
  lines: Iterable<Line>,
  firstRow: Line,
  request: Request,
): Generator<Entry> {
  const width = splitRow(firstRow.text).cells.length;
  let grid: Grid | undefined;
  let title: Line | undefined;
  for (const line of lines) {
    if (line.kind === "letters") continue;
    if (grid && !grid.isWhole()) {
      if (isHeading(line) && (!line.isUnderText || grid.startsWithRule())) grid.failNotSquare();
      grid.add(line);
    } else if (isHeading(line)) {
      if (grid && request.wanted === "board") failBelow(line, "grid");
      title = line;
    } else if (line.kind !== "rule" || (couldBeRow(line.text) && line.text.length === width)) {
      if (grid?.touches(line)) grid.failTooHigh(line);
      if (grid) yield grid.entry(request);
      grid = new Grid(line, title);
    }
  }
  if (grid) yield grid.entry(request);
}

/** Parts a row from the rank numbers on either side of it. */
function splitRow(text: string): { left: string; cells: string; right: string } {
  const left = /^\d{1,4}(?=\s*[^\d\s])/.exec(text)?.[0] ?? "";
  const right = /\d{1,4}$/.exec(text.slice(-4))?.[0] ?? "";
  const cells = withoutSpaces(text.slice(left.length, text.length - right.length));
  return { left, cells: cells || text, right };
}

class Grid {
  private readonly top: Line;
  private readonly title: Line | undefined;
  private readonly rows: Row[] = [];
  private readonly ranks: Rank[] = [];

  constructor(top: Line, title: Line | undefined) {
    this.top = top;
    this.title = title;
    this.add(top);
  }

  add({ number: line, text }: Line): void {
    const { left, cells, right } = splitRow(text);
    const row = this.rows.length;
    for (const label of [left, right]) {
      if (label) this.ranks.push({ line, row, label: Number(label) });
    }
    addRow(this.rows, line, cells);
  }

  isWhole(): boolean {
    return this.rows.length === this.rows[0].cells.length;
  }

  startsWithRule(): boolean {
    return this.top.kind === "rule";
  }

  touches({ number }: Line): boolean {
    return number === this.rows[this.rows.length - 1].line + 1;
  }

  failTooHigh(next: Line): never {
    // A blank line inside is more likely the end of a grid with too few rows.
    const gap = this.rows.findIndex(({ line }, row) => line !== this.top.number + row);
    if (gap > 0) this.failNotSquare(gap);
    // A stray character or another width is the better explanation.
    this.add(next);
    const grid = `the grid that starts on line ${this.top.number} is ${this.rows[0].cells.length} wide`;
    failAt(next.number, `one row too many: ${grid}${ruleAdvice(this.top) || ruleAdvice(next)}`);
  }

  failNotSquare(height = this.rows.length): never {
    const above = this.top.isUnderText ? `; line ${this.top.number - 1} was not read as a row` : "";
    failNotSquare(this.rows.slice(0, height), ruleAdvice(this.top) || above);
  }

  /** Whether the top row fits the title just above it, and is unlike the other rows. */
  private startsWithUnderline(): boolean {
    const { top, title, rows } = this;
    if (!this.startsWithRule() || title?.number !== top.number - 1) return false;
    const isUnlike = rows.slice(1).every(({ cells }) => !cells.includes(top.text[0]));
    return isUnlike && title.text.length === top.text.length;
  }

  entry(request: Request): Entry {
    if (!this.isWhole()) this.failNotSquare();
    if (this.startsWithUnderline()) {
      failAt(
        this.top.number,
        "this could be the title's underline or the top row; put a blank line above a row",
      );
    }
    const size = this.rows.length;
    for (const { line, row, label } of this.ranks) {
      if (label !== size - row) {
        failAt(line, `this row is rank ${size - row}, not ${label}: rank 1 is the bottom row`);
      }
    }
    return entryOfRows(this.top.number, this.rows, request);
  }
}

function ruleAdvice({ kind, number }: Line): string {
  return kind === "rule"
    ? `; line ${number} was read as a row, so if it is a rule, change its length`
    : "";
}
