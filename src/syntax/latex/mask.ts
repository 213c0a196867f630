// The LaTeX parser has ideas of its own: `x^T` is a transpose, `\varphi` the golden ratio, `2 3` is
// 23, and what follows `%` is gone. So it is shown only the shape of a formula. Every number, name
// and function is masked as a numbered symbol that stands for a piece of plain text.

import { LIMITS } from "../../base/limits.ts";
import { TOO_DEEP } from "../cursor.ts";
import { ParseError } from "../errors.ts";
import { GREEK_NAMES, NAME_PATTERN, plainName } from "../names.ts";
import { functionNamed, PREFIX_FUNCTIONS } from "../vocabulary.ts";
import { OPENERS, PLAIN, SIGNS, STRUCTURE } from "./commands.ts";
import { withoutInfix } from "./infix.ts";
import { D, ORDER, PATTERNS, UPRIGHT } from "./patterns.ts";

export interface Mask {
  readonly plain: string;
  readonly offset: number;
}

const NAME = new RegExp(`^${NAME_PATTERN}$`);

export class Masker {
  readonly masks: Mask[] = [];
  readonly #text: string;
  #at = 0;
  #end = 0;
  #depth = 0;
  #openIntegrals = 0;
  #hasLooseBar = false;

  constructor(text: string) {
    this.#text = text;
  }

