// The one bridge to WebAssembly. src/kernel/index.ts describes each export.

import { KERNEL_BASE64 } from "./kernel-binary.ts";

export interface Kernel {
  readonly memory: WebAssembly.Memory;
  tune(
    programSteps: number,
    blockGroups: number,
    sliceCost: number,
    rewriteBelow: number,
    counterLimit: number,
    cellLimit: number,
  ): void;
  beginBatch(
    n: number,
    members: number,
    walkedParity: number,
    walkedSets: number,
    slicedSets: number,
  ): void;
  setColumnSet(
    parity: number,
    index: number,
    columns: number,
    rank: number,
    otherRank: number,
    copies: number,
  ): void;
  setWalkedRows(member: number, rows: number): void;
  request(
    member: number,
    walkedNeeded: number,
    slicedNeeded: number,
    walkedAbove: number,
    slicedAbove: number,
    invariant: number,
  ): void;
  sumRowSets(slicedRows: number): void;
  sumOf(member: number): bigint;
  workDone(): bigint;
}

let kernel: Kernel | undefined;

export function loadKernel(): Kernel {
  kernel ??= instantiate();
  return kernel;
}

function instantiate(): Kernel {
  const text = atob(KERNEL_BASE64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  const instance = new WebAssembly.Instance(new WebAssembly.Module(bytes), { env: { abort } });
  return instance.exports as unknown as Kernel;
}

/** AssemblyScript keeps a string as UTF-16, after its length in bytes. */
function abort(message: number): never {
  const { buffer } = loadKernel().memory;
  const length = new DataView(buffer).getUint32(message - 4, true);
  const text = new TextDecoder("utf-16le").decode(new Uint8Array(buffer, message, length));
  throw new Error(`The kernel stopped rather than miscount: ${text}.`);
}
