// What the pool and a worker agree on, in Node and in browsers alike.

import type { Endpoint } from "comlink";
import { METHODS, type MethodName } from "../methods/index.ts";

export function countPieces(method: MethodName, n: number, pieces: readonly number[]): bigint[] {
  return METHODS[method].countPieces(n, pieces);
}

export type CountPieces = typeof countPieces;

export interface WorkerHandle {
  readonly endpoint: Endpoint;
  terminate(): void;
}

/** `onDeath` hears of any end of the worker, since its calls in flight would never settle. */
export type LaunchWorker = (onDeath: (cause: unknown) => void) => WorkerHandle;
