// Recounts one row set: tabulates the even color by column set, then walks the odd color and looks
// each placement up. It is written from the definitions in docs/split.md.

import { bitsOf } from "../../../bits.ts";
import { forEachPlacement, ofParity, type Squares } from "../../pieces/plain.ts";

/** w(R) · Σ λ(C) · Even(R, C) · Odd(~R, ~C). */
export function recountRowSet(n: number, rows: number, open?: Squares): bigint {
  const all = 2 ** n - 1;
  const evens = halves(n, 0, rows);
  const odds = halves(n, 1, rows);
  const cellOf = (columns: number): number =>
    evens.indexOf[evens.packed(columns)] * odds.sets.length + odds.indexOf[odds.packed(columns)];

  const table = new Uint32Array(evens.sets.length * odds.sets.length);
  forEachPlacement(n, 0, rows, open, (columns) => {
    // Doubled below, it must still fit.
    if (++table[cellOf(columns)] === 2 ** 31) throw new Error("the audit's table overflowed");
  });

  const own = invariant(n, rows);
  for (const even of evens.sets) {
    for (const odd of odds.sets) {
      const cell = cellOf(even | odd);
      if (table[cell] && !open) table[cell] *= 1 + compare(invariant(n, even | odd), own);
    }
  }

  let sum = 0n;
  let small = 0;
  forEachPlacement(n, 1, rows ^ all, open, (columns) => {
    small += table[cellOf(columns ^ all)];
    if (small < 2 ** 52) return;
    sum += BigInt(small);
    small = 0;
  });
  return (sum + BigInt(small)) * BigInt(open ? 1 : orbitOf(n, rows).size);
}

/** On an empty board. */
export function orbitOf(n: number, rows: number): Set<number> {
  const mirrors = [rows, reversed(n, rows)];
  return new Set(n % 2 ? mirrors : mirrors.flatMap((set) => [set, set ^ (2 ** n - 1)]));
}

interface Halves {
  /** The sets of columns of one parity that have as many as the row set has rows of it. */
  readonly sets: number[];
  readonly indexOf: Int32Array;
  packed(columns: number): number;
}

function halves(n: number, parity: number, rows: number): Halves {
  const lines = ofParity(n, parity);
  const size = bitsOf(rows & lines).length;
  // Folds bits 0, 2, ..., 28 into 16 bits, with the upper ones in the gaps of the lower.
  const packed = (columns: number): number => {
    const spaced = (columns & lines) >> parity;
    return (spaced | (spaced >> 15)) & 0xffff;
  };
  const sets: number[] = [];
  const indexOf = new Int32Array(1 << 16);
  for (let set = lines; ; set = (set - 1) & lines) {
    if (bitsOf(set).length === size) indexOf[packed(set)] = sets.push(set) - 1;
    if (set === 0) return { sets, indexOf, packed };
  }
}

/** I(S), as its high and its low n bits. */
type Invariant = readonly [number, number];

function invariant(n: number, lines: number): Invariant {
  const [even, odd] = [ofParity(n, 0), ofParity(n, 1)];
  if (n % 2) {
    const mirrored = reversed(n, lines);
    const keys: Invariant[] = [
      [lines & odd, lines & even],
      [mirrored & odd, mirrored & even],
    ];
    return compare(keys[0], keys[1]) < 0 ? keys[0] : keys[1];
  }
  const h = (set: number): number => Math.min(set, set ^ odd);
  const [u, v] = [h(lines & odd), h(reversed(n, lines & even))];
  return [Math.min(u, v), Math.max(u, v)];
}

function compare(a: Invariant, b: Invariant): number {
  return Math.sign(a[0] - b[0] || a[1] - b[1]);
}

function reversed(n: number, lines: number): number {
  let result = 0;
  for (let line = 0; line < n; line++) result |= ((lines >> line) & 1) << (n - 1 - line);
  return result;
}
