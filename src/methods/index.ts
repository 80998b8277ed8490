import { split } from "./split/index.ts";
import { TEACHING_METHODS } from "./teaching.ts";

export const METHODS = { ...TEACHING_METHODS, split };

export type MethodName = keyof typeof METHODS;

/** Every method, slowest first. */
export const METHOD_NAMES: readonly MethodName[] = Object.freeze(
  Object.keys(METHODS) as MethodName[],
);

/** Below this size, setting up `split` takes longer than all of `mirror`. */
const SPLIT_FROM_N = 12;

export function fastestMethod(n: number): MethodName {
  return n < SPLIT_FROM_N ? "mirror" : "split";
}
