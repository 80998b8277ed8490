// Looks for one solution by local search. It keeps a placement that is at peace, and again and again
// gives a free line a queen: on a safe square if it soon finds one, else on one that pushes a single
// other queen off the board. Where many rows are open, that takes about three tries for each.

import { completed, type Remainder } from "../../board/remainder.ts";
import { Random } from "../../random.ts";
import { NONE, Placement, type Side } from "./placement.ts";
import { fullStride } from "./stride.ts";
import { Tries } from "./tries.ts";

/** Among so many free lines, one nearly always crosses at a safe square, if the board is open. */
const FREE_LINES_TRIED = 48;
/** Lines are drawn from the last so many free ones, which stay in the cache. Columns are shuffled. */
const LINES_IN_HAND = 256;
/** Now and then any open square is taken, which gets the search out of a corner. */
const SHARE_OF_WILD_MOVES = 0.02;
/** After so many, any open square is taken too. Two tight lines could else trade one for a minute. */
const MOST_PICKY_TRIES = 10_000;

export class LocalSearch {
  readonly #remainder: Remainder;
  readonly #placement: Placement;
  readonly #random: Random;
  readonly #tries: Tries;

  constructor(remainder: Remainder, seed: number, triesPerTurn: number) {
    this.#tries = new Tries(triesPerTurn);
    this.#remainder = remainder;
    this.#placement = new Placement(remainder);
    this.#random = new Random(seed);
    this.#placement.shuffle(1, this.#random);
  }

  /** Takes a turn. Returns a solution, or "none" if a line has no open square. */
  advance(): number[] | "none" | undefined {
    const placement = this.#placement;
    const { size } = placement;
    while (placement.free > 0) {
      if (this.#tries.endsTurn()) return undefined;
      const side = placement.free > LINES_IN_HAND ? 0 : this.#random.below(2);
      const line = this.#freeLine(side);
      if (!this.#placeSafely(line, 1 - side) && !this.#pushIn(line, 1 - side)) return "none";
    }
    return completed(this.#remainder, (row) => placement.crossing[row] - size);
  }

  #freeLine(side: Side): number {
    const { free } = this.#placement;
    return this.#placement.line(side, free - 1 - this.#random.below(Math.min(free, LINES_IN_HAND)));
  }

  #placeSafely(line: number, otherSide: Side): boolean {
    const placement = this.#placement;
    const { free } = placement;
    const first = this.#random.below(free);
    for (let tried = 0; tried < Math.min(free, FREE_LINES_TRIED); tried++) {
      const crossing =
        free > FREE_LINES_TRIED
          ? this.#freeLine(otherSide)
          : placement.line(otherSide, (first + tried) % free);
      this.#tries.spend();
      if (!placement.hasFreeDiagonals(line, crossing) || !this.#isOpen(line, crossing)) continue;
      placement.add(line, crossing);
      return true;
    }
    return false;
  }

  /** Returns whether the line has an open square. */
  #pushIn(line: number, otherSide: Side): boolean {
    const placement = this.#placement;
    const { size } = placement;
    const mostPushed = this.#random.share() < SHARE_OF_WILD_MOVES ? 3 : 1;
    const first = this.#random.below(size);
    // In a fixed order, an open square right behind another would almost never be the first.
    const stride = fullStride(1 + this.#random.below(size), size);
    let chosen = NONE;
    for (let tried = 0; tried < size; tried++) {
      const crossing = placement.line(otherSide, (first + tried * stride) % size);
      this.#tries.spend();
      if (!this.#isOpen(line, crossing)) continue;
      const isFew = this.#attackers(line, crossing).length <= mostPushed;
      if (isFew || chosen === NONE) chosen = crossing;
      if (isFew || tried > MOST_PICKY_TRIES) break;
    }
    if (chosen === NONE) return false;
    for (const attacker of this.#attackers(line, chosen)) placement.remove(attacker);
    placement.add(line, chosen);
    return true;
  }

  /** A line of each queen that attacks the square. No queen does so in two ways. */
  #attackers(line: number, crossing: number): number[] {
    const placement = this.#placement;
    return [
      placement.crossing[crossing],
      placement.onRising(line, crossing),
      placement.onFalling(line, crossing),
    ].filter((attacker) => attacker !== NONE);
  }

  #isOpen(line: number, crossing: number): boolean {
    return this.#remainder.isOpen(
      Math.min(line, crossing),
      this.#placement.columnOf(line, crossing),
    );
  }
}
