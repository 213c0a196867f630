// Small programs: assignments, branches, counted loops and functions.
import { ExpressionParser, type Node, TYPES } from "./expressions.ts";
import type { Token } from "./tokens.ts";

export interface Parameter {
  readonly name: string;
  readonly type: string | undefined;
  readonly isInteger: boolean;
  readonly preset: Node | undefined;
}

export interface Routine {
  readonly form: "function";
  readonly name: string;
  readonly type: string | undefined;
  readonly parameters: readonly Parameter[];
  readonly body: Block;
}

export type Statement =
  | Routine
  | { readonly form: "return" | "value"; readonly value: Node }
  | { readonly form: "raise" }
  | {
      readonly form: "assign";
      readonly target: Node;
      readonly value: Node;
      readonly declared?: string | undefined;
    }
  | { readonly form: "if"; readonly condition: Node; readonly yes: Block; readonly no: Block }
  | { readonly form: "for"; readonly name: string; readonly over: Node; readonly body: Block };

export type Block = readonly Statement[];

const QUALIFIERS = [
  "static",
  "inline",
  "constexpr",
  "export",
  "const",
  "let",
  "var",
  "auto",
  "__device__",
];
const UPDATES = ["+=", "-=", "*=", "/=", "//=", "%=", "**=", "<<=", ">>="];
const UNREAD = ["while", "do", "switch", "try", "with", "class", "break", "continue", "unsigned"];

