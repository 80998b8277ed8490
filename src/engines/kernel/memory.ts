// Everything is allocated for one batch, or one board, and dropped at once by `heap.reset()`.

export const VECTOR_BYTES = 16;
const CACHE_LINE_BYTES: usize = 64;

/** Not cleared, so pages that are never used take no memory. */
export function allocate(bytes: usize): usize {
  const start = heap.alloc(bytes + CACHE_LINE_BYTES);
  return (start + CACHE_LINE_BYTES - 1) & ~(CACHE_LINE_BYTES - 1);
}

/** How many parts of `size` it takes to hold `count`. */
export function partsOf(count: i32, size: i32): i32 {
  return (count + size - 1) / size;
}

export function roundUp(count: i32, size: i32): i32 {
  return partsOf(count, size) * size;
}

/** The place of the lowest set bit. Node 24 on Arm calls C++ for `ctz`, which slows `boxes` by a third. */
export function lowest(bits: u64): i32 {
  return 63 - i32(clz(bits & -bits));
}

export function withoutLowest(lines: u32): u32 {
  return lines & (lines - 1);
}

/** A block that is replaced by a larger one when it is outgrown. */
export class Scratch {
  start: usize = 0;
  bytes: usize = 0;

  /** Makes room for `bytes`, keeping the first `keep`. */
  reserve(bytes: usize, keep: usize): void {
    if (bytes > this.bytes) this.grow(max(bytes, 2 * this.bytes), keep);
  }

  private grow(bytes: usize, keep: usize): void {
    const larger = allocate(bytes);
    memory.copy(larger, this.start, min(keep, this.bytes));
    this.start = larger;
    this.bytes = bytes;
  }
}

/** Two 16-bit numbers in one word. */
export const PAIR_BYTES = 4;

export function pair(low: u32, high: u32): u32 {
  return low | (high << 16);
}

export function lowOf(pair: u32): u32 {
  return pair & 0xffff;
}

export function highOf(pair: u32): u32 {
  return pair >> 16;
}
