// What a format is, and how a reader says that something is wrong.

import type { Candidate } from "../board/faults.ts";
import type { Square } from "../board/square.ts";
import { InvalidInputError } from "../errors.ts";
import type { Item } from "./items.ts";

/** A board is written as one unit for each row: a number, a square, a rank or a row of symbols. */
export interface Format {
  readonly title: string;
  /** None if the item is not of this format. */
  unitsOf(item: Item, context: Context): string[];
  /** What an item holds besides its units. Default: its label. */
  restOf?(item: Item): string;
  /** For a format that may have a unit on each line: whether `next` begins another board. */
  isFull?(units: readonly string[], next: string, context: Context): boolean;
  decode(units: string[], context: Context): Decoded;
}

export interface Context {
  readonly isBoard: boolean;
  /** What the caller or a title says, down to the only formats to try and the first of a pair. */
  readonly size?: number;
  readonly defaultSize?: number;
  readonly base?: 0 | 1;
  readonly isBlocked?: boolean;
  readonly only?: readonly string[];
  readonly first?: "row" | "col";
  /** A typical board of the text, once one is known. */
  readonly model?: Decoded;
}

export interface Decoded extends Omit<Candidate, "line"> {
  readonly base?: 0 | 1;
  readonly rowBase?: 0 | 1;
  readonly blocked?: readonly Square[];
  readonly symbols?: readonly string[];
  /** How many of its units, or of a grid's cells, could belong to a solution. */
  readonly weight: number;
  /** The index of the unit that has the flaw. */
  readonly flawAt?: number;
  /** Why a board needs `--input-format`, and what that would do. */
  readonly doubt?: string;
}

export function flawed(size: number, weight: number, flaw: string, flawAt = 0): Decoded {
  return { size, weight, columns: [], flaw, flawAt };
}

export function failAt(line: number, cause: string): never {
  throw new InvalidInputError(`line ${line}: ${cause}`);
}

export function quote(text: string): string {
  return JSON.stringify(text.length > 24 ? `${text.slice(0, 24)}…` : text);
}