export class ProgramParser extends ExpressionParser {
  program(): Block {
    const block: Statement[] = [];
    while (this.tokens.peek().kind !== "end") block.push(...this.#statement());
    return block;
  }

  #statement(): Block {
    const { tokens } = this;
    const first = tokens.peek();
    if (tokens.sees(...UNREAD)) tokens.fail(`"${first.text}" is not read`);
    if (tokens.take(";", "pass")) return [];
    if (first.kind === "string") return tokens.next() && [];
    if (tokens.take("if")) return [this.#branch(first)];
    if (tokens.take("for")) return [this.#loop(first)];
    if (tokens.take("def", "function")) {
      return [this.#routine(first, tokens.sees("(") ? "" : tokens.name(), undefined)];
    }
    if (tokens.take("raise", "throw")) {
      while (tokens.peek().indent === undefined && !tokens.sees(";", "}")) tokens.next();
      return this.#ended([{ form: "raise" }]);
    }
    if (tokens.take("return")) return this.#ended([{ form: "return", value: this.expressions() }]);
    if (tokens.take("assert")) {
      const condition = this.expression();
      if (tokens.take(",")) this.expression();
      return this.#ended([{ form: "if", condition, yes: [], no: [{ form: "raise" }] }]);
    }

    const declared = this.#type();
    if (declared && tokens.peek(1).text === "(")
      return [this.#routine(first, tokens.name(), declared)];
    const block = [...this.#assignment(declared)];
    while (declared && tokens.take(",")) block.push(...this.#assignment(declared));
    return this.#ended(block);
  }

  #ended(block: Block): Block {
    const { tokens } = this;
    const isOver =
      tokens.take(";") || tokens.sees("}", "else") || tokens.peek().indent !== undefined;
    return isOver ? block : tokens.fail(`unexpected "${tokens.peek().text}"`);
  }

  /** The last word of `static const double` or `let`. */
  #type(): string | undefined {
    const { tokens } = this;
    let type: string | undefined;
    while (tokens.sees(...QUALIFIERS, ...TYPES) && tokens.peek(1).kind === "name")
      type = tokens.next().text;
    return type;
  }

  #assignment(declared: string | undefined): Block {
    const { tokens } = this;
    const first = tokens.peek();
    const unnamed = this.#lambda("");
    if (unnamed) return [unnamed];

    const target = declared ? this.node(first, "name", tokens.name()) : this.expressions();
    if (target.form === "name" && tokens.take(":")) tokens.name();
    if (tokens.take("=")) {
      const routine = this.#lambda(target.text);
      if (routine) return [routine];
      return [
        {
          form: "assign",
          target,
          value: declared ? this.expression() : this.expressions(),
          declared,
        },
      ];
    }
    if (declared) return [{ form: "assign", target, value: target, declared }];
    if (!tokens.sees(...UPDATES)) return [{ form: "value", value: target }];
    const operator = tokens.next().text.slice(0, -1);
    return [
      {
        form: "assign",
        target,
        value: this.node(first, "infix", operator, target, this.expression()),
      },
    ];
  }

  #lambda(name: string): Routine | undefined {
    const { tokens } = this;
    const isPython = /^lambda \w[\w, ]*:/.test(tokens.ahead()) && tokens.take("lambda");
    if (!isPython && !/^(?:\w+|\([\w\s,:=.]*\)(?::\s*\w+)?)\s*=>/.test(tokens.ahead()))
      return undefined;
    const isBracketed = tokens.take("(");
    const parameters = this.#parameters(isPython ? ":" : isBracketed ? ")" : "=>");
    if (isBracketed && tokens.take(":")) tokens.name();
    if (isBracketed) tokens.expect("=>");
    const body: Block = tokens.sees("{")
      ? this.#block(tokens.peek())
      : [{ form: "return", value: this.expression() }];
    return { form: "function", name, type: undefined, parameters, body };
  }

  #routine(first: Token, name: string, type: string | undefined): Routine {
    const { tokens } = this;
    tokens.expect("(");
    const parameters = this.#parameters(")");
    if (tokens.take(first.text === "def" ? "->" : ":")) this.expression();
    return { form: "function", name, type, parameters, body: this.#block(first) };
  }

  #parameters(close: string): Parameter[] {
    const { tokens } = this;
    const parameters: Parameter[] = [];
    while (!tokens.take(close)) {
      const [type, name] = [this.#type(), tokens.name()];
      const hint = close === ")" && tokens.take(":") ? this.expression().source : type;
      const preset = tokens.take("=") ? this.expression() : undefined;
      if (name !== "self" && name !== "void")
        parameters.push({ name, type, preset, isInteger: hint === "int" || hint === "long" });
      if (!tokens.sees(close)) tokens.expect(",");
    }
    return parameters;
  }

  #branch(first: Token): Statement {
    const { tokens } = this;
    const condition =
      /^[^\n?;{]*:/.test(tokens.ahead()) || !tokens.sees("(")
        ? this.expression()
        : this.#bracketed();
    const isIndented = tokens.sees(":");
    const yes = this.#block(first);
    const after = tokens.peek();
    const isOwn = !isIndented || (after.indent ?? Infinity) >= (first.indent ?? 0);
    if (isOwn && tokens.take("elif"))
      return { form: "if", condition, yes, no: [tokens.nested(() => this.#branch(after))] };
    return {
      form: "if",
      condition,
      yes,
      no: isOwn && tokens.take("else") ? this.#block(after) : [],
    };
  }

  #bracketed(): Node {
    this.tokens.expect("(");
    const inner = this.expression();
    this.tokens.expect(")");
    return inner;
  }

  /** `for (int k = a; k < b; k++)` is `for k in range(a, b)`. */
  #loop(first: Token): Statement {
    const { tokens } = this;
    if (!tokens.take("(")) {
      const name = tokens.name();
      tokens.expect("in");
      return { form: "for", name, over: this.expression(), body: this.#block(first) };
    }
    if (!["int", "long", "let"].includes(`${this.#type()}`))
      tokens.fail("the loop declares no counter");
    const name = tokens.name();
    tokens.expect("=");
    const from = this.expression();
    tokens.expect(";");
    const { form, text, args } = this.expression();
    const [counter, limit] = args;
    tokens.expect(";");
    const step = this.#step(name);
    const isCounted = form === "infix" && /^<=?$/.test(text) && counter?.source === name;
    if (!limit || !isCounted || !step || !tokens.take(")"))
      return tokens.fail("only a loop that counts up by a fixed step is read");
    const over = this.node(first, "infix", text, from, limit, ...step);
    return { form: "for", name, over, body: this.#block(first) };
  }

  /** The 2 of `k += 2`, and nothing for `k++`. Undefined if the counter changes in another way. */
  #step(name: string): Node[] | undefined {
    const { tokens } = this;
    if (tokens.take("++")) return tokens.take(name) ? [] : undefined;
    if (!tokens.take(name)) return undefined;
    if (tokens.take("++")) return [];
    const step = tokens.take("+=") ? this.expression() : undefined;
    return step && /^[1-9]\d*$/.test(step.source) ? [step] : undefined;
  }

  #block(header: Token): Block {
    const { tokens } = this;
    return tokens.nested(() => {
      const block: Statement[] = [];
      if (tokens.take("{")) {
        while (!tokens.take("}")) block.push(...this.#statement());
        return block;
      }
      if (!tokens.take(":")) return this.#statement();
      const isInside = ({ indent = Infinity, text }: Token) =>
        indent > (header.indent ?? 0) && text !== "else" && text !== "elif";
      do block.push(...this.#statement());
      while (isInside(tokens.peek()));
      return block;
    });
  }
}
