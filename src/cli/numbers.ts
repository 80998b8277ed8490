import { InvalidInputError } from "../errors.ts";

/** Text that is not plain digits stays text, so that the library refuses it as it was typed. */
export type Parsed = number | string;
export type Range = readonly [first: Parsed, last: Parsed];

export function parseNumber<Text extends string | undefined>(text: Text): number | Text {
  return /^\d+$/.test(text ?? "") && Number.isSafeInteger(Number(text)) ? Number(text) : text;
}

export function parseDecimal(text: string): Parsed {
  return /^\d*\.\d+$/.test(text) ? Number(text) : parseNumber(text);
}

export function parseRange(text: string): Range {
  const [, first = text, last = text] = /^(\d+)\.\.(\d+)$/.exec(text) ?? [];
  return [parseNumber(first), parseNumber(last)];
}

export function listRange(range: Range): number[] {
  const [first, last] = range.map(Number);
  if (first > last) {
    throw new InvalidInputError(`a range must go from low to high, got ${first}..${last}`);
  }
  return Array.from({ length: last - first + 1 }, (_, offset) => first + offset);
}
