// Level k has a bucket for each set of k walked columns, with the elements on those columns. The
// levels lie one after the other in the pool, each followed by its marks for the rows that come next.
// Gathering by those marks makes a count 15 to 20% quicker than testing each element.

import { allocate, lowest, partsOf, VECTOR_BYTES, withoutLowest } from "../../kernel/memory";
import { MAX_LINES, PLACEMENT_BYTES } from "../../kernel/placements";
import { ENTRY_BYTES, MAX_TILES, sliceList, TILE_BYTES } from "../../kernel/slicing";
import { boardSize, color, diagonalsOf, firstSets, nextSets } from "./color";
import { placementAt } from "./lanes";
import { DIAGONALS, FILLED, markRow } from "./marks";

/** An element has its strand above the diagonals of the largest board. */
export const STRAND_SHIFT = 60;
const BLOCK_BYTES = MAX_TILES * TILE_BYTES;

class Level {
  start: usize = 0;
  nextRows: u32 = 0;
  /** For each next row and each column, a bit for each element. */
  marks: usize = 0;
  columnBytes: usize = 0;
}

let levels: StaticArray<Level> = [];
let poolEnd: usize = 0;
/** By set. */
let bucketStarts: StaticArray<usize> = [];
let bucketEnds: StaticArray<usize> = [];

export function beginLevels(poolBytes: usize): void {
  levels = new StaticArray<Level>(MAX_LINES);
  for (let size = 0; size < MAX_LINES; size++) levels[size] = new Level();
  bucketStarts = new StaticArray<usize>(nextSets.length);
  bucketEnds = new StaticArray<usize>(nextSets.length);
  // Marking and gathering go a little too far.
  levels[0].start = allocate(poolBytes + BLOCK_BYTES);
  poolEnd = levels[0].start + poolBytes;
}

/**
 * Makes level 0 of some strands, each given by its first placement, its step and its length. They
 * take turns, which makes dealing quicker. Like `addLevel`, it returns false if the pool is too small.
 */
export function setStrands(strands: usize, count: i32, longest: i32, nextRows: u32): bool {
  let end = levels[0].start;
  if (end + count * longest * PLACEMENT_BYTES > poolEnd) return false;
  for (let index = 0; index < longest; index++) {
    for (let strand = 0, at = strands; strand < count; strand++, at += 12) {
      if (index >= load<i32>(at, 8)) continue;
      const placement = placementAt(load<i32>(at) + index * load<i32>(at, 4));
      store<u64>(end, placement | (u64(strand) << STRAND_SHIFT));
      end += PLACEMENT_BYTES;
    }
  }
  bucketStarts[0] = levels[0].start;
  bucketEnds[0] = end;
  return markLevel(0, end, nextRows);
}

/** Makes the next level, with a queen in `row`. */
export function addLevel(size: i32, row: i32, nextRows: u32): bool {
  let end = startOfLevel(size);
  for (let set = firstSets[size]; set >= 0; set = nextSets[set]) {
    bucketStarts[set] = end;
    end = gather(set, row, end);
    if (!end) return false;
    bucketEnds[set] = end;
  }
  return markLevel(size, end, nextRows);
}

export function startOfLevel(size: i32): usize {
  return levels[size].start;
}

function markLevel(size: i32, end: usize, nextRows: u32): bool {
  const level = levels[size];
  const blocks = partsOf(i32(end - level.start), BLOCK_BYTES);
  const columns = nextSets.length - 1;
  const columnBytes = blocks * ENTRY_BYTES;
  level.nextRows = nextRows;
  level.marks = (end + ENTRY_BYTES) & -ENTRY_BYTES;
  level.columnBytes = columnBytes;
  levels[size + 1].start = marksOf(level, MAX_LINES);
  if (levels[size + 1].start > poolEnd) return false;
  memory.fill(FILLED, 0xff, ENTRY_BYTES);
  for (let block = 0, from = level.start; block < blocks; block++) {
    for (let tile = 0; tile < MAX_TILES; tile++, from += TILE_BYTES)
      sliceList(from, 2 * boardSize, DIAGONALS + tile * VECTOR_BYTES);
    for (let rows = nextRows; rows; rows = withoutLowest(rows)) {
      const to = marksOf(level, lowest(rows)) + block * ENTRY_BYTES;
      inline.always(markRow(MAX_TILES, lowest(rows), columns, to, columnBytes));
    }
  }
  return true;
}

function marksOf(level: Level, row: i32): usize {
  const rowsBefore = popcnt(level.nextRows & ((1 << row) - 1));
  return level.marks + level.columnBytes * lowest(nextSets.length) * rowsBefore;
}

/**
 * Lists the bucket of a set: for each of its columns, the elements of the bucket without it that
 * leave its square in `row` free. Returns the end, or 0 if the pool is too small.
 */
export function gather(set: u32, row: i32, to: usize): usize {
  if (!set) return bucketEnds[0];
  const level = levels[popcnt(set) - 1];
  const marksOfRow = marksOf(level, row);
  for (let rest = set; rest; rest = withoutLowest(rest)) {
    const column = lowest(rest);
    const parent = set ^ (1 << column);
    const from = bucketStarts[parent];
    if (to + bucketEnds[parent] - from > poolEnd) return 0;
    const first = i32(from - level.start) / PLACEMENT_BYTES;
    const marks = marksOfRow + level.columnBytes * column + (first >> 3);
    const queen = diagonalsOf(2 * row + color, 2 * column);
    to = gatherMarked(from, bucketEnds[parent], marks, first & 7, queen, to);
  }
  return to;
}

/** The first `skipped` bits of the marks are for another bucket. */
function gatherMarked(
  from: usize,
  end: usize,
  marks: usize,
  skipped: i32,
  diagonals: u64,
  to: usize,
): usize {
  const queen = i64x2.splat(diagonals);
  let free = load<u64>(marks) & (u64.MAX_VALUE << skipped);
  from -= skipped * PLACEMENT_BYTES;
  for (let left = i32(end - from) >> 3; left > 0; left -= 64, from += 64 * PLACEMENT_BYTES) {
    if (left < 64) free &= (u64(1) << left) - 1;
    // Loaded early, since it is seldom in the cache.
    marks += sizeof<u64>();
    const next = load<u64>(marks);
    const last = from + 63 * PLACEMENT_BYTES;
    let at = to;
    to += usize(popcnt(free)) * PLACEMENT_BYTES;
    // Four at a time, for fewer mispredicted branches. Those too many are soon overwritten.
    do {
      free = inline.always(moveTwo(free, last, queen, at));
      free = inline.always(moveTwo(free, last, queen, at + VECTOR_BYTES));
      at += 2 * VECTOR_BYTES;
    } while (at < to);
    free = next;
  }
  return to;
}

/** `last` is the element of the highest bit. */
function moveTwo(free: u64, last: usize, queen: v128, to: usize): u64 {
  const rest = free & (free - 1);
  const later = rest & (rest - 1);
  const first = v128.load64_zero(last - usize(clz(free ^ rest)) * PLACEMENT_BYTES);
  const both = v128.load64_lane(last - usize(clz(rest ^ later)) * PLACEMENT_BYTES, first, 1);
  v128.store(to, v128.or(both, queen));
  return later;
}
