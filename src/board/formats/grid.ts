// Text grids, perhaps with rank numbers and file letters around them.

import { type Entry, failAt, quote, type Request } from "./entry.ts";
import { isFileLetters, isTitle, type Line, withoutSpaces } from "./lines.ts";
import { addRow, entryOfRows, failNotSquare, type Row } from "./rows.ts";

interface Rank {
  readonly line: number;
  readonly row: number;
  readonly label: number;
}

/** A grid ends when it is square, so blank lines may stand inside it as well as after it. */
export function* readGrids(lines: Iterable<Line>, request: Request): Generator<Entry> {
  let grid: Grid | undefined;
  for (const line of lines) {
    if (isFileLetters(line.text)) continue;
    if (grid && !grid.isWhole() && !(isTitle(line.text) && !line.isUnderText)) {
      grid.add(line);
    } else if (isTitle(line.text)) {
      if (grid && !grid.isWhole()) grid.failNotSquare();
      // It could be a constraint in words, which must not be dropped.
      if (grid && request.wanted === "board") {
        failAt(line.number, `unexpected text below the grid: ${quote(line.text)}`);
      }
    } else {
      grid?.checkEndsBefore(line);
      if (grid) yield grid.entry(request);
      grid = new Grid(line);
    }
  }
  if (grid) yield grid.entry(request);
}

class Grid {
  private readonly top: Line;
  private readonly rows: Row[] = [];
  private readonly ranks: Rank[] = [];

  constructor(top: Line) {
    this.top = top;
    this.add(top);
  }

  add({ number: line, text }: Line): void {
    const left = /^\d{1,4}(?=\s*[^\d\s])/.exec(text)?.[0] ?? "";
    const right = /\d{1,4}$/.exec(text.slice(-4))?.[0] ?? "";
    const cells = withoutSpaces(text.slice(left.length, text.length - right.length));
    const row = this.rows.length;
    for (const label of [left, right]) {
      if (label) this.ranks.push({ line, row, label: Number(label) });
    }
    addRow(this.rows, line, cells || text);
  }

  isWhole(): boolean {
    return this.rows.length === this.rows[0].cells.length;
  }

  /** A row straight below a whole grid means a row too many, or too few before a blank line. */
  checkEndsBefore(next: Line): void {
    const { rows } = this;
    if (next.number > rows[rows.length - 1].line + 1) return;
    const gap = rows.findIndex(({ line }, row) => line !== this.top.number + row);
    if (gap > 0) this.failNotSquare(gap);
    this.add(next);
    const grid = `the grid that starts on line ${this.top.number}`;
    failAt(next.number, `one row too many: ${grid} is ${rows[0].cells.length} wide`);
  }

  failNotSquare(height = this.rows.length): never {
    const above = `; line ${this.top.number - 1} was not read as a row`;
    failNotSquare(this.rows.slice(0, height), this.top.isUnderText ? above : "");
  }

  entry(request: Request): Entry {
    if (!this.isWhole()) this.failNotSquare();
    const size = this.rows.length;
    for (const { line, row, label } of this.ranks) {
      if (label !== size - row) {
        failAt(line, `this row is rank ${size - row}, not ${label}: rank 1 is the bottom row`);
      }
    }
    return entryOfRows(this.top.number, this.rows, request);
  }
}
