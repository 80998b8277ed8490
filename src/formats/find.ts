// Finds the boards among the items. Every format is tried on a sample, and the best reading gives
// the model: a typical board, by which the whole text is then read.

import { MAX_BOARD_SIZE } from "../board/board.ts";
import { isWhole } from "../board/faults.ts";
import { type Context, type Decoded, failAt } from "./format.ts";
import { grid, isRule } from "./grid.ts";
import { type Item, itemsOf } from "./items.ts";
import { columns, DIGITS, fen, pairs, squares } from "./lists.ts";

/** The first of them wins a tie. */
export const FORMATS = { grid, fen, squares, pairs, columns };
export type FormatName = keyof typeof FORMATS;
type ItemTest = (item: Item) => boolean;
const NAMES = Object.keys(FORMATS) as FormatName[];

export interface Found extends Decoded {
  readonly format: FormatName;
  /** Where it starts, or where its flaw is. */
  readonly line: number;
  readonly units: readonly string[];
  /** The one that each unit is in. */
  readonly items: readonly Item[];
}

/** Enough for one solution of the largest size, with a border under each row. */
const ITEMS_IN_SAMPLE = 10_000;
/** What a reading is worth for each unit, beside 1 for a whole solution. No heap of them makes up one. */
const [FAULTY, DOUBTFUL, SINGLE] = [1e-6, 1e-12, 1e-16];
/** Behind any other label, one number is a total, even if its digits spell a solution. */
const SOLUTION_LABEL =
  /^\W*(?:(?:sol|solution|answer|output|queens|board|columns|q)(?![a-z])[\W\d]*)?$/i;
const STATISTIC = /\b(?:total|count(?!erex)|nodes|time|depth|level|seed|stat(?!e|us))/i;
/** As in "Solution after 12 nodes", but not in "Solution time" or "nodes per solution". */
const OF_ANSWER = RegExp(
  `(?<!per )\\b(?:sol|solution|answer|result|best|output|queens|board|state)\\b(?! *${STATISTIC.source})`,
  "i",
);

export function findModel(items: Iterable<Item>, context: Context): Found | undefined {
  const kinds = new Map<string, { model: Found; score: number }>();
  let best: { model?: Found; score: number } = { score: 0 };
  for (const sample of samplesOf(items)) {
    for (const format of NAMES.filter((name) => context.only?.includes(name) ?? true)) {
      for (const found of gather(sample, format, context)) {
        const worth = worthOf(found, sample.length === 1, context);
        const key = `${format} ${found.size} ${worth} ${dressOf(found.items[0])}`;
        const kind = kinds.get(key) ?? { model: found, score: 0 };
        kinds.set(key, kind);
        kind.score += worth < 0.1 ? worth * found.items.length : worth;
        if (kind.score > best.score) best = kind;
      }
    }
    if (best.score >= 1) break;
  }
  return best.model;
}

