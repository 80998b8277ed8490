import { createHash } from "node:crypto";
import { EMPTY_CODE } from "../board/puzzle-code.ts";
import type { Chunks } from "../methods/method.ts";
import type { Subject } from "../run/subject.ts";

/** Names a count, or a part of one, in letters, digits and hyphens. */
export function countName({ n, board, method }: Subject, chunks: Chunks): string {
  const what = board === EMPTY_CODE ? n : `${n}-${digest([board])}`;
  return `${method}-${what}-${chunks ? digest(chunks) : "whole"}`;
}

export function digest(items: readonly (number | string)[]): string {
  return createHash("sha256").update(items.join()).digest("hex").slice(0, 20);
}
