// The tokens of Python, JavaScript and C, and a cursor over them.
import { LIMITS } from "../../base/limits.ts";
import { at } from "../../base/lists.ts";
import { ParseError, TOO_DEEP } from "../errors.ts";
import type { Dialect } from "./dialect.ts";

export interface Token {
  readonly kind: "number" | "name" | "string" | "operator" | "end";
  readonly text: string;
  readonly start: number;
  /** Its column, if it opens a line outside round and square brackets. */
  readonly indent: number | undefined;
}

const PATTERNS = [
  ["number", /0[xX][\da-fA-F_]+[lL]*|0b[01_]+|0o[0-7]+/y],
  ["number", /(?:\d[\d_]*\.?\d*|\.\d+)(?:[eE][-+]?\d+)?(?:[fF]|[lL]+)?/y],
  ["name", /[\p{L}_][\p{L}\d_]*/uy],
  ["string", /[rf]?(?:"""[\s\S]*?"""|'''[\s\S]*?'''|"[^"\n]*"|'[^'\n]*')/y],
  ["operator", />>>|[=!]==|=>|->|::|&&|\|\||\+\+|--|(?:\*\*|\/\/|<<|>>|[-+*/%<>=!])=?|\S/y],
] as const;

const SPACE =
  /(?:\s|\\\n|```\w*|\/\*[\s\S]*?\*\/|#(?!define|if).*|(?<=^|\n)[ \t]*(?:import|from) .*)+/y;

function matchAt(pattern: RegExp, text: string, offset: number): string {
  pattern.lastIndex = offset;
  return pattern.exec(text)?.[0] ?? "";
}

export class Tokens {
  readonly text: string;
  readonly dialect: Dialect;
  readonly #tokens: Token[] = [];
  #place = 0;
  #depth = 0;

  constructor(text: string, dialect: Dialect) {
    this.text = text;
    this.dialect = dialect;
    let [start, open, opensLine] = [0, 0, true];
    while (start < text.length) {
      const space = matchAt(SPACE, text, start) || this.#commentAt(start);
      opensLine ||= /(?<!\\)\n/.test(space);
      start += space.length;
      if (space) continue;

      const [kind, pattern] = PATTERNS.find(([, one]) => matchAt(one, text, start)) ?? PATTERNS[4];
      const written = matchAt(pattern, text, start);
      const indent = opensLine && open === 0 ? start - text.lastIndexOf("\n", start) : undefined;
      this.#tokens.push({ kind, text: written, start, indent });
      if (written === "(" || written === "[") open++;
      if (written === ")" || written === "]") open--;
      start += written.length;
      opensLine = false;
    }
    this.#tokens.push({ kind: "end", text: "", start, indent: 0 });
  }

  #commentAt(offset: number): string {
    const comment = matchAt(/\/\/.*/y, this.text, offset);
    if (!comment || this.dialect.is("Python")) return "";
    const before = this.#tokens.at(-1);
    const followsValue = before && /[\w)]$/.test(before.text) && !this.text.trim().includes("\n");
    if (followsValue && /^\/\/\s*(?:[\d(]|\w+\W*$)/.test(comment)) {
      const fix = "remove the comment, or write the division with floor";
      throw new ParseError(this.text, {
        cause: "// opens a comment in this language",
        fix,
        offset,
      });
    }
    return comment;
  }

  peek(ahead = 0): Token {
    return at(this.#tokens, Math.max(0, Math.min(this.#place + ahead, this.#tokens.length - 1)));
  }

  next(): Token {
    const token = this.peek();
    if (token.kind === "end") this.fail("the code ends too soon");
    this.#place++;
    return token;
  }

  sees(...texts: readonly string[]): boolean {
    return texts.includes(this.peek().text);
  }

  take(...texts: readonly string[]): boolean {
    return this.sees(...texts) && !!this.next();
  }

  expect(text: string): void {
    if (!this.take(text)) this.fail(`"${text}" is missing`);
  }

  name(): string {
    if (this.peek().kind !== "name") this.fail("a name is missing");
    return this.next().text;
  }

  /** The rest of the text. */
  ahead(): string {
    return this.text.slice(this.peek().start);
  }

  since(first: Token): string {
    const last = this.peek(-1);
    return this.text.slice(first.start, last.start + last.text.length);
  }

  nested<Result>(read: () => Result): Result {
    if (++this.#depth > LIMITS.expressionDepth) throw new ParseError(this.text, TOO_DEEP);
    const result = read();
    this.#depth--;
    return result;
  }

  fail(cause: string): never {
    const fix = "this was read as code; see assay://syntax for what it may hold";
    throw new ParseError(this.text, { cause, fix, offset: this.peek().start });
  }
}
