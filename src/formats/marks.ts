// What a board's list stands for, by the words around it: queens or blocked squares, and in which order.

import { queensOf } from "../board/faults.ts";
import { FORMATS, type Found } from "./find.ts";
import { type Context, failAt, quote } from "./format.ts";

export const HEADING =
  /^[\s"]*(?:(?:given )?queens?|(blocked|blocks|holes|obstacles|walls|forbidden)(?: squares| cells)?)(?: *:|[\s",;]*$)/i;
/** Words for the two numbers of a pair that do not plainly say which is the row. */
const OTHER_ORDER =
  /\b(?:x\W+y|y\W+x|c\W+r|j\W+i|rank\W+file|file\W+rank|col\w* first)\b|\bcol\D{0,40}\brow/i;
const ORDER_IN_DOUBT = "leaves the order in doubt; add the header row,column or column,row";
const KIND_IN_DOUBT =
  'leaves in doubt what is listed; put "Queens:" or "Blocked:" right above the squares, or give --input-format blocked';
/** Words for squares that must stay empty. */
const NOT_QUEENS =
  /(?<![a-z])(?:block|forbid|exclu|ban(?:s|ned)?\b|holes?(?![a-z])|obst|wall|mines\b|barr|prohib|reserv|damag|broken|closed|avoid|trap|pit(?:s|\b)|(?:un|dis|not |il)(?:avail|usab|abl|allow|leg)|cannot|can.t\b|(?:may|must) not|off.limits|no.queen|pawn|rook|knight|bishop|remov|restrict|invalid|taboo|locked|except|do not|(?:bad|empty|dead) (?:cell|square))/i;
const QUEEN_WORD = /queen|given|placed|^(?!row|col)[a-z][\w ]+:|\binit|[♕♛]|\bq(?!\w*\d\b)|\bq_/i;

/** `lines` still have their comments. */
export function marksOf(found: Found, lines: string[], context: Context) {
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
  const isBlocked = blockedByLine(lines, found, context);
  if (!items.some(({ line }) => isBlocked[line - 1])) return asRead;
  if (!(context.size ?? context.defaultSize)) failAt(line, "give the board's size as well");
  function squares(wanted: boolean) {
    const part = units.filter((_, at) => isBlocked[items[at].line - 1] === wanted);
    return queensOf({ line, ...FORMATS[format].decode(part, { ...context, size, model: found }) });
  }
  return { queens: squares(false), blocked: squares(true) };
}

function blockedByLine(lines: string[], found: Found, context: Context): boolean[] {
  const used = new Set(found.items.map(({ line }) => line));
  let [isBlocked, doubtAt] = [context.isBlocked === true, -1];
  return lines.map((words, at) => {
    const isEntry = used.has(at + 1);
    const [heading = "", blocked] = isEntry || !/\d/.test(words) ? (HEADING.exec(words) ?? []) : [];
    if (heading) [isBlocked, doubtAt] = [blocked !== undefined, -1];
    const said = words.slice(heading.length);
    const isContrary = isBlocked
      ? QUEEN_WORD.test(said) || /\bQ[a-z]+\d/.test(said)
      : NOT_QUEENS.test(said);
    if (isContrary && (!context.isBlocked || (isEntry && !found.symbols))) doubtAt = at;
    if (doubtAt >= 0 && (isEntry || at === lines.length - 1))
      failAt(doubtAt + 1, `${quote(lines[doubtAt].trim())} ${KIND_IN_DOUBT}`);
    return isBlocked;
  });
}
