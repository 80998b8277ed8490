// The one bridge to WebAssembly. src/kernel/index.ts describes the exports.

import { KERNEL_BASE64 } from "./kernel-binary.ts";
import type { Tuning } from "./tuning.ts";

export interface Kernel {
  readonly memory: WebAssembly.Memory;
  tuneSizes(programSteps: number, listBytes: number, blockGroups: number): void;
  tuneChoices(sliceCost: number, sparseFrom: number): void;
  tuneLimits(counterLimit: number, cellLimit: number): void;
  thin(firstColumns: number, blockStride: number, blockOffset: number): void;
  beginBatch(n: number, members: number, evenSets: number, oddSets: number): void;
  setMember(member: number, evenRows: number): void;
  setColumnSet(
    parity: number,
    index: number,
    packedColumns: number,
    rank: number,
    otherRank: number,
    copies: number,
  ): void;
  prepareBatch(storedColor: 0 | 1): void;
  request(member: number, invariant: number): void;
  expectLater(member: number): void;
  sumStrip(
    oddRows: number,
    evenSets: number,
    oddSets: number,
    plainEven: number,
    plainOdd: number,
  ): void;
  /** Signed, like every 64-bit result. */
  sumOf(member: number): bigint;
  cellOf(member: number, walkedSet: number, slicedSet: number): number;
  workDone(): bigint;
}

/** Called as the kernel ends a phase of its work, which src/kernel/timing.ts numbers. */
export type Lap = (phase: number) => void;

let compiled: WebAssembly.Module | undefined;
let shared: Kernel | undefined;

/** This thread's kernel for counting. It is never thinned. */
export function countingKernel(): Kernel {
  shared ??= newKernel(() => {});
  return shared;
}

export function newKernel(lap: Lap): Kernel {
  compiled ??= new WebAssembly.Module(decode(KERNEL_BASE64));
  const abort = (message: number): never => {
    throw new Error(`the kernel stopped rather than miscount: ${readString(kernel, message)}`);
  };
  const { exports } = new WebAssembly.Instance(compiled, { env: { abort }, timing: { lap } });
  const kernel = exports as unknown as Kernel;
  return kernel;
}

export function tune(kernel: Kernel, n: number, tuning: Tuning): void {
  kernel.tuneSizes(tuning.programSteps, tuning.listBytes, tuning.blockGroups);
  kernel.tuneChoices(tuning.sliceCost, tuning.sparseFrom(n));
  kernel.tuneLimits(tuning.counterLimit, tuning.cellLimit);
}

// Uint8Array.from with a callback takes several milliseconds, and fromBase64 needs Node 25.
function decode(base64: string): Uint8Array<ArrayBuffer> {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

/** AssemblyScript keeps a string as UTF-16, after its length in bytes. */
function readString({ memory: { buffer } }: Kernel, address: number): string {
  const length = new DataView(buffer).getUint32(address - 4, true);
  return new TextDecoder("utf-16le").decode(new Uint8Array(buffer, address, length));
}
