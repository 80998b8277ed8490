// Lists a lattice's placements. A placement is stored as its diagonals.
//
// Each queen has a line of her own, and chooses one of the lines that cross it. The list for a set of
// k crossing lines extends the lists for each k − 1 of them by the k-th queen. Those are shared by
// many sets and kept, which is several times as fast as a search.

import { lowest, Scratch, withoutLowest } from "./memory";

/** The most rows or columns that a lattice has. */
export const MAX_LINES = 15;
export const PLACEMENT_BYTES = 8;

/**
 * A list is filtered without a branch, which could not be predicted: every placement is written,
 * and the next one overwrites it unless it avoids `diagonals`. V8 would make a branch of `select`.
 */
export function advanceIfSafe(placement: u64, diagonals: u64, stride: usize): usize {
  return usize((placement & diagonals) === 0) * stride;
}

/**
 * Adds a queen on `diagonals` to each placement that she does not attack, and writes the results
 * `stride` bytes apart. Returns where they end.
 */
export function extend(from: usize, end: usize, diagonals: u64, to: usize, stride: usize): usize {
  for (; from < end; from += PLACEMENT_BYTES) {
    const placement = load<u64>(from);
    store<u64>(to, placement | diagonals);
    to += advanceIfSafe(placement, diagonals, stride);
  }
  return to;
}

export class Placements {
  /** For each queen, the crossing lines that are open to her, and their squares' diagonals. */
  private choices: StaticArray<u32> = new StaticArray<u32>(MAX_LINES);
  private squares: StaticArray<u64> = new StaticArray<u64>(MAX_LINES * MAX_LINES);
  private kept: Scratch = new Scratch();
  private keptBytes: usize = 0;
  /** Where the list for each set lies in `kept`. An end of 0 means not yet listed. */
  private starts: StaticArray<usize>;
  private ends: StaticArray<usize>;

  constructor(
    crossingLines: i32,
    private mostBytes: usize,
  ) {
    this.starts = new StaticArray<usize>(1 << crossingLines);
    this.ends = new StaticArray<usize>(1 << crossingLines);
  }

  /** Begins a lattice that has no open square yet. */
  clear(): void {
    this.choices.fill(0);
    this.forget();
  }

  open(queen: i32, line: i32, diagonals: u64): void {
    this.choices[queen] |= 1 << line;
    this.squares[queen * MAX_LINES + line] = diagonals;
  }

  /** Call before `write`. Returns the most placements that it can write, rejects included. */
  prepare(lines: u32): usize {
    if (this.keptBytes > this.mostBytes) this.forget();
    return this.listSubsets(lines);
  }

  /** Writes the placements on `lines`, with `tag` set, `stride` apart. Returns the end. */
  write(lines: u32, to: usize, stride: usize, tag: u64): usize {
    if (!lines) {
      store<u64>(to, tag);
      return to + stride;
    }
    const last = popcnt(lines) - 1;
    const kept = this.kept.start;
    for (let rest = lines & this.choices[last]; rest; rest = withoutLowest(rest)) {
      const line = lowest(rest);
      const others = lines ^ (1 << line);
      const queen = this.squares[last * MAX_LINES + line] | tag;
      to = extend(kept + this.starts[others], kept + this.ends[others], queen, to, stride);
    }
    return to;
  }

  private forget(): void {
    this.ends.fill(0);
    this.keptBytes = PLACEMENT_BYTES;
  }

  private listSubsets(lines: u32): usize {
    if (!lines) return 1;
    let bytes: usize = PLACEMENT_BYTES;
    for (let rest = lines & this.choices[popcnt(lines) - 1]; rest; rest = withoutLowest(rest)) {
      const others = lines ^ (1 << lowest(rest));
      if (!this.ends[others]) this.keep(others);
      bytes += this.ends[others] - this.starts[others];
    }
    return bytes / PLACEMENT_BYTES;
  }

  private keep(lines: u32): void {
    const most = this.listSubsets(lines);
    const start = this.keptBytes;
    this.kept.reserve(start + most * PLACEMENT_BYTES, start);
    this.keptBytes =
      this.write(lines, this.kept.start + start, PLACEMENT_BYTES, 0) - this.kept.start;
    this.starts[lines] = start;
    this.ends[lines] = this.keptBytes;
  }
}
