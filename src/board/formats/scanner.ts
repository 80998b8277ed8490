// A position in a text that knows its line. It serves JSON too, because JSON.parse gives no line
// numbers and lets a repeated key pass.

import { failAt, quote } from "./entry.ts";

const codeOf = (character: string) => character.charCodeAt(0);
const [LF, CR, TAB, SPACE, ZERO, NINE] = [..."\n\r\t 09"].map(codeOf);
const [COMMA, CLOSING_BRACKET] = [...",]"].map(codeOf);
const LAST_ASCII = 127;

/** The start of a comment, or a Markdown fence that was pasted with the board. */
export const COMMENT = /^(?:[$%#]|\/\/|```)/;

const REST_OF_LINE = /[^\r\n]*/y;
const NAME = /[a-z_]\w*/iy;
// Single quotes are what Python prints. No name or row has any use for an escape.
const STRING = /"[^"\r\n]*"|'[^'\r\n]*'/y;

export class Scanner {
  private readonly text: string;
  private position: number;
  line: number;

  constructor(text: string, position = 0, line = 1) {
    this.text = text;
    this.position = position;
    this.line = line;
  }

  /** A second scanner at the same place, to look ahead or to come back. */
  fork(): Scanner {
    return new Scanner(this.text, this.position, this.line);
  }

  /** Moves past white space, which includes a byte order mark. Returns false at the end. */
  skipSpace(): boolean {
    const { text } = this;
    for (; this.position < text.length; this.position++) {
      const code = text.charCodeAt(this.position);
      if (code > SPACE && code <= LAST_ASCII) return true;
      if (code === LF) this.line++;
      else if (code === CR) this.line += text.charCodeAt(this.position + 1) === LF ? 0 : 1;
      else if (code !== SPACE && code !== TAB && text[this.position].trim()) return true;
    }
    return false;
  }

  restOfLine(): string {
    return this.match(REST_OF_LINE) ?? "";
  }

  /** Moves past white space and comments, and returns the next character, or "" at the end. */
  peek(): string {
    while (this.skipSpace()) {
      if (!this.isAtComment()) return this.text[this.position];
      this.restOfLine();
    }
    return "";
  }

  /** Moves past this character if it is next. */
  take(character: string): boolean {
    const isNext = this.peek() === character;
    if (isNext) this.position++;
    return isNext;
  }

  expect(character: string): void {
    if (!this.take(character)) this.fail(quote(character));
  }

  /** Moves past the next token if this sticky pattern matches it. */
  token(pattern: RegExp): string | undefined {
    this.peek();
    return this.match(pattern);
  }

  name(): string {
    return this.token(NAME) ?? this.fail("a name");
  }

  isAtString(): boolean {
    const next = this.peek();
    return next === '"' || next === "'";
  }

  string(): string {
    return (this.token(STRING) ?? this.fail("text in quotes")).slice(1, -1);
  }

  wholeNumber(): number {
    this.peek();
    const start = this.position;
    let value = 0;
    let code = this.text.charCodeAt(start);
    while (code >= ZERO && code <= NINE) {
      value = 10 * value + (code - ZERO);
      code = this.text.charCodeAt(++this.position);
    }
    return this.position > start ? value : this.fail("a whole number from 0 up");
  }

  /** Enters a list, and says whether it has an item. */
  open(opening = "[", closing = "]"): boolean {
    this.expect(opening);
    return !this.take(closing);
  }

  /** After an item, says whether another follows. CSPLib's files have a comma after the last. */
  next(closing = "]"): boolean {
    if (this.take(",")) return !this.take(closing);
    return this.take(closing) ? false : this.fail(`"," or ${quote(closing)}`);
  }

  fail(expected: string): never {
    const found = this.peek() ? quote(this.restOfLine()) : "the end of the file";
    failAt(this.line, `expected ${expected}, got ${found}`);
  }

  private isAtComment(): boolean {
    // This runs for every token, so the digits, commas and brackets of a list skip the pattern.
    const code = this.text.charCodeAt(this.position);
    if ((code >= ZERO && code <= CLOSING_BRACKET) || code === COMMA) return false;
    return COMMENT.test(this.text.slice(this.position, this.position + 3));
  }

  private match(pattern: RegExp): string | undefined {
    pattern.lastIndex = this.position;
    if (!pattern.test(this.text)) return undefined;
    const start = this.position;
    this.position = pattern.lastIndex;
    return this.text.slice(start, this.position);
  }
}
