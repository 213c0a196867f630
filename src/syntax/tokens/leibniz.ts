// Leibniz's quotients, which as quotients of names would be silently wrong. Each becomes one
// operator: `d/d` or `∂/∂`, its variables with their orders in braces, and then `of` with what
// stood above the bar, if anything did.
import { at } from "../../base/lists.ts";
import { Rational } from "../../expr/rational.ts";
import { ParseError } from "../errors.ts";
import { GREEK_NAMES } from "../names.ts";
import { operators, partnersOf, startsOperand, type Token } from "./token.ts";

/** The variable of a name such as `dx` or `dtheta_1`, and with `takesWords` that of `dprey`. */
export function afterD(token: Token | undefined, takesWords = false): Token | undefined {
  if (!token?.text.startsWith("d")) return undefined;
  const [, rest, stem = ""] = /^d(([A-Za-z]+)(?:\d*|_\w+)'*)$/.exec(token.text) ?? [];
  const isLetter =
    stem.length === 1 || GREEK_NAMES.has(stem) || (takesWords && !GREEK_NAMES.has(`d${stem}`));
  return token.kind === "name" && !token.isLabel && rest && isLetter
    ? { ...token, text: rest, start: token.start + 1 }
    : undefined;
}

/** Stands for the order in ∂/∂σ², which is a first derivative by the square. */
export const BY_SQUARE = "by square";

interface Found {
  readonly tokens: readonly Token[];
  readonly next: number;
}

export function withDerivatives(
  text: string,
  tokens: readonly Token[],
  declared: readonly string[],
  takesWords: boolean,
) {
  const isMark = (token: Token) =>
    token.text === "∂" || token.text === "d" || afterD(token, takesWords);
  if (!tokens.some(isMark)) return tokens;
  const finder = new Finder(text, tokens, declared, takesWords);
  return finder.rewritten(0, tokens.length);
}

class Finder {
  readonly #text: string;
  readonly #tokens: readonly Token[];
  readonly #partners: ReadonlyMap<number, number>;
  readonly #declared: readonly string[];
  readonly #takesWords: boolean;

  constructor(
    text: string,
    tokens: readonly Token[],
    declared: readonly string[],
    takesWords: boolean,
  ) {
    this.#text = text;
    this.#tokens = tokens;
    this.#partners = partnersOf(tokens);
    this.#declared = declared;
    this.#takesWords = takesWords;
  }

  rewritten(from: number, to: number): Token[] {
    const result: Token[] = [];
    for (let k = from; k < to; ) {
      const found =
        (this.#is(k, "\\frac") ? this.#fraction(k) : this.#slashed(k)) ?? this.#span(k, k + 1);
      for (const token of found.tokens) result.push(token);
      k = found.next;
    }
    return result;
  }

  #is(k: number, ...texts: readonly string[]): boolean {
    return texts.includes(this.#tokens[k]?.text ?? "");
  }

  #span(from: number, next: number): Found {
    return { tokens: this.#tokens.slice(from, next), next };
  }

  /** Just past the token, or past the brackets that it opens. */
  #past(k: number): number {
    return (this.#partners.get(k) ?? k) + 1;
  }

  #order(k: number): Found {
    if (this.#is(k, "^")) return this.#span(k + 1, this.#past(k + 1));
    const one: Token = {
      ...at(this.#tokens, k - 1),
      kind: "number",
      text: "1",
      value: Rational.ONE,
    };
    return { tokens: [one], next: k };
  }

  /** A `d` or a `∂`, with the name that is joined to it in `dx`. */
  #mark(k: number): { joined: Token[] } | undefined {
    const token = this.#tokens[k];
    if (!token || this.#declared.includes(token.text)) return undefined;
    if (token.text === "d" || (token.text === "∂" && !this.#is(k + 1, "_"))) return { joined: [] };
    const name = afterD(token, this.#takesWords);
    return name && { joined: [name] };
  }

  /** `dx^2 dy` as `x, 2, y, 1`. */
  #variables(from: number, most: number): Found | undefined {
    const tokens: Token[] = [];
    let k = from;
    for (let count = 0, mark = this.#mark(k); mark && count < most; count++, mark = this.#mark(k)) {
      const first = k + 1;
      if (mark.joined.length === 0 && this.#tokens[first]?.kind !== "name") break;
      let end = first + 1 - mark.joined.length;
      if (this.#is(end, "_", "[")) end = this.#past(this.#is(end, "_") ? end + 1 : end);
      const order = this.#order(end);
      const comma = operators(at(this.#tokens, k), ",");
      tokens.push(
        ...comma,
        ...mark.joined,
        ...this.#span(first, end).tokens,
        ...comma,
        ...order.tokens,
      );
      k = order.next;
    }
    return k > from ? { tokens: tokens.slice(1), next: k } : undefined;
  }

  #fraction(k: number): Found | undefined {
    const [mark, below] = [this.#mark(k + 2), this.#past(k + 1)];
    const variables = mark && this.#variables(below + 1, Number.POSITIVE_INFINITY);
    if (!mark || variables?.next !== this.#past(below) - 1) return undefined;

    const order = this.#order(k + 3);
    for (let j = order.next; j < below - 1; j = this.#past(j)) {
      if (this.#is(j, "+", "-")) return undefined;
    }
    const above = [...mark.joined, ...this.rewritten(order.next, below - 1)];
    return { tokens: this.#operator(k + 2, order, variables, above), next: variables.next + 1 };
  }

  #slashed(k: number): Found | undefined {
    const mark = this.#mark(k);
    if (!mark || this.#is(k - 1, "/", "^")) return undefined;
    const order =
      mark.joined.length > 0 ? { ...this.#order(k + 1), next: k + 1 } : this.#order(k + 1);

    let slash = order.next;
    if (mark.joined.length === 0 && this.#tokens[slash]?.kind === "name") slash++;
    if (this.#is(slash, "(", "[")) slash = this.#past(slash);
    if (!this.#is(slash, "/")) return undefined;

    const isBracketed = this.#is(slash + 1, "(");
    const variables = this.#variables(slash + (isBracketed ? 2 : 1), countOf(order.tokens) || 1);
    if (!variables || (isBracketed && !this.#is(variables.next, ")"))) return undefined;
    const next = variables.next + Number(isBracketed);
    const above = [...mark.joined, ...this.rewritten(order.next, slash)];
    if (above.length === 0 && !startsOperand(this.#tokens[next]) && !this.#is(next, ")"))
      return undefined;
    return { tokens: this.#operator(k, order, variables, above), next };
  }

  #operator(k: number, order: Found, variables: Found, above: readonly Token[]): Token[] {
    const mark = at(this.#tokens, k);
    const orders = variables.tokens
      .map(({ text }) => text)
      .join("")
      .split(",")
      .filter((_, j) => j % 2 === 1);
    const total = orders.reduce((sum, each) => sum + Number(each.replace(/[⦃⦄(){}]/g, "")), 0);
    const isByVariance =
      variables.tokens[0]?.text.startsWith("sigma") &&
      orders.length === 1 &&
      total === 2 &&
      countOf(order.tokens) === 1;
    const by = isByVariance
      ? [...variables.tokens.slice(0, 2), { ...mark, kind: "name" as const, text: BY_SQUARE }]
      : variables.tokens;
    if (!isByVariance && !Number.isNaN(total) && total !== countOf(order.tokens)) {
      const [cause, fix] = ["the orders of a derivative differ", "write d^2y/dx^2, or (dy/dx)^2"];
      throw new ParseError(this.#text, { cause, fix, offset: mark.start });
    }
    const operand =
      above.length > 0 ? [...operators(mark, "of", "⦃"), ...above, ...operators(mark, "⦄")] : [];
    const operator = mark.text === "∂" ? "∂/∂" : "d/d";
    return [...operators(mark, operator, "⦃"), ...by, ...operators(mark, "⦄"), ...operand];
  }
}

function countOf(order: readonly Token[]): number {
  return Number(
    order
      .map(({ text }) => text)
      .join("")
      .replace(/[⦃⦄(){}]/g, ""),
  );
}
