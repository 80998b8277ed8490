import type { Square } from "../square.ts";
import { failAt } from "./entry.ts";
import { readEntries } from "./read.ts";

/** What a file offers as a solution. It may well be wrong, but its squares are distinct. */
export interface Candidate {
  readonly size: number;
  readonly queens: readonly Square[];
  /** Where it starts, from 1. */
  readonly line: number;
}

/**
 * Reads one solution or a list, lazily: `InvalidInputError` is thrown on reaching the bad line.
 * `size` is for names of squares. Entries in other formats keep the size that they have.
 */
export function* parseSolutions(
  text: string,
  options: { readonly size?: number } = {},
): Generator<Candidate> {
  const entries = readEntries(text, { wanted: "solutions", size: options.size });
  for (const { size, queens, blocked, diagonals, line } of entries) {
    if (blocked.length > 0 || diagonals.length > 0) {
      failAt(line, "this is a board with blocked squares or excluded diagonals, not a solution");
    }
    yield { size, queens, line };
  }
}
