// The bridge to the kernel. The files of kernel/ describe these exports.

import { instantiate } from "../webassembly.ts";

export interface Kernel {
  readonly memory: WebAssembly.Memory;
  freeAll(): void;
  allocate(bytes: number): number;
  beginJoin(
    n: number,
    color: number,
    oddColumns: number,
    terms: number,
    termCount: number,
    mostMembers: number,
    mostTiers: number,
    poolBytes: number,
  ): number;
  addLane(rows: number): number;
  setStrands(strands: number, count: number, longest: number, nextRows: number): boolean;
  addLevel(size: number, row: number, nextRows: number): boolean;
  beginFamily(): void;
  addMember(twoRows: number): void;
  countFamily(size: number, row: number): number;
  makeFactors(member: number): void;
  addFactor(from: number, to: number, limit: number): boolean;
  multiply(x: number, y: number, firstTerm: number, endTerm: number): number;
}

let shared: Kernel | undefined;

export function threadKernel(): Kernel {
  shared ??= instantiate<Kernel>("boxes");
  return shared;
}

/** Valid until the kernel next allocates. */
export function wordsAt(kernel: Kernel, address: number, length: number): Uint16Array {
  return new Uint16Array(kernel.memory.buffer, address, length);
}
