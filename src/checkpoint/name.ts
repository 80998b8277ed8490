import { createHash } from "node:crypto";
import type { Chunks } from "../methods/method.ts";
import type { Subject } from "../run/store.ts";

/** Names a count, or a part of one, in letters, digits and hyphens. */
export function countName({ n, method }: Subject, chunks: Chunks): string {
  return `${method}-${n}-${chunks ? digest(chunks) : "whole"}`;
}

export function digest(numbers: readonly number[]): string {
  return createHash("sha256").update(numbers.join()).digest("hex").slice(0, 20);
}
