// The state of one parse: where it has got to, and what it has noticed on the way.
import { LIMITS } from "../../base/limits.ts";
import { ParseError, TOO_DEEP } from "../errors.ts";
import type { Scanned } from "../tokens/scan.ts";
import { CLOSERS, isClosing, OPEN_BAR, partnersOf, type Token } from "../tokens/token.ts";
import type { Surface } from "./surface.ts";

export interface GrammarOptions {
  /** Names that the call declares: `e`, `i` and `pi` among them are variables. */
  readonly declared?: readonly string[] | undefined;
  /** Names of known functions that the call gives a meaning of its own. */
  readonly own?: ReadonlySet<string> | undefined;
  /** Refuses a product that is written without `*`. */
  readonly strict?: boolean | undefined;
  /** Whether the second meaning is to be taken. */
  readonly isOther?: ((about: string, meanings: readonly string[]) => boolean) | undefined;
}

/** An integral that is being read. */
export interface OpenIntegral {
  readonly brackets: number;
  readonly first: Token;
  differential?: Surface;
}

export class Cursor {
  readonly text: string;
  readonly latex: boolean;
  readonly options: GrammarOptions;
  /** The names that only multiply the bracket after them. */
  readonly factors: ReadonlySet<Token>;
  readonly warnings = new Set<string>();
  readonly units: string[] = [];
  readonly integrals: OpenIntegral[] = [];
  /** The sum with which the next expression starts, where that has been read already. */
  opening: Surface | undefined;
  brackets = 0;
  /** Within how many brackets a `≡` is waiting for its modulus. */
  congruence: number | undefined;

  readonly #tokens: readonly Token[];
  readonly #end: Token;
  #partners: ReadonlyMap<number, number> | undefined;
  #position = 0;
  #depth = 0;

  constructor(
    { text, latex, tokens }: Scanned,
    options: GrammarOptions,
    factors: ReadonlySet<Token>,
  ) {
    this.text = text;
    this.latex = latex;
    this.options = options;
    this.factors = factors;
    this.#tokens = tokens;
    this.#end = { kind: "end", text: "", start: text.length, end: text.length };
  }

  /** The next token, or one further on; -1 is the one just taken. */
  peek(ahead = 0): Token {
    return this.#tokens[this.#position + ahead] ?? this.#end;
  }

  /** How far ahead is the token after this one, or after the brackets that it opens. */
  past(ahead: number): number {
    this.#partners ??= partnersOf(this.#tokens);
    const here = this.#position + ahead;
    return (this.#partners.get(here) ?? here) + 1 - this.#position;
  }

  next(): Token {
    return this.#tokens[this.#position++] ?? this.#end;
  }

  sees(...texts: readonly string[]): boolean {
    const { text, kind } = this.peek();
    return kind === "operator" && texts.includes(text);
  }

  take(...texts: readonly string[]): Token | undefined {
    const { text, kind } = this.peek();
    return kind === "operator" && texts.includes(text) ? this.next() : undefined;
  }

  written(first: Token, last = first): string {
    const source = this.text.slice(first.start, last.end).trim();
    return source.length > 40 ? `${source.slice(0, 18)} ... ${source.slice(-18)}` : source;
  }

  /** Whether `part`, which has no brackets, goes on past where precedence ends it. */
  reachesOn(code: string, part: string, first: Token): boolean {
    const read = this.written(first, this.peek(-1));
    if (this.options.isOther?.(`${part} ${read}`, ["ending there", "reaching on"])) return true;
    this.warnings.add(`${code}: ${part} ends after "${read}"; put a longer one in brackets`);
    return false;
  }

  fail(token: Token, cause: string, fix: string): never {
    throw new ParseError(this.text, { cause, fix, offset: token.start });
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

  /** Takes the bracket that closes this one, or one of the others given. */
  close(opening: Token, ...others: readonly string[]): Token {
    const closer = CLOSERS.get(opening.text) ?? ")";
    const closing = this.take(closer, ...others);
    if (closing) return closing;
    if (this.peek().kind !== "end" && !isClosing(this.peek())) this.refuseNext();

    const wanted = closer.replace(/^\)(?=.)/, "").replace("⦄", "}");
    const otherwise = opening.text === OPEN_BAR ? ", or write abs(x)" : "";
    return this.fail(
      opening,
      `"${this.written(opening)}" is not closed`,
      `add "${wanted}"${otherwise}`,
    );
  }

  /** Fails on a token that nothing can continue with. */
  refuseNext(): never {
    const [before, token, after] = [this.peek(-1), this.peek(), this.peek(1)];
    const shown = `"${this.written(token)}"`;
    if (isClosing(token)) this.fail(token, `${shown} closes nothing`, "remove it, or open it");
    if (!this.sees(",", ";")) this.fail(token, `unexpected ${shown}`, "remove it, or add brackets");

    const isTight =
      before.kind === "number" && after.kind === "number" && after.start === token.end;
    if (isTight && !/,\s*[-\d.]+\s*,/.test(this.text)) {
      this.fail(token, "a comma inside a number", "write 1500 or 1.5");
    }
    const fix = "write a set as {1, 2} and a tuple as (1, 2), and join statements with and / or";
    return this.fail(token, "a list where one expression is needed", fix);
  }
}
