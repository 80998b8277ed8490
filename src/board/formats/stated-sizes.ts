// Sizes that titles state, such as "n = 6" or "6x6". Each must be that of the board below it.

import { checkSize, type Entry, failAt } from "./entry.ts";
import { sampleOf } from "./kinds.ts";
import { isData, isHeading, type Line } from "./lines.ts";
import { sizesIn } from "./titles.ts";

interface Stated {
  readonly line: number;
  readonly size: number;
}

export class StatedSizes {
  private readonly all: Stated[] = [];
  /** The size for the board that is still to come. */
  private pending: Stated | undefined;
  /** Some formats read the text twice. */
  private linesSeen = 0;

  get first(): number | undefined {
    return this.all[0]?.size;
  }

  /** Passes the lines on, and notes the sizes that they state. */
  *noting(lines: Iterable<Line>): Generator<Line> {
    for (const line of lines) {
      if (line.number >= this.linesSeen) {
        if (isData(line)) this.pending = undefined;
        else if (isHeading(line) && line.number > this.linesSeen) this.note(line);
        this.linesSeen = line.number;
      }
      yield line;
    }
  }

  /** Passes the entries on, and refuses one whose size is not the stated one. */
  *checking(entries: Iterable<Entry>): Generator<Entry> {
    let next = 0;
    let last: Entry | undefined;
    for (last of entries) {
      while (next < this.all.length && this.all[next].line <= last.line)
        check(this.all[next++], last);
      yield last;
    }
    if (last) for (const stated of this.all.slice(next)) check(stated, last);
  }

  private note({ number: line, text }: Line): void {
    for (const size of sizesIn(sampleOf(text))) {
      checkSize(line, size);
      if (!this.pending) {
        this.pending = { line, size };
        this.all.push(this.pending);
      } else if (size !== this.pending.size) {
        failAt(
          line,
          `the size is stated as ${size}, but as ${this.pending.size} on line ${this.pending.line}`,
        );
      }
    }
  }
}

function check(stated: Stated, { line, size }: Entry): void {
  if (stated.size === size) return;
  const board = `the board on line ${line} is ${size} x ${size}`;
  failAt(stated.line, `the size is stated as ${stated.size}, but ${board}`);
}
