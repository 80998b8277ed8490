// What a board's list stands for, by the words around it: queens or blocked squares, and in which order.

import { queensOf } from "../board/faults.ts";
import type { Square } from "../board/square.ts";
import { FORMATS, type Found } from "./find.ts";
import { type Context, failAt, NOT_QUEENS, quote } from "./format.ts";

export const HEADING =
  /^[\s"]*(?:(?:given )?queens?|(blocked|blocks|holes|obstacles|walls|forbidden)(?: squares| cells)?)(?: *:|[\s",;]*$)/i;
/** Words for the two numbers of a pair that do not plainly say which is the row. */
const OTHER_ORDER =
  /\b(?:x\W+y|y\W+x|rank\W+file|file\W+rank)\b|\bcol\D{0,40}\brow|^"?\p{L}+"?[,;\t|] ?"?\p{L}+"?$/iu;
const ORDER_IN_DOUBT = "leaves the order in doubt; add the header row,column or column,row";
const KIND_IN_DOUBT =
  'leaves in doubt what is listed; put "Queens:" or "Blocked:" right above the squares, or give --input-format blocked';

type Marks = Record<"queens" | "blocked", readonly Square[]>;

/** `lines` still have their comments. */
export function marksOf(found: Found, lines: string[], context: Context): Marks {
  const { format, items, units, size, line, symbols, blocked = [] } = found;
  const asRead = { queens: queensOf(found), blocked };
  if (format === "fen" || (symbols && (context.isBlocked || !symbols.includes("1")))) return asRead;
  const header = lines.slice(0, line - 1).findIndex((words) => OTHER_ORDER.test(words.trim()));
  if (format === "pairs" && header >= 0 && !context.first)
    failAt(header + 1, `${quote(lines[header])} ${ORDER_IN_DOUBT}`);
  // A file of pairs often starts with its size and their number.
  const isLikeSize = lines[line - 1].match(/^\s*(\d+)\W+(\d+)\s*$/)?.includes(`${size}`);
  if (format === "pairs" && isLikeSize && context.base === undefined && units.length !== size)
    failAt(line, "this could state the size; put // before it, or give --input-format pairs-1");
  const isBlocked = blockedByLine(lines, new Set(items.map(({ line }) => line)), context);
  if (!items.some(({ line }) => isBlocked[line - 1])) return asRead;
  if (symbols || format === "columns") failAt(line, "this is no list of blocked squares");
  if (!(context.size ?? context.defaultSize)) failAt(line, "give the board's size as well");
  function squares(wanted: boolean): Square[] {
    const part = units.filter((_, at) => isBlocked[items[at].line - 1] === wanted);
    return queensOf({ line, ...FORMATS[format].decode(part, { ...context, size, model: found }) });
  }
  return { queens: squares(false), blocked: squares(true) };
}

function blockedByLine(lines: string[], used: Set<number>, context: Context): boolean[] {
  let [isBlocked, doubtAt] = [context.isBlocked === true, -1];
  return lines.map((words, at) => {
    const [heading, blocked] = HEADING.exec(words) ?? [];
    if (heading && (used.has(at + 1) || !/\w/.test(words.slice(heading.length))))
      [isBlocked, doubtAt] = [blocked !== undefined, -1];
    else if (!context.isBlocked && (isBlocked ? /queen/i : NOT_QUEENS).test(words)) doubtAt = at;
    if (doubtAt >= 0 && (used.has(at + 1) || at === lines.length - 1))
      failAt(doubtAt + 1, `${quote(lines[doubtAt].trim())} ${KIND_IN_DOUBT}`);
    return isBlocked;
  });
}
