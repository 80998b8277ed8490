// Which cells are counted, and what each weighs. docs/boxes.md has the definitions, and saved work
// depends on every line of this folder.

import { bitCount, bitsOf, outsideIn, reverseBits } from "../../../bits.ts";
import { range } from "../../planning.ts";
import { type Box, mirrorOfOddRows, widthOf } from "./box.ts";

/** On an even board, by how many halves of the rows are in the class of the odd columns. */
const WEIGHTS = [4, 2, 4];
const WITH_TIED_COLUMNS = [2, 0, 1];

/** The cells in which the even color has so many queens. */
export class Layer {
  readonly n: number;
  readonly crowdedColor: number;
  /** How many more queens the crowded color has than the other. */
  readonly excess: number;
  /** For each class of odd halves: its first, and that one's reflection if it is another. */
  readonly leaders: number[][] = [];
  readonly #evens: readonly number[];
  readonly #odds: readonly number[];
  readonly #classes: Int16Array;

  constructor(n: number, queens: number) {
    const width = widthOf(n, 1);
    this.n = n;
    this.crowdedColor = 2 * queens < n ? 1 : 0;
    this.excess = Math.abs(2 * queens - n);
    // Neighbors in these orders agree in their central lines, which makes for large families.
    const isFalling = this.crowdedColor === 1;
    this.#evens = halvesOf(outsideIn(widthOf(n, 0)), widthOf(queens, 0), isFalling);
    this.#odds = halvesOf(outsideIn(width), widthOf(queens, 1), isFalling);
    this.#classes = new Int16Array(1 << width).fill(-1);
    for (const half of n % 2
      ? this.#odds
      : halvesOf(outsideIn(width).reverse(), queens / 2, true)) {
      if (this.#classes[half] >= 0) continue;
      const orbit = [...new Set([half, reverseBits(width, half)])];
      const complements = this.excess ? [] : orbit.map((image) => image ^ ((1 << width) - 1));
      for (const image of [...orbit, ...complements]) this.#classes[image] = this.leaders.length;
      this.leaders.push(orbit);
    }
  }

  /** The halves of the even rows, and of the even columns, that go with a class of odd columns. */
  evensOf(classAt: number): readonly number[] {
    return this.n % 2 ? this.#evens : this.#odds.filter((half) => this.#classes[half] >= classAt);
  }

  /** Likewise for the odd rows. On an even board, in two lists: without the last row, and with it. */
  oddRowsOf(classAt: number): number[][] {
    if (this.n % 2) return [this.leaders.slice(classAt).map(([half]) => half)];
    const lists: number[][] = [[], []];
    const isImage = new Uint8Array(this.#classes.length);
    for (const half of this.evensOf(classAt)) {
      if (!isImage[half]) lists[2 * half < isImage.length ? 0 : 1].push(half);
      isImage[mirrorOfOddRows(this.n, half)] = 1;
    }
    return lists;
  }

  /** The mirror images that are counted together with these odd rows. */
  imagesOf(classAt: number, oddRows: readonly number[]): number[] {
    const images = this.n % 2 ? [] : oddRows.map((half) => mirrorOfOddRows(this.n, half));
    return images.filter((image, at) => image !== oddRows[at] && this.#classes[image] >= classAt);
  }

  /** On an even board it is the color without the last row, whose cells the mirror image has too. */
  storedColorOf([oddRows]: readonly number[]): number {
    if (this.n % 2) return 1 - this.crowdedColor;
    return 2 * oddRows < this.#classes.length ? 0 : 1;
  }

  boxOf(classAt: number, evenRows: readonly number[], oddRows: readonly number[]): Box {
    const { n } = this;
    const width = widthOf(n, 1);
    const orbit = this.leaders[classAt];
    const ties = (half: number): number => (this.#classes[half] === classAt ? 1 : 0);
    const colorings = orbit.includes(orbit[0] ^ ((1 << width) - 1)) ? 1 : 2;
    const evens = this.evensOf(classAt);
    const [untied, tied] = [0, 1].map((tie) =>
      evens.filter((half) => (n % 2 ? 0 : ties(half)) === tie),
    );
    const box: Box = {
      n,
      storedColor: this.storedColorOf(oddRows),
      evenRows,
      oddRows,
      evenColumns: [...untied, ...tied],
      firstTiedColumns: untied.length,
      oddColumns: n % 2 ? [orbit[0]] : orbit,
      weightOf: (even, odd, hasTiedColumns) =>
        n % 2
          ? (2 - ties(odd)) * this.leaders[this.#classes[odd]].length * orbit.length
          : colorings * (hasTiedColumns ? WITH_TIED_COLUMNS : WEIGHTS)[ties(even) + ties(odd)],
    };
    const images = this.imagesOf(classAt, oddRows);
    if (images.length === 0) return box;
    const reflected = evenRows.map((half) => reverseBits(width, half));
    return { ...box, image: { ...box, evenRows: reflected, oddRows: images } };
  }
}

/** The halves of one size, in the order of the number that has bit i for `lines[i]`. */
function halvesOf(lines: readonly number[], size: number, isFalling: boolean): number[] {
  const halves = range(0, 1 << lines.length)
    .filter((rank) => bitCount(rank) === size)
    .map((rank) => bitsOf(rank).reduce((half, bit) => half | (1 << lines[bit]), 0));
  return isFalling ? halves.reverse() : halves;
}
