// Cuts a text into items: what each innermost pair of brackets holds, and the rest of each line.

import { MAX_BOARD_SIZE } from "../board/board.ts";

export interface Item {
  readonly whole: string;
  /** Without its label. */
  readonly text: string;
  /** The words beside it, such as "Solution 3:" or "q =". */
  readonly label: string;
  /** What opens it, such as "[" or "queen(". */
  readonly bracket: string;
  /** The same for the items of one outer list, and 0 outside any. */
  readonly list: number;
  readonly line: number;
}

/** Runs of q, x and o are squares, letters before a digit name one, and true or null is a value. */
export const WORD =
  /(?<![\p{L}\d])(?!(?:[qxo]+|true|false|none|null|nan)\b)\p{L}{2,}(?![\p{L}\d])|\p{Lo}/iu;
const TOKEN = /[[({][^[\](){}]*[\])}]|[[\](){}]|[^[\](){}\n]+/y;
const OUTER_BRACKET = /\s*(?:[[({"']|\w+\()/y;
/** As in "Solution 1:", "q =", "1. ", "Solution #1 ", "Solution 1 - " and a bullet. */
const END_OF_LABEL =
  /(?=[:=-])(?<=[\p{L}\d"'#] *)(?::|=>?|->)|\.(?<=^\s*\d+\.)(?=\s+(?:\d+[\s,]|[a-z]\d))| (?<=#\d{1,9} )(?=\d)| - (?<=\p{L} #?\d{1,9} - )(?=\d)| (?<=^[-*•] )(?=[a-z]{1,3}\d|\d+[ ,]+\d+$)/u;
/** 1/2 and 1-2 in Prolog, and 1: 2 in Python and MiniZinc. */
const LINKED_PAIR = /^\s*"?(\d+)"?\s*[:/-]\s*(\d+)\s*$/;
/** Strings of several squares, with or without quotes. */
const ROW_STRING = /^(?:["'](?!(?:.|\d{2,3})["']|[^"']*["']\s*:)|[q._-]{2})/iu;
const CLOSERS: Record<string, string | undefined> = { "[": "]", "(": ")", "{": "}" };
const GLUE = /^[\s,;"\])}]*$/;
const MOST_PARTS = MAX_BOARD_SIZE + 3;

export function* itemsOf(text: string, firstLine = 1): Generator<Item> {
  const open: { closer: string; list: number }[] = [];
  let [line, lists, before] = [firstLine, 0, ""];
  for (let at = 0; at < text.length; ) {
    TOKEN.lastIndex = at;
    let token = text[at] !== "\n" && TOKEN.test(text) ? text.slice(at, TOKEN.lastIndex) : "\n";
    const closer = CLOSERS[token[0]];
    // Prose over several lines is no list, though a stray bracket may begin it.
    if (closer && token.includes("\n") && WORD.test(token)) token = token[0];
    at += token.length;
    const list = open.at(-1)?.list ?? 0;
    const label = before;
    before = "";
    if (token === "\n") line++;
    else if (token === open.at(-1)?.closer) open.pop();
    else if (closer && token.length > 1) {
      const bracket = (token[0] === "(" ? label.slice(-40).split(/\W/).pop() : "") + token[0];
      const parts = partsOf(token.slice(1, -1), label);
      const inner = parts.length > 1 ? ++lists : list;
      const isWrapped = token.includes("\n");
      for (const part of parts) {
        const whole = part.trim();
        const start = isWrapped ? line + lineBreaksIn(part.slice(0, part.indexOf(whole))) : line;
        const [words, data] = bracket === "{" && inner === list ? splitLabel(whole) : ["", whole];
        const text = inner === list ? data.trim() : unwrapped(data);
        yield { whole, text, label: label + words, bracket, list: inner, line: start };
        if (isWrapped) line += lineBreaksIn(part);
      }
    } else if (closer) {
      OUTER_BRACKET.lastIndex = at;
      if (OUTER_BRACKET.test(text) && open.length < 100) open.push({ closer, list: ++lists });
    } else {
      before = GLUE.test(token) ? "" : token;
      // What joins lists, names a term, or ends one in Prolog.
      const isName = text[at] === "(" && /^(?!\s*\d)[\s,."]*\w+$/.test(token);
      const isStop = token.trim() === "." && /[\])]/.test(text[at - token.length - 1]);
      if (!before || isName || isStop) continue;
      const [words, data] = splitLabel(token);
      yield { whole: token.trim(), text: data.trim(), label: words, bracket: "", list, line };
    }
  }
}

const unwrapped = (part: string): string =>
  /^"[^"]*"$/.test(part) ? part.slice(1, -1) : part.replace(LINKED_PAIR, "$1 $2");

/** One pair of brackets may hold many rows or pairs. */
function partsOf(content: string, label: string): string[] {
  if (!label && /^[\d, ]*$/.test(content)) return [content];
  const start = content.trimStart().slice(0, 80);
  // Gecode prints a matrix as one list.
  const width = /^\d\.\.\d+, *1\.\.(\d+), *$/.exec(label)?.[1];
  if (width) return content.match(new RegExp(`(?:[^,]+,?){1,${width}}`, "g")) ?? [];
  if (start[0] === "|") return content.split("|").slice(1, -1);
  if (!LINKED_PAIR.test(start.split(",")[0]) && !ROW_STRING.test(start)) return [content];
  if (!content.includes(",")) return content.split(/(?<=\S)(?=\s+\S)/);
  return content.split(/^["']/.test(start) ? /,(?=\s*["'])/ : /,(?=\s*\S)/);
}

/** The data is the part between colons or equals signs that has the most besides words. */
function splitLabel(text: string): [label: string, data: string] {
  if (!/[:=>]|\p{L}{2}|\p{Lo}|\d\. |^[-*•] \w/u.test(text)) return ["", text];
  const isData = (token: string): boolean => /[^\s,;]/.test(token) && !WORD.test(token);
  const parts = text
    .split(END_OF_LABEL, 20)
    .map((part) => part.split(/(?<=[\s,;])/, 4 * MOST_PARTS));
  const weights = parts.map((tokens) => tokens.filter(isData).length);
  const tokens = parts[weights.lastIndexOf(Math.max(...weights))];
  const data = tokens.slice(tokens.findIndex(isData), tokens.findLastIndex(isData) + 1).join("");
  const at = text.lastIndexOf(data);
  return data ? [text.slice(0, at) + text.slice(at + data.length), data] : [text, ""];
}

/** No more than it takes to see that there are too many. An empty field between commas stays. */
export function tokensOf(text: string): string[] {
  if (text.length < 1000 && /^\d+(?:(?: |, ?)\d+)*$/.test(text)) return text.match(/\d+/g) ?? [];
  const tokens = text.replace(/["']/g, "").split(/\s*[,;|]\s*|\s+/, MOST_PARTS);
  while (tokens.at(-1) === "") tokens.pop();
  return tokens[0] === "" ? tokens.slice(1) : tokens;
}

export const countOf = (sign: string, all: string) => all.length - all.replaceAll(sign, "").length;
export const lineBreaksIn = (text: string): number => countOf("\n", text);
