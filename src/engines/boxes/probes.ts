import type { SpotChecks } from "../spot-checks.ts";
import { type Kernel, wordsAt } from "./bridge.ts";
import { cellOf, type Side } from "./sides.ts";

/** Adds up one random cell of each member, for the spot checks. */
export class Probes {
  readonly #kernel: Kernel;
  readonly #side: Side;
  readonly #cells: { member: number; lane: number; term: number; count: number }[];

  constructor(kernel: Kernel, side: Side) {
    const { members, lanes, terms } = side;
    this.#kernel = kernel;
    this.#side = side;
    this.#cells = members.map((_, member) => ({
      member,
      lane: anyOf(lanes),
      term: anyOf(terms),
      count: 0,
    }));
  }

  add(member: number, lane: number, line: number): void {
    const cell = this.#cells[member];
    if (cell.lane === lane) cell.count += wordsAt(this.#kernel, line + 2 * cell.term, 1)[0];
  }

  /** At least one, and more while there is time. */
  check(checks: SpotChecks): void {
    const side = this.#side;
    do {
      const [{ member, lane, term, count }] = this.#cells.splice(anyOf(this.#cells), 1);
      checks.check(side.color, ...cellOf(side, member, lane, term), count);
    } while (this.#cells.length > 0 && checks.isDue);
  }
}

function anyOf({ length }: readonly unknown[]): number {
  return Math.floor(Math.random() * length);
}
