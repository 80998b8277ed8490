// Places each queen that is forced, because her row or column has no other open square.
//
// Each line looks at its squares in a fixed order, and remembers the first two that are open. A closed
// square never opens again, so a line goes through its squares only once, however many queens come.

import type { Remainder } from "../../board/remainder.ts";
import type { Lines } from "./matching.ts";
import { fullStride } from "./stride.ts";
import type { Tries } from "./tries.ts";

const GOLDEN_SHARE = 0.618;

/** The lines are numbered through: first the open rows, then the open columns. */
export class Forcing {
  readonly #remainder: Remainder;
  readonly #tries: Tries;
  readonly #size: number;
  /** From one square of a line to the next. Closed squares come in stretches, which this jumps. */
  readonly #stride: number;
  /** For each line, how many strides lead to its first open square, and to its second. */
  readonly #first: Int32Array;
  readonly #second: Int32Array;
  /** By a forced queen: the lines, and the rising and then the falling diagonals. */
  readonly #isTaken: Uint8Array;
  readonly #isAttacked: Uint8Array;

  constructor(remainder: Remainder, tries: Tries) {
    const size = remainder.rows.length;
    this.#remainder = remainder;
    this.#tries = tries;
    this.#size = size;
    this.#stride = fullStride(Math.ceil(GOLDEN_SHARE * size), size);
    this.#first = new Int32Array(2 * size);
    this.#second = new Int32Array(2 * size);
    this.#isTaken = new Uint8Array(2 * size);
    this.#isAttacked = new Uint8Array(4 * remainder.n);
  }

  /** Returns false if that leaves a line with no open square. */
  *placeAll(): Generator<void, boolean> {
    const size = this.#size;
    const [first, second] = [this.#first, this.#second];
    for (let line = 0, linesLeft = 2 * size; linesLeft-- > 0; line = (line + 1) % (2 * size)) {
      if (this.#isTaken[line]) continue;
      if (!this.#isOpenAt(line, first[line]))
        first[line] = this.#nextOpen(line, Math.max(first[line] + 1, second[line]));
      if (first[line] === size) return false;
      second[line] = this.#nextOpen(line, Math.max(first[line] + 1, second[line]));
      if (second[line] === size) {
        this.#place(line, this.#crossingAt(line, first[line]));
        linesLeft = 2 * size;
      }
      while (this.#tries.endsTurn()) yield;
    }
    return true;
  }

  /** The lines without a queen. */
  left(): Lines {
    const [rows, columns] = [0, this.#size].map((start) => {
      const free = new Int32Array(this.#size);
      let count = 0;
      for (let index = 0; index < free.length; index++)
        if (!this.#isTaken[start + index]) free[count++] = index;
      return free.subarray(0, count);
    });
    return { rows, columns, isOpen: (i, j) => this.#isOpen(i, j) };
  }

  #nextOpen(line: number, strides: number): number {
    while (strides < this.#size && !this.#isOpenAt(line, strides)) strides++;
    return strides;
  }

  /** Among the lines of the other side. */
  #crossingAt(line: number, strides: number): number {
    return (line + strides * this.#stride) % this.#size;
  }

  #isOpenAt(line: number, strides: number): boolean {
    const crossing = this.#crossingAt(line, strides);
    return line < this.#size
      ? this.#isOpen(line, crossing)
      : this.#isOpen(crossing, line - this.#size);
  }

  #isOpen(i: number, j: number): boolean {
    const { n, rows, columns, isOpen } = this.#remainder;
    this.#tries.spend();
    const isTaken = this.#isTaken[i] | this.#isTaken[this.#size + j];
    const isAttacked =
      this.#isAttacked[rows[i] + columns[j]] | this.#isAttacked[3 * n + rows[i] - columns[j]];
    return !(isTaken | isAttacked) && isOpen(i, j);
  }

  #place(line: number, crossing: number): void {
    const { n, rows, columns } = this.#remainder;
    const [i, j] = line < this.#size ? [line, crossing] : [crossing, line - this.#size];
    this.#isTaken[i] = this.#isTaken[this.#size + j] = 1;
    this.#isAttacked[rows[i] + columns[j]] = this.#isAttacked[3 * n + rows[i] - columns[j]] = 1;
  }
}
