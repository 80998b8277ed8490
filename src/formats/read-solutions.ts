// Reads a file of answers. Whatever does not look like one of them is passed over.

import { MAX_BOARD_SIZE } from "../board/board.ts";
import type { Answer, Solutions } from "../board/check.ts";
import { isRight, isWhole } from "../board/faults.ts";
import { FORMATS, type Found, findAll, findModel, findOthers } from "./find.ts";
import { type Context, failAt } from "./format.ts";
import { itemsOf, lineBreaksIn } from "./items.ts";
import { fromSolver } from "./solvers.ts";
import { cleaned, failForNothing, NO_SQUARES, SIZE, settledBy } from "./text.ts";

const NO_SOLUTION =
  /(?:^|(?:\d|solutions?|answers?|output|result)["\s:=>,-]{1,9})\[\s*\][;,} ]*$|^(?:s |=+)?UNSAT(?:ISFIABLE)?=* *$/im;
/** "8 queens", or a number alone, is a size only if the answers have it. */
const ALONE = /^(?<!,\n) *(\d\d?) *$/gm;
const MAYBE_SIZE = RegExp(`${ALONE.source}|${SIZE.source}|\\b(\\d+)[ -]queens\\b`, "gim");
/** A bullet before a name or a list, and a square without a queen in an integer program: x[0,2] = 0. */
const IGNORED =
  /^ *(?:[-*•>] +(?=[[(]\d|[a-z]{1,3}\d|\d+[ ,]{1,4}(?:\d+ *$|[01 ,]*[2-9]))|\w+\[\d+, ?\d+\][ =:]+-?0(?:\.0*)? *$)/gim;
const MISFIT =
  "this answer is right by itself, but the file has another size, first number or symbols; give --size, or split the file";
/** A queen with blank squares beside her that no frame encloses, so that their number is unknown. */
const UNFRAMED = /^ *(?:(?:Q|\d+)(?: *[|│]){3,}|(?:[|│] *){3,}(?:Q|\d+)|Q *\n *Q) *$/im;
const TITLE = /^ *[a-pr-wyz]{2}[a-z :]*[#\d]*\W*$/i;
const DATA = /[^\s[\](){},]/;
const SIZE_ZERO = { line: 1, size: 0, columns: [] };

/** The lines from one mention of a size up to the next. */
type Section = { start: number; mentioned?: number; stated?: number };

export function readSolutions(answers: unknown, size?: number, format?: string): Solutions {
  // A program's own arrays hold nothing but answers, so none is in doubt and none is passed over.
  const isArrays = typeof answers === "object" && answers && Symbol.iterator in answers;
  const raw = isArrays ? asText(answers as Iterable<unknown>) : (answers as string);
  const [text, solver] = fromSolver(cleaned(raw).replace(IGNORED, ""), size);
  const context = { ...settledBy(format, raw), isBoard: false, size };
  const lone = NO_SQUARES.test(text) ? SIZE_ZERO : !format && loneList(text);
  if (lone) return { format: FORMATS.columns.title, base: 0, candidates: [lone], unread: () => 0 };
  const [above, below] = text.split(UNFRAMED, 2);
  if (below !== undefined) failAt(1 + lineBreaksIn(above), "write . for each blank square");
  const sections = sectionsOf(text);
  const modelOf = (part: string, defaultSize?: number) =>
    findModel(itemsOf(part), { ...context, defaultSize });
  const usual = modelOf(text, sections.find(({ stated }) => stated)?.stated);
  const unread = text.split("\n");
  function asRead(found: Found, more: Partial<Answer>): Answer {
    const last = found.items[found.items.length - 1];
    unread.fill("", found.items[0].line - 1, last.line + lineBreaksIn(last.text));
    return Object.assign(found, more);
  }

  function* candidates(): Generator<Answer> {
    let [model, expected, line, isReadable] = [usual, usual?.size, 1, false];
    for (const [at, { start, mentioned, stated }] of sections.entries()) {
      const part = text.slice(start, sections[at + 1]?.start);
      const own = part === text ? usual : modelOf(part, stated);
      // A program may state a size after its answers, or not before the first.
      const sizes = [mentioned ?? own?.size, sections[at + 1]?.mentioned];
      expected = stated ?? expected;
      if (own && (own.size > 3 && isWhole(own) ? sizes : [expected]).includes(own.size))
        [model, expected] = [own, own.size];
      const claim = own?.size === expected && own ? null : NO_SOLUTION.exec(part);
      for (const found of model ? findAll(itemsOf(part, line), model, context) : []) {
        if (claim && !found.units[0]) continue;
        const doubt = !isArrays && !isReadable && found.size !== size && found.doubt;
        if (doubt) failAt(found.line, doubt);
        isReadable ||= !found.flaw && !model?.flaw && found.size === model?.size;
        const fits = found.size === (size ?? expected) && found.columns.length === found.size;
        if (!fits && !isArrays && isRightAlone(found, context)) failAt(found.line, MISFIT);
        yield asRead(found, { expected });
      }
      if (claim) {
        const at = line + lineBreaksIn(part.slice(0, claim.index));
        [isReadable, unread[at - 1]] = [true, ""];
        yield { line: at, size: 0, columns: [], expected, isNone: true };
      }
      line += lineBreaksIn(part);
    }
    if (!isReadable && usual?.flaw) failAt(usual.line, `no answer is well-formed: ${usual.flaw}`);
    if (!isReadable) failForNothing(text, "solution", format);
    const rest = unread.map((row) => (row && TITLE.test(row) ? "" : row)).join("\n");
    for (const found of usual && !format ? findOthers(rest.trimEnd(), usual) : [])
      yield asRead(found, { mayRepeat: true });
    for (const [at, row] of isArrays ? unread.splice(0).entries() : [])
      if (row) yield { line: at + 1, size: 0, columns: [], expected, flaw: "this is no board" };
  }
  const passedOver = () => unread.filter((row) => row && DATA.test(row)).length;
  const title = solver ?? (usual ? FORMATS[usual.format].title : "empty list");
  return { format: title, base: usual?.base, candidates: candidates(), unread: passedOver };
}

/** Without the size and the first number that the rest of the file gave it. */
function isRightAlone({ format, units }: Found, context: Context): boolean {
  const alone = FORMATS[format].decode(units.filter(Boolean), context);
  return isRight(alone) && alone.size === (context.size ?? alone.size);
}

function sectionsOf(text: string): Section[] {
  const sections: Section[] = [{ start: 0 }];
  for (const match of text.matchAll(/[nxz×]/i.test(text) ? MAYBE_SIZE : ALONE)) {
    const [, alone, width, height, side, queens] = match;
    const mentioned = Number(width ?? side ?? queens ?? alone);
    const stated = (queens ?? alone) ? undefined : mentioned;
    const isNew = mentioned !== sections.at(-1)?.[stated ? "stated" : "mentioned"];
    if (isNew && width === height && mentioned <= MAX_BOARD_SIZE)
      sections.push({ start: text.lastIndexOf("\n", match.index) + 1, mentioned, stated });
  }
  return sections;
}

/** One right list of columns from 0, as `solve` prints it. On a huge one, trying each format takes twice as long. */
function loneList(text: string): Answer | undefined {
  const [, before, list = ""] = /^([[\s]*)(\d[\d ,]*\d)[\]\s]*$/.exec(text) ?? [];
  if (!list || /[ ,],| {2}|[ ,]0\d|^0\d/.test(list)) return undefined;
  const columns: number[] = JSON.parse(`[${list.replace(/, ?| /g, ",")}]`);
  const found = { line: 1 + lineBreaksIn(before), size: columns.length, columns };
  return found.size <= MAX_BOARD_SIZE && isRight(found) ? found : undefined;
}

/** As JSON with an item on each line, so that a line in the report is a place in the array. */
function asText(items: Iterable<unknown>): string {
  function plain(_: string, value: unknown): unknown {
    if (typeof value === "bigint") return Number(value);
    return ArrayBuffer.isView(value) ? [...(value as Uint8Array)] : value;
  }
  return `[${Array.from(items, (item) => JSON.stringify(item, plain) ?? "null").join(",\n")}]`;
}
