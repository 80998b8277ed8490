// The bridge to the kernel. The files of kernel/ describe these exports.

import { instantiate } from "../webassembly.ts";

export interface Kernel {
  readonly memory: WebAssembly.Memory;
  freeAll(): void;
  allocate(bytes: number): number;
  setColor(n: number, color: number, sets: number, places: number, additions: number): void;
  beginLanes(oddColumns: number): void;
  addLane(rows: number): number;
  beginLevels(sets: number, poolBytes: number): void;
  setStrands(strands: number, count: number, longest: number, nextRows: number): boolean;
  addLevel(firstPlace: number, endPlace: number, row: number, nextRows: number): boolean;
  beginDealing(mostTiers: number): void;
  beginFamilies(sets: number, firstPlace: number, endPlace: number, mostMembers: number): void;
  beginFamily(rows: number): void;
  addMember(upper: number, lower: number, isLinked: boolean): void;
  countFamily(row: number): boolean;
  beginLines(places: number, terms: number): number;
  makeLines(member: number): void;
  addLine(from: number, to: number, limit: number): boolean;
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

/** Returns the address of the copy. */
export function copyIn(kernel: Kernel, words: Uint16Array): number {
  const address = kernel.allocate(words.byteLength);
  wordsAt(kernel, address, words.length).set(words);
  return address;
}
