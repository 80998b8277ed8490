// Lists the placements of the sliced lattice, one list (a lane) for each column set, and filters
// them by the queens of a prefix. A placement is stored as its diagonals.

import { boardSize, diagonalsOf, safeColumns, withoutLowest } from "./lattice";
import { Scratch } from "./memory";
import { ColumnSets } from "./side";

export const PLACEMENT_BYTES = 8;
export const MAX_LANES = 128;
export const MAX_PREFIX = 8;

/** Copies the placements that avoid `diagonals`, `stride` bytes apart. Returns where they end. */
export function copyAvoiding(
  from: usize,
  end: usize,
  diagonals: u64,
  to: usize,
  stride: usize,
): usize {
  // No branch on the test, which cannot be predicted: a reject is overwritten by the next one.
  for (; from < end; from += PLACEMENT_BYTES) {
    const placement = load<u64>(from);
    store<u64>(to, placement);
    to += select<usize>(stride, 0, (placement & diagonals) === 0);
  }
  return to;
}

export class Lanes {
  count: i32 = 0;
  /** The diagonals that these placements were filtered by. */
  avoided: u64 = 0;
  private storage: Scratch = new Scratch();
  private offsets: StaticArray<usize> = new StaticArray<usize>(MAX_LANES + 1);
  private used: usize = 0;

  get placements(): i32 {
    return i32(this.used / PLACEMENT_BYTES);
  }

  /** Where a lane starts, and so where the one before it ends. */
  start(lane: i32): usize {
    return this.storage.start + this.offsets[min(lane, this.count)];
  }

  /** One lane for each of `count` column sets, taken `step` apart from `first` on. */
  list(rows: u32, columns: ColumnSets, first: i32, count: i32, step: i32): void {
    this.count = count;
    this.used = 0;
    for (let lane = 0; lane < count; lane++) {
      this.place(rows, columns.sets[first + lane * step], 0, columns.parity);
      this.offsets[lane + 1] = this.used;
    }
  }

  filter(source: Lanes, diagonals: u64): void {
    this.count = source.count;
    this.avoided = diagonals;
    this.storage.reserve(source.used + PLACEMENT_BYTES);
    const start = this.storage.start;
    let end = start;
    for (let lane = 0; lane < source.count; lane++) {
      end = copyAvoiding(
        source.start(lane),
        source.start(lane + 1),
        diagonals,
        end,
        PLACEMENT_BYTES,
      );
      this.offsets[lane + 1] = end - start;
    }
    this.used = end - start;
  }

  private place(rows: u32, columns: u32, diagonals: u64, parity: i32): void {
    if (!rows) {
      this.storage.reserve(this.used + PLACEMENT_BYTES, this.used);
      store<u64>(this.storage.start + this.used, diagonals);
      this.used += PLACEMENT_BYTES;
      return;
    }
    const row = ctz(rows);
    for (
      let safe = safeColumns(columns, diagonals, row, parity);
      safe;
      safe = withoutLowest(safe)
    ) {
      const column = ctz(safe);
      const taken = diagonals | diagonalsOf(row, column, parity);
      this.place(withoutLowest(rows), columns ^ (1 << column), taken, parity);
    }
  }
}

/** Level d holds the lanes that survive the first d queens of a prefix. */
export function newLevels(): StaticArray<Lanes> {
  const levels = new StaticArray<Lanes>(MAX_PREFIX + 1);
  for (let depth = 0; depth <= MAX_PREFIX; depth++) levels[depth] = new Lanes();
  return levels;
}
