// Expressions of the three languages, which share nearly all of their grammar.
import type { Token, Tokens } from "./tokens.ts";

export interface Node {
  readonly form:
    | ("number" | "name" | "string" | "prefix" | "infix" | "choice" | "list")
    | ("call" | "keyword" | "field" | "index" | "cast" | "generator");
  readonly text: string;
  readonly args: readonly Node[];
  readonly source: string;
}

export const TYPES = ["float", "double", "int", "long", "bool"];

const COMPARISONS = ["<", "<=", ">", ">=", "==", "!=", "===", "!=="];
const BITS = [["|"], ["^"], ["&"]];
const ARITHMETIC = [
  ["<<", ">>", ">>>"],
  ["+", "-"],
  ["*", "/", "//", "%", "@"],
];
const LOGIC = [
  ["or", "||"],
  ["and", "&&"],
];

/** From the loosest. */
const PYTHON_LEVELS = [...LOGIC, COMPARISONS, ...BITS, ...ARITHMETIC];
const C_LEVELS = [...LOGIC, ...BITS, COMPARISONS.slice(4), COMPARISONS.slice(0, 4), ...ARITHMETIC];

export class ExpressionParser {
  protected readonly tokens: Tokens;
  readonly #levels: readonly (readonly string[])[];
  readonly #powers: readonly string[];

  /** In a formula, unlike a program, `^` is a power. */
  constructor(tokens: Tokens, isFormula: boolean) {
    const { text, dialect } = tokens;
    const orderMatters = /[^&|][&|^][^&|]/.test(text) && /[=!]=|[^<>][<>][^<>]/.test(text);
    const isPython = isFormula || (orderMatters ? dialect.is("Python") : dialect.mayBe("Python"));
    this.tokens = tokens;
    this.#levels = isPython ? PYTHON_LEVELS : C_LEVELS;
    this.#powers = isFormula ? ["**", "^"] : ["**"];
  }

  protected node(first: Token, form: Node["form"], text: string, ...args: Node[]): Node {
    return { form, text, args, source: this.tokens.since(first) };
  }

  expression(): Node {
    const { tokens } = this;
    return tokens.nested(() => {
      const first = tokens.peek();
      const left = this.#infix(0);
      if (tokens.take("?")) {
        const then = this.expression();
        tokens.expect(":");
        return this.node(first, "choice", "", left, then, this.expression());
      }
      if (tokens.peek().indent !== undefined || !tokens.take("if")) return left;
      const condition = this.#infix(0);
      tokens.expect("else");
      return this.node(first, "choice", "", condition, left, this.expression());
    });
  }

  /** Python's `a, b`. */
  protected expressions(): Node {
    const first = this.tokens.peek();
    const head = this.expression();
    const rest: Node[] = [];
    while (this.tokens.take(",")) rest.push(this.expression());
    return rest.length > 0 ? this.node(first, "list", "(", head, ...rest) : head;
  }

  /** Python ends a statement with its line. */
  #goesOn(): boolean {
    return this.tokens.peek().indent === undefined || !this.tokens.dialect.mayBe("Python");
  }

  #infix(level: number): Node {
    const { tokens } = this;
    const [first, operators] = [tokens.peek(), this.#levels[level]];
    if (!operators) return this.#prefix();
    if (level === LOGIC.length && tokens.take("not"))
      return this.node(
        first,
        "prefix",
        "!",
        tokens.nested(() => this.#infix(level)),
      );

    let left = this.#infix(level + 1);
    let previous: Node | undefined;
    while (this.#goesOn() && tokens.sees(...operators)) {
      const { text } = tokens.next();
      const right = this.#infix(level + 1);
      left =
        previous && operators === COMPARISONS && tokens.dialect.is("Python")
          ? this.node(first, "infix", "and", left, this.node(first, "infix", text, previous, right))
          : this.node(first, "infix", text, left, right);
      previous = right;
    }
    return left;
  }

  #prefix(): Node {
    const { tokens } = this;
    const first = tokens.peek();
    const operand = () => tokens.nested(() => this.#prefix());
    if (tokens.take("-", "+", "!", "~")) return this.node(first, "prefix", first.text, operand());
    const type = tokens.peek(1).text;
    if (first.text === "(" && TYPES.includes(type) && tokens.peek(2).text === ")") {
      for (const text of ["(", type, ")"]) tokens.expect(text);
      return this.node(first, "cast", type, operand());
    }
    const base = this.#postfix();
    return tokens.take(...this.#powers) ? this.node(first, "infix", "**", base, operand()) : base;
  }

  #postfix(): Node {
    const { tokens } = this;
    const first = tokens.peek();
    let node = this.#atom();
    while (tokens.peek().indent === undefined) {
      if (tokens.take(".", "::", "->")) node = this.node(first, "field", tokens.name(), node);
      else if (tokens.take("(")) node = this.node(first, "call", "", node, ...this.#items(")"));
      else if (tokens.take("[")) node = this.node(first, "index", "", node, ...this.#items("]"));
      else break;
    }
    return node;
  }

  #atom(): Node {
    const { tokens } = this;
    const first = tokens.peek();
    if (first.kind === "operator" && !tokens.sees("(", "["))
      tokens.fail(`unexpected "${first.text}"`);
    tokens.next();
    if (first.kind !== "operator" && first.kind !== "end")
      return this.node(first, first.kind, first.text);

    const items = this.#items(first.text === "(" ? ")" : "]");
    const [only] = items;
    const isGroup = items.length === 1 && (first.text === "(" || only?.form === "generator");
    return only && isGroup ? only : this.node(first, "list", first.text, ...items);
  }

  #items(close: string): Node[] {
    const items: Node[] = [];
    while (!this.tokens.take(close)) {
      items.push(this.#item());
      if (!this.tokens.take(",") && !this.tokens.sees(close)) this.tokens.expect(close);
    }
    return items;
  }

  #item(): Node {
    const { tokens } = this;
    const first = tokens.peek();
    if (first.kind === "name" && tokens.peek(1).text === "=") {
      for (const text of [first.text, "="]) tokens.expect(text);
      return this.node(first, "keyword", first.text, this.expression());
    }
    return this.#generated(first, this.expression());
  }

  /** The arguments of a generator are its body, its range and perhaps its filter. */
  #generated(first: Token, body: Node): Node {
    const { tokens } = this;
    if (!tokens.take("for")) return body;
    const name = tokens.name();
    tokens.expect("in");
    const over = this.#infix(0);
    const filter = tokens.take("if") ? [this.#infix(0)] : [];
    const inner = tokens.nested(() => this.#generated(first, body));
    return this.node(first, "generator", name, inner, over, ...filter);
  }
}
