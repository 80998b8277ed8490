// Short names for tasks, in file names and in Redis.

import { createHash } from "node:crypto";
import { EMPTY_CODE } from "../board/puzzle-code.ts";
import type { Subject } from "./subject.ts";
import type { Chunks } from "./work.ts";

/** In letters, digits and hyphens. */
export function countName({ n, board, method }: Subject, chunks: Chunks): string {
  const what = board === EMPTY_CODE ? n : `${n}-${digest([board])}`;
  return `${method}-${what}-${chunks ? digest(chunks) : "whole"}`;
}

export function digest(items: readonly (number | string)[]): string {
  return createHash("sha256").update(items.join()).digest("hex").slice(0, 20);
}