  /** The shape of the text between two offsets. */
  shapeOf(start: number, end: number): string {
    const outer = [this.#at, this.#end] as const;
    [this.#at, this.#end] = [start, end];
    const shape = this.#run();
    if (this.#at < end) this.#fail('"}" closes nothing', "remove it, or open it");
    [this.#at, this.#end] = outer;
    return shape;
  }

  #run(): string {
    let shape = "";
    while (this.#at < this.#end && this.#text[this.#at] !== "}") {
      const piece =
        this.#layout() ?? this.#calculus() ?? this.#number() ?? this.#word() ?? this.#symbol();
      if (piece) shape += piece === "!" ? piece : ` ${piece}`;
    }
    return withoutInfix(shape);
  }

  #take(pattern: RegExp): RegExpExecArray | undefined {
    pattern.lastIndex = this.#at;
    const match = pattern.exec(this.#text.slice(0, this.#end)) ?? undefined;
    if (match) this.#at += match[0].length;
    return match;
  }

  #fail(cause: string, fix: string, offset = this.#at): never {
    throw new ParseError(this.#text, { cause, fix, offset });
  }

  #mask(plain: string, offset = this.#at - 1): string {
    return `v_{${this.masks.push({ plain, offset }) - 1}}`;
  }

  /** What is inside the braces that were just opened. */
  #group(): string {
    const opening = this.#at - 1;
    if (++this.#depth > LIMITS.expressionDepth) this.#fail(TOO_DEEP.cause, TOO_DEEP.fix);
    const shape = this.#run();
    if (this.#at++ >= this.#end) this.#fail('"{" is not closed', 'add "}"', opening);
    if (shape.trim() === "") this.#fail("empty braces", "fill them, or remove them", opening);
    this.#depth--;
    return shape;
  }

  /** The parser forgets braces, which would make `a/{bc}` into `a/bc`; square brackets it keeps. */
  #keptGroup(): string {
    const isSubscript = /_\s*\{$/.test(this.#text.slice(Math.max(0, this.#at - 8), this.#at));
    const shape = this.#group();
    return isSubscript ? `{${shape}}` : `{[${shape}]}`;
  }

  #layout(): string | undefined {
    if (this.#take(PATTERNS.leftBar)) return `${this.#mask("abs")}(`;
    if (this.#take(PATTERNS.rightBar)) return ")";
    if (this.#take(PATTERNS.looks) ?? this.#take(PATTERNS.caseEnd)) return "";
    if (this.#take(PATTERNS.brace)) return this.#keptGroup();
    if (this.#take(PATTERNS.caseColumn)) return "&";
    if (this.#take(PATTERNS.degrees)) return this.#mask("°");

    const barred = this.#loneBars();
    if (barred) return barred;

    const set = this.#take(PATTERNS.set);
    if (set) return this.#mask(`${set[1]}${set[1]}`);
    const cases = this.#take(PATTERNS.cases);
    return cases && `\\${cases[1]}{cases}`;
  }

  /** Bars with none inside become a call, so that a sum or a limit cannot end between them. */
  #loneBars(): string | undefined {
    const start = this.#at;
    if (this.#text[start] !== "|" || this.#hasLooseBar) return undefined;

    this.#hasLooseBar = !this.#take(PATTERNS.loneBars);
    if (this.#hasLooseBar) return undefined;
    return `${this.#mask("abs", start)}(${this.shapeOf(start + 1, this.#at - 1)})`;
  }

  #calculus(): string | undefined {
    const start = this.#at;
    const side = this.#take(PATTERNS.side);
    if (side) return this.#mask(side[0].includes("+") ? ", right" : ", left");

    const derivative = this.#take(PATTERNS.derivative);
    if (derivative) return this.#mask(this.#operators(derivative), start);

    const rate = this.#take(PATTERNS.rate);
    if (rate) return this.#mask(`{d${rate[1]}/d${rate[2]}}`.replaceAll("\\", ""), start);
    if (this.#take(PATTERNS.otherDerivative)) {
      this.#fail("a derivative in this form", "write \\frac{d}{dx}(...), or y' and y''", start);
    }

    if (this.#openIntegrals === 0) return undefined;
    const fraction = this.#take(PATTERNS.overDifferential);
    if (fraction) return this.#differentialLast(fraction);

    const differential = this.#take(PATTERNS.differential);
    if (!differential) return undefined;

    // The mask ends the integrand and names the variable; the parser's own dx only closes the integral.
    this.#openIntegrals--;
    const variable = differential[1]?.replace(/\\(?:var)?/, "") + (differential[2] ?? "");
    return `${this.#mask(`, ${variable}`, start)} \\, dx`;
  }

  /** `\frac{d^2}{dx dy}` as `d/dx d/dy`. */
  #operators({ 1: order = "1", 2: below = "", index }: RegExpExecArray): string {
    const each = new RegExp(
      `${D}\\s*\\\\?([A-Za-z]|(?<=\\\\)[A-Za-z]{2,})(?![a-ce-z])${ORDER}`,
      "g",
    );
    const operators = [...below.matchAll(each)].flatMap(([, variable, times = "1"]) =>
      Array.from({ length: Number(times) }, () => `d/d${variable}`),
    );
    if (operators.length !== Number(order)) {
      this.#fail("the orders of a derivative differ", "write \\frac{d^2}{dx^2}", index);
    }
    return operators.join(" ");
  }

  /** `\frac{x dx}{y}` as `\frac{x}{y} dx`. */
  #differentialLast(match: RegExpExecArray): string {
    const [whole, above = "", differential = "", below = ""] = match;
    const start = match.index + whole.indexOf("{") + 1;
    const middle = start + above.length;
    const numerator = this.shapeOf(start, middle).trim() || this.#mask("1");
    const denominator = this.shapeOf(this.#at - below.length, this.#at);
    return `\\frac{${numerator}}${denominator} ${this.shapeOf(middle, middle + differential.length)}`;
  }

  #number(): string | undefined {
    const start = this.#at;
    const short = this.#take(PATTERNS.shortFraction);
    if (short) {
      const digits = short.slice(1).filter(Boolean);
      return `\\frac${digits.map((digit) => `{${this.#mask(digit)}}`).join("")}`;
    }

    const number = this.#take(PATTERNS.number);
    if (!number) return undefined;
    const isScript = /[_^]/.test(this.#text.charAt(start - 1));
    if (!isScript && this.#take(PATTERNS.afterNumber)) {
      this.#fail("a separator or a mark inside a number", "write 1000, 1.5 or a fraction", start);
    }
    if (!isScript && this.#take(PATTERNS.mixedNumber)) {
      this.#fail("a mixed number", "put + or \\cdot before the fraction", start);
    }
    return this.#operand(number[0], start);
  }

  /** In braces, since a mask is several tokens and `x^2` or `\frac ab` takes only one. */
  #operand(plain: string, start: number): string {
    return `{${this.#mask(plain, start)}}`;
  }

  #word(): string | undefined {
    const start = this.#at;
    const logarithm = this.#take(PATTERNS.logarithm);
    if (logarithm) {
      const end = this.#at - (logarithm[1] === undefined ? 0 : 1);
      const base = this.shapeOf(end - (logarithm[1] ?? logarithm[2] ?? "").length, end);
      return `${this.#mask("log_", start)}(${base})${this.#bracedArgument()}`;
    }

    const increment = this.#take(PATTERNS.increment);
    if (increment) return this.#name(`Delta_${increment[1]}`, start);

    const accent = this.#take(PATTERNS.accent);
    if (accent) return this.#accented(accent, start);

    const bare = this.#take(PATTERNS.bareWord)?.[0];
    if (bare && (PREFIX_FUNCTIONS.has(bare) || /^(?:pi|and|or)$/.test(bare))) {
      return this.#known(bare, start) ?? this.#name(bare, start);
    }
    this.#at = start;

    const [, upright, command] = this.#take(PATTERNS.word) ?? [];
    const word = upright?.replaceAll("\\", "") ?? command;
    if (!word) return undefined;
    return (
      this.#known(word, start) ?? this.#name(upright ? word : this.#letter(word, start), start)
    );
  }

  /** `\hat{x}` is the name `x_hat`, and `\dot{x}` is `x'`. */
  #accented([, accent = "", braced, bare = ""]: RegExpExecArray, start: number): string {
    const letter = braced ?? bare;
    const stem = letter.length > 1 ? plainName(this.#letter(letter, start)) : letter;
    const dots = ["dot", "ddot"].indexOf(accent) + 1;
    return dots > 0 ? this.#name(stem, start, dots) : this.#name(`${stem}_${accent}`, start);
  }

  #known(word: string, start: number): string | undefined {
    const sign = SIGNS.get(word);
    if (sign) return `+ ${this.#mask(sign, start)}`;
    const opener = OPENERS.get(word);
    if (opener) return `${this.#mask(opener, start)}(`;
    const structure = STRUCTURE.get(word);
    if (structure === "\\int") this.#openIntegrals++;
    if (structure) return structure;

    const bare = word.replace("\\", "");
    const plain = PLAIN.get(word) ?? (!GREEK_NAMES.has(bare) && functionNamed(bare));
    if (!plain) return undefined;
    return this.#mask(plain, start) + (functionNamed(plain) ? this.#bracedArgument() : "");
  }

  #bracedArgument(): string {
    return this.#take(PATTERNS.brace) ? `(${this.#group()})` : "";
  }

  #letter(command: string, start: number): string {
    const name = command.replace(/^\\(?:var)?/, "");
    if (name === "ell") return "l";
    if (GREEK_NAMES.has(name)) return name === "gamma" ? "γ" : name;
    const fix = "check its spelling, or see assay://syntax for the LaTeX that is read";
    return this.#fail(`unknown LaTeX command ${command}`, fix, start);
  }

  #name(stem: string, start: number, dots = 0): string {
    const index = this.#take(PATTERNS.index);
    const subscript = (index?.[1] ?? index?.[2] ?? "")
      .replace(new RegExp(`${UPRIGHT}|\\\\rm|[{}\\s]`, "g"), "")
      .replace(/\\[A-Za-z]+/g, (command) => plainName(this.#letter(command, start)));
    const primes = this.#take(PATTERNS.primes)?.[0].match(/'|prime/g) ?? [];

    const name = stem + (index ? `_${subscript}` : "") + "'".repeat(primes.length + dots);
    if (!NAME.test(name) || name.endsWith("_")) {
      this.#fail("a subscript that is not a plain index", "write a name such as a_{1}", start);
    }
    return this.#operand(name, start);
  }

  #symbol(): string {
    const start = this.#at;
    const symbol = this.#take(PATTERNS.symbol)?.[0] ?? "";
    const known = this.#known(symbol, start);
    if (known !== undefined) return known;
    if (/^\p{L}$/u.test(symbol)) return this.#name(symbol, start);
    if (/^[²³√½]$/.test(symbol)) return this.#mask(symbol, start);

    const fix = "remove it, or see assay://syntax for the LaTeX that is read";
    return this.#fail(`unexpected "${symbol}"`, fix, start);
  }
}
