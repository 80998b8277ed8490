// Lets an estimate time a known share of a row set that takes minutes or hours. While thinned,
// the kernel's sums mean nothing.

export const SETUP = 0;
export const WALK = 1;
export const BLOCK = 2;
export const SWEEP = 3;

/** Tells the bridge which phase the time since the last call went to. */
export declare function lap(phase: i32): void;

/** The columns that the first walked queen may take. */
export let firstColumns: u32 = u32.MAX_VALUE;
let blockStride: i32 = 1;
let blockOffset: i32 = 0;

export function thin(columns: u32, stride: i32, offset: i32): void {
  firstColumns = columns;
  blockStride = stride;
  blockOffset = offset;
}

export function isSkipped(block: i32): bool {
  return block % blockStride !== blockOffset;
}
