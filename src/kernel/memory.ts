// Everything is allocated for one batch and dropped at once by `heap.reset()`.

export const VECTOR_BYTES = 16;
const CACHE_LINE_BYTES: usize = 64;

/** Not cleared, so pages that are never used take no memory. */
export function allocate(bytes: usize): usize {
  const start = heap.alloc(bytes + CACHE_LINE_BYTES);
  return (start + CACHE_LINE_BYTES - 1) & ~(CACHE_LINE_BYTES - 1);
}

export function roundUp(value: i32, multiple: i32): i32 {
  return ((value + multiple - 1) / multiple) * multiple;
}

/** A block that is replaced by a larger one when it is outgrown. */
export class Scratch {
  start: usize = 0;
  bytes: usize = 0;

  /** Makes room for `bytes`, keeping the first `used`. */
  reserve(bytes: usize, used: usize = 0): void {
    if (bytes <= this.bytes) return;
    const larger = allocate(2 * bytes);
    memory.copy(larger, this.start, used);
    this.start = larger;
    this.bytes = 2 * bytes;
  }
}
