// What the kernel calls in ../bridge.ts.

/** The next number of the batch. input.ts has their order. */
export declare function read(): i32;

/** Gives the next row set's Σ λ(C) · Even(R, C) · Odd(~R, ~C), and both counts of its watched cell. */
export declare function report(sum: u64, evenCount: u32, oddCount: u32): void;

/** Says that this much more of the strip is done. */
export declare function advance(share: f32): void;

/** The time since the last call stands for so many times as much. */
export declare function lap(weight: i32): void;