function worthOf(found: Found, isAlone: boolean, { isBoard }: Context): number {
  const { format, items, size, flaw, weight } = found;
  const [item] = items;
  if (format === "columns" && isTotal(item)) return 0;
  if (format === "columns" && size === 1)
    return !flaw && (item.bracket ? SOLUTION_LABEL.test(item.label) : isAlone) ? SINGLE : 0;
  if (format === "grid" && weight === 0 && !isBoard) return 0;
  if (flaw) return item.label && !item.bracket && items.length < 3 ? 0 : DOUBTFUL;
  // Beside queen(1,2), a term such as block(1,2) is no queen.
  if (/^q(?:ueens?)?\($/i.test(item.bracket)) return 2;
  // A grid outweighs the numbers of its columns, above and below it.
  if (format === "grid" && size > (item.label ? 3 : 1)) return 3;
  return size < 3 || isRuler(found) ? DOUBTFUL : size > 3 && isWhole(found) ? 1 : FAULTY;
}

/** The boards that resemble the model, well-formed or not. */
export function* findAll(items: Iterable<Item>, model: Found, given: Context): Generator<Found> {
  const [example, isColumns] = [model.items[0], model.format === "columns"];
  // A label may stand before the first item of a solution only.
  const dresses = new Set(model.items.map(dressOf));
  const term = model.format === "pairs" && example.bracket.length > 1 && example.bracket;
  // Among larger answers, 1023 could be the number of one.
  const spellsOne = ({ text }: Item): boolean =>
    model.size <= 10 && DIGITS.test(text) && isWhole(columns.decode([...text], given));
  function isOfKind(item: Item): boolean {
    // An ASP answer may show other predicates. In a board, they could be constraints.
    if (term) return item.bracket === term;
    if (!isNumber(item) || dresses.has(dressOf(item))) return true;
    return isColumns && (item.text.length === model.size || spellsOne(item)) && !isTotal(item);
  }
  function resembles({ items: [item], units, weight, flaw }: Found): boolean {
    const isOverHalf = weight > model.size / 2;
    if ((isOverHalf && !flaw && !item.label) || spellsOne(item)) return true;
    if (isColumns && isNumber(item)) return isOverHalf && (item.label !== "" || dresses.has("0"));
    const isFull = isColumns ? units.length === model.size : units.length >= model.size;
    // What is printed like the model is one even if it is torn short, or nothing in it fits.
    if (dresses.has(dressOf(item)) || (item.list > 0 && example.list > 0 && !item.label))
      return isOverHalf || isFull || 2 * weight > units.length || !!item.list || !!item.bracket;
    const isCalledOne = /\w/.test(item.label) && SOLUTION_LABEL.test(item.label);
    return (isOverHalf || (isCalledOne && isFull)) && !isStatistic(item);
  }
  for (const found of gather(items, model.format, { ...given, model }, isOfKind))
    if (resembles(found)) yield found;
}

/** The well-formed answers of the model's size in the other formats. */
export function* findOthers(text: string, model: Found): Generator<Found> {
  for (const name of NAMES.filter((name) => name !== model.format && model.size > 3)) {
    for (const found of gather(itemsOf(text), name, { isBoard: false })) {
      const isFull = found.size === model.size && found.columns.length >= model.size;
      const [item] = found.items;
      const isPlain = isWhole(found) && !isNumber(item) && !isStatistic(item);
      if (isFull && !isRuler(found) && (isPlain || SOLUTION_LABEL.test(item.label))) yield found;
    }
  }
}

/** Gathers the units of one format into boards. */
function* gather(items: Iterable<Item>, name: FormatName, context: Context, fits?: ItemTest) {
  const format = FORMATS[name];
  const isOneList = context.isBoard && (format === squares || format === pairs);
  const units: string[] = [];
  const owners: Item[] = [];
  let lineOfWords = 0;
  function take(count = units.length): Found {
    const [itsUnits, items] = [units.splice(0, count), owners.splice(0, count)];
    const decoded = format.decode(itsUnits, context);
    const { line } = items[decoded.flawAt ?? 0];
    if (decoded.size > MAX_BOARD_SIZE) failAt(line, `the limit is ${MAX_BOARD_SIZE} rows`);
    return Object.assign(decoded, { format: name, units: itsUnits, items, line });
  }
  for (const item of items) {
    const next = (fits?.(item) ?? true) ? format.unitsOf(item, context) : [];
    const last = owners.at(-1);
    const isWords = next.length === 0 && /[\p{L}\d]/u.test(item.whole);
    if (isWords && last && lineOfWords <= last.line) lineOfWords = item.line;
    if (last && next.length > 0 && !isOneList) {
      const isBorder = format === grid && next[0].length !== units[0].length && isRule(next[0]);
      if (isBorder && !isRule(units[0])) continue;
      const hasWordsBetween = lineOfWords > last.line && lineOfWords < item.line && !item.list;
      // A list or a line of squares has an end of its own.
      const isCounted = format === grid || (!item.list && item.line !== last.line);
      if (!format.isFull || next.length > 1 || hasWordsBetween || !isNextTo(owners, item))
        yield take();
      else if (isCounted && format.isFull(units, next[0], context)) {
        // A rule above a grid passes for its top row, until there is a row too many.
        if (format === grid && isRule(units[0]) && !units.every(isRule)) take(1);
        else yield take(lengthUpToGap(owners, () => format.decode(units, context)));
      }
    }
    for (const unit of next) {
      units.push(unit);
      owners.push(item);
    }
  }
  if (units.length > 0) yield take();
}

/** Items with a unit each make a board if they share an outer list or a line, or have a line each. */
function isNextTo(earlier: readonly Item[], item: Item): boolean {
  const last = earlier[earlier.length - 1];
  const beforeLast = earlier.at(-2);
  if (last === beforeLast || item.list !== last.list || item.bracket !== last.bracket) return false;
  return item.list > 0 || item.line === last.line || last.line !== beforeLast?.line;
}

/** Blank lines may stand inside a solution. But if it is faulty, it more likely ended at one. */
function lengthUpToGap(items: readonly Item[], decode: () => Decoded): number {
  const gaps = items.slice(1).map(({ line }, at) => line - items[at].line);
  if (gaps.every((gap) => gap === gaps[0])) return items.length;
  const decoded = decode();
  return decoded.blocked || isWhole(decoded) ? items.length : gaps.indexOf(Math.max(...gaps)) + 1;
}

/** 0 1 2 3 may number the columns of a grid. */
const isRuler = ({ rows, columns }: Found) => !rows && columns.every((n, row) => n === row);
const isNumber = ({ text, bracket }: Item): boolean => !bracket && /^\d+$/.test(text);
const isStatistic = ({ label }: Item): boolean => STATISTIC.test(label) && !OF_ANSWER.test(label);
const isTotal = (item: Item): boolean => isNumber(item) && !SOLUTION_LABEL.test(item.label);

/** The same for items that one print statement wrote. */
function dressOf(item: Item): string {
  return item.label.replace(/[\d\s,;]/g, "") + item.bracket + (isNumber(item) ? "0" : "");
}

function* samplesOf(items: Iterable<Item>): Generator<Item[]> {
  const sample: Item[] = [];
  for (const item of items) if (sample.push(item) === ITEMS_IN_SAMPLE) yield sample.splice(0);
  yield sample;
}
