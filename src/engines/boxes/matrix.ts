// Holds the cells of a box's stored color, and sums their products with the other color's.

import { countCell } from "../pieces/plain.ts";
import { type Kernel, wordsAt } from "./bridge.ts";
import type { CoverOf } from "./families.ts";
import { factorLength, Join } from "./join.ts";
import { cellOf, type Side } from "./sides.ts";
import type { Tuning } from "./tuning.ts";

/** A sum up to this, and a weighted factor's sum of under 2⁴⁹, add up exactly as numbers. */
const MOST_EXACT = 2 ** 52;

export class Matrix {
  readonly #kernel: Kernel;
  readonly #side: Side;
  readonly #tuning: Tuning;
  readonly #firstTied: number;
  readonly #factorBytes: number;
  readonly #bytes: number;
  readonly #start: number;
  /** The factors in which a cell stopped at the limit. */
  readonly #overflowed = new Set<number>();
  #sum = 0n;
  #smallSum = 0;

  /** The terms from `firstTied` on have a weight of their own. */
  constructor(kernel: Kernel, side: Side, tuning: Tuning, firstTied: number) {
    this.#kernel = kernel;
    this.#side = side;
    this.#tuning = tuning;
    this.#firstTied = firstTied;
    this.#factorBytes = 2 * factorLength(side);
    this.#bytes = side.members.length * side.lanes.length * this.#factorBytes;
    this.#start = this.#freeAllElse();
    wordsAt(kernel, this.#start, this.#bytes / 2).fill(0);
  }

  /** Takes the place of the kernel's last join. */
  join(side: Side, coverOf?: CoverOf): Join {
    this.#freeAllElse();
    return new Join(this.#kernel, side, this.#tuning, coverOf);
  }

  /** The matrix comes first in the kernel's memory, and so outlasts this. Returns its address. */
  #freeAllElse(): number {
    this.#kernel.freeAll();
    return this.#kernel.allocate(this.#bytes);
  }

  store(member: number, lane: number, factor: number): void {
    const to = this.#factorOf(member, lane);
    if (this.#kernel.addFactor(factor, to, this.#tuning.cellLimit)) this.#overflowed.add(to);
  }

  cells(member: number, lane: number): Uint16Array {
    return wordsAt(this.#kernel, this.#factorOf(member, lane), this.#side.terms.length);
  }

  /** Adds to `sum` the weighted product of a stored factor and the other color's `factor`. */
  multiply(member: number, lane: number, factor: number, weight: number, ifTied: number): void {
    const stored = this.#factorOf(member, lane);
    const { n, color, terms } = this.#side;
    this.#smallSum += weight * this.#kernel.multiply(factor, stored, 0, this.#firstTied);
    this.#smallSum += ifTied * this.#kernel.multiply(factor, stored, this.#firstTied, terms.length);
    if (this.#smallSum > MOST_EXACT) [this.#sum, this.#smallSum] = [this.sum, 0];
    if (!this.#overflowed.has(stored)) return;

    const others = wordsAt(this.#kernel, factor, terms.length);
    this.cells(member, lane).forEach((cell, term) => {
      if (cell < this.#tuning.cellLimit || !others[term]) return;
      const lost = countCell(n, color, ...cellOf(this.#side, member, lane, term)) - cell;
      this.#sum += BigInt(lost) * BigInt(others[term] * (term < this.#firstTied ? weight : ifTied));
    });
  }

  get sum(): bigint {
    return this.#sum + BigInt(this.#smallSum);
  }

  #factorOf(member: number, lane: number): number {
    return this.#start + (lane * this.#side.members.length + member) * this.#factorBytes;
  }
}
