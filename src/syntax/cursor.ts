// The state of one parse: where it has got to, and what it has noticed on the way.
import { LIMITS } from "../base/limits.ts";
import { isStatement } from "../expr/inspect.ts";
import type { Expr } from "../expr/tree.ts";
import { CLOSE_BAR, CLOSERS, isClosing, OPEN_BAR, pairBars } from "./bars.ts";
import { type Fault, ParseError } from "./errors.ts";
import { type Token, tokenize } from "./tokens.ts";

export interface ParseOptions {
  /** Names that the call declares: `e`, `i` and `pi` among them are variables. */
  readonly declared?: readonly string[] | undefined;
  /** Refuses a product that is written without `*`. */
  readonly strict?: boolean | undefined;
}

/** What the warnings need to know that the tree does not show. */
export interface Remarks {
  /** Names used other than straight before a bracket. */
  readonly names: Set<string>;
  /** Names straight before a bracket, with what the bracket holds. */
  readonly applied: { readonly name: string; readonly argument: Expr }[];
  /** The warnings that need no other text to be sure of. */
  readonly warnings: Set<string>;
}

export const TOO_DEEP: Fault = {
  cause: `more than ${LIMITS.expressionDepth} levels of nesting`,
  fix: "name the inner parts and substitute them",
};

export class Cursor {
  readonly text: string;
  readonly options: ParseOptions;
  readonly remarks: Remarks = { names: new Set(), applied: [], warnings: new Set() };
  /** The `±` and `∓` that no statement has yet taken up. */
  readonly openSigns: Token[] = [];
  lastVariable: Token | undefined;

  readonly #tokens: readonly Token[];
  readonly #end: Token;
  #position = 0;
  #depth = 0;

  constructor(text: string, options: ParseOptions) {
    this.text = text;
    this.options = options;
    this.#tokens = pairBars(text, tokenize(text));
    this.#end = { kind: "end", text: "", start: text.length, end: text.length };
  }

  /** The next token, or one further on; -1 is the one just taken. */
  peek(ahead = 0): Token {
    return this.#tokens[this.#position + ahead] ?? this.#end;
  }

  next(): Token {
    return this.#tokens[this.#position++] ?? this.#end;
  }

  sees(...texts: readonly string[]): boolean {
    return texts.includes(this.peek().text);
  }

  take(...texts: readonly string[]): Token | undefined {
    return this.sees(...texts) ? this.next() : undefined;
  }

  written(first: Token, last = first): string {
    const source = this.text.slice(first.start, last.end);
    return source.length > 40 ? `${source.slice(0, 18)} ... ${source.slice(-18)}` : source;
  }

  fail(token: Token, cause: string, fix: string): never {
    throw new ParseError(this.text, { cause, fix, offset: token.start });
  }

  warn(warning: string): void {
    this.remarks.warnings.add(warning);
  }

  /** Goes one level down. Whoever does so calls `leave` on the way back. */
  enter(): void {
    if (++this.#depth > LIMITS.expressionDepth) {
      this.fail(this.peek(), TOO_DEEP.cause, TOO_DEEP.fix);
    }
  }

  leave(levels = 1): void {
    this.#depth -= levels;
  }

  close(opening: Token): void {
    const closer = CLOSERS.get(opening.text) ?? ")";
    if (this.take(closer)) return;
    if (this.peek().kind !== "end" && !isClosing(this.peek())) this.refuseNext();

    const wanted = closer === CLOSE_BAR ? "|" : closer;
    const otherwise = opening.text === OPEN_BAR ? ", or write abs(x)" : "";
    this.fail(opening, `"${this.written(opening)}" is not closed`, `add "${wanted}"${otherwise}`);
  }

  /** Fails on a token that nothing can continue with. */
  refuseNext(): never {
    const [before, token, after] = [this.peek(-1), this.peek(), this.peek(1)];
    const shown = `"${this.written(token)}"`;
    if (isClosing(token)) this.fail(token, `${shown} closes nothing`, "remove it, or open it");
    if (token.text !== ",") this.fail(token, `unexpected ${shown}`, "remove it, or add brackets");

    if (before.kind === "number" && after.kind === "number" && after.start === token.end) {
      this.fail(token, "a comma inside a number", "write 1500 or 1.5");
    }
    const fix = "give one expression, or join statements with and / or";
    return this.fail(token, "a comma outside the arguments of a known function", fix);
  }

  /** The expression, which began at `first`, if it is no statement. */
  asValue(expr: Expr, first: Token): Expr {
    if (!isStatement(expr)) return expr;
    const fix = "join statements with and / or, or write piecewise(1 provided p, 0)";
    return this.fail(first, "a statement where a number is needed", fix);
  }

  /** The expression, which began at `first`, if it can be true or false, as a bare name can. */
  asStatement(expr: Expr, first: Token): Expr {
    if (isStatement(expr) || expr.kind === "symbol") return expr;
    const fix = "write each statement in full, as in x = 1 or x = 2";
    return this.fail(first, "a number where a statement is needed", fix);
  }
}
