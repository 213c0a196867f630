// A tree as a Python program for SymPy. A name of the user's reaches the program only as a quoted
// string or as an identifier that is known to be harmless.

import { InputError } from "../base/errors.ts";
import { at } from "../base/lists.ts";
import { infiniteSign, integerValue, piecesOf, rowsOf } from "../expr/inspect.ts";
import { collect, contains, freeVariables } from "../expr/traverse.ts";
import { type BinderExpr, type Expr, mulNode, num, type PowExpr } from "../expr/tree.ts";
import {
  CONNECTIVES,
  CONSTANTS,
  DEFINITIONS,
  nameInSympy,
  RELATIONS,
  RESERVED,
  SETS,
} from "./sympy-names.ts";
import { applicationAsSympy, SIZE } from "./sympy-objects.ts";

const [SUM, PRODUCT, POWER, ATOM] = [0, 1, 2, 3];

/** Python's compiler recurses along a chain of operators, and its tokeniser counts brackets. */
const LONGEST_CHAIN = 50;
const DEEPEST_BRACKETS = 190;
/** Python refuses to read or print longer integers unless it is told to. */
const LONG_INTEGER = /\d{4000}/;

interface Code {
  readonly text: string;
  readonly binding: number;
}

export function printSympy(expr: Expr): string {
  const identifiers = identifiersFor(expr);
  const body = new Printer(identifiers).object(expr).text;
  if (bracketDepth(body) > DEEPEST_BRACKETS) {
    throw new InputError(`Python cannot read brackets nested over ${DEEPEST_BRACKETS} deep`);
  }

  const uses = (name: string): boolean =>
    contains(
      expr,
      (part) => (part.kind === "call" || part.kind === "binder") && part.name === name,
    );
  const declarations = [...identifiers].map(
    ([name, identifier]) => `${identifier} = ${declarationOf(name, expr)}`,
  );
  const statement = LONG_INTEGER.test(body)
    ? `import sys\nsys.set_int_max_str_digits(0)\nexpr = ${body.replace(/\b\d{4000,}/g, inHex)}`
    : `expr = ${body}`;
  const blocks = [
    "import sympy as sp",
    ...DEFINITIONS.filter(({ of }) => uses(of)).map(({ code }) => code),
    declarations.join("\n"),
    `${statement}\nprint(expr)`,
  ];
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}

function declarationOf(name: string, expr: Expr): string {
  const sort = collect(expr, (part) => part.kind === "symbol" && part.name === name)[0]?.sort;
  if (sort === "operator") return `sp.Symbol(${quote(name)}, commutative=False)`;
  if (sort !== "vector" && sort !== "matrix") return `sp.Symbol(${quote(name)}, real=True)`;
  return `sp.MatrixSymbol(${quote(name)}, ${SIZE}, ${sort === "vector" ? 1 : SIZE})`;
}

function inHex(digits: string): string {
  return `0x${BigInt(digits).toString(16)}`;
}

function quote(name: string): string {
  const escaped = (letter: string): string =>
    `\\U${(letter.codePointAt(0) ?? 0).toString(16).padStart(8, "0")}`;
  return `'${name.replace(/\W/gu, escaped)}'`;
}

function bracketDepth(text: string): number {
  let [depth, deepest] = [0, 0];
  for (const letter of text) {
    if (letter === "(") deepest = Math.max(deepest, ++depth);
    if (letter === ")") depth--;
  }
  return deepest;
}

/** A name is its own identifier where Python allows; otherwise it gets one that no other has. */
function identifiersFor(expr: Expr): Map<string, string> {
  const binders = collect(expr, (part): part is BinderExpr => part.kind === "binder");
  const names = new Set([...freeVariables(expr), ...binders.map(({ variable }) => variable)]);
  const taken = new Set([...names, ...RESERVED]);

  const identifierFor = (name: string): string => {
    let identifier = name.replace(/\W/g, "_").replace(/^(?![A-Za-z])/, "v");
    if (identifier === name && !RESERVED.has(name)) return name;
    while (taken.has(identifier)) identifier += "_";
    taken.add(identifier);
    return identifier;
  };
  return new Map([...names].map((name) => [name, identifierFor(name)]));
}

function call(name: string, args: readonly string[]): Code {
  return { text: `${name}(${args.join(", ")})`, binding: ATOM };
}

function within(binding: number, code: Code): string {
  return code.binding < binding ? `(${code.text})` : code.text;
}

/** `x` for a term `-x`. */
function subtracted(term: Expr): Expr | undefined {
  const [first, ...rest] = term.kind === "mul" ? term.args : [term];
  if (first?.kind !== "number" || first.value.sign >= 0) return undefined;
  const size = first.value.neg();
  return mulNode(size.isOne ? rest : [num(size), ...rest]);
}

/** `x` for a factor `1/x`. */
function divisor(factor: Expr): Expr | undefined {
  return factor.kind === "pow" && integerValue(factor.args[1]) === -1n ? factor.args[0] : undefined;
}

function isInteger(expr: Expr): boolean {
  return integerValue(expr) !== undefined;
}

class Printer {
  readonly #identifiers: ReadonlyMap<string, string>;

  constructor(identifiers: ReadonlyMap<string, string>) {
    this.#identifiers = identifiers;
  }

  /** Never a bare Python integer, whose arithmetic would make 1/3 a float. */
  object(expr: Expr): Code {
    return isInteger(expr) ? call("sp.Integer", [this.#text(expr)]) : this.#code(expr);
  }

  #text = (expr: Expr): string => this.#code(expr).text;

  #name(name: string): string {
    const identifier = this.#identifiers.get(name);
    if (identifier === undefined) throw new RangeError(`${name} was not declared`);
    return identifier;
  }

  #code(expr: Expr): Code {
    const applied = (name: string): Code => call(name, expr.args.map(this.#text));
    switch (expr.kind) {
      case "number":
        return expr.value.isInteger
          ? { text: `${expr.value}`, binding: expr.value.sign < 0 ? PRODUCT : ATOM }
          : call("sp.Rational", [`${expr.value.num}`, `${expr.value.den}`]);
      case "symbol":
        return { text: this.#name(expr.name), binding: ATOM };
      case "constant":
        return { text: CONSTANTS[expr.name], binding: ATOM };
      case "truth":
        return { text: `sp.${expr.value}`, binding: ATOM };
      case "add":
        return expr.args.length > LONGEST_CHAIN ? applied("sp.Add") : this.#sum(expr.args);
      case "mul":
        return expr.args.length > LONGEST_CHAIN ? applied("sp.Mul") : this.#product(expr.args);
      case "pow":
        return this.#power(expr);
      case "call":
        return applied(nameInSympy(expr.name));
      case "binder":
        return this.#binder(expr);
      case "piecewise":
        return call(
          "sp.Piecewise",
          piecesOf(expr).map(
            (piece) => `(${this.#text(piece.value)}, ${this.#text(piece.condition)})`,
          ),
        );
      case "relation":
        return applied(RELATIONS[expr.op]);
      case "logic":
        return applied(CONNECTIVES[expr.op]);
      case "member":
        return call("sp.Contains", [this.#text(expr.args[0]), SETS[expr.set]]);
      case "application":
        return { text: applicationAsSympy(expr, this.#text, quote), binding: ATOM };
      case "set":
        return applied("sp.FiniteSet");
      case "interval": {
        const open = expr.closed.map((isClosed) => (isClosed ? "False" : "True"));
        return call("sp.Interval", [...expr.args.map(this.#text), ...open]);
      }
      case "tuple":
        return applied("sp.Tuple");
      case "matrix": {
        const rows = rowsOf(expr).map((row) => `[${row.map(this.#text).join(", ")}]`);
        return call("sp.Matrix", [`[${rows.join(", ")}]`]);
      }
    }
  }

  /** Python works from the left, so a chain is safe once either of its first two is SymPy's. */
  #leading(first: Expr, second: Expr): Code {
    return isInteger(second) ? this.object(first) : this.#code(first);
  }

  #sum(terms: readonly Expr[]): Code {
    const second = at(terms, 1);
    let text = within(SUM, this.#leading(at(terms, 0), subtracted(second) ?? second));
    for (const term of terms.slice(1)) {
      const opposite = subtracted(term);
      text += ` ${opposite ? "-" : "+"} ${within(PRODUCT, this.#code(opposite ?? term))}`;
    }
    return { text, binding: SUM };
  }

  #product(factors: readonly Expr[]): Code {
    const [first, second] = [at(factors, 0), at(factors, 1)];
    if (integerValue(first) === -1n && !divisor(second)) {
      const rest = this.object(mulNode(factors.slice(1)));
      return { text: `-${within(PRODUCT, rest)}`, binding: PRODUCT };
    }

    let text = within(PRODUCT, this.#leading(first, divisor(second) ?? second));
    for (const factor of factors.slice(1)) {
      const below = divisor(factor);
      text += `${below ? "/" : "*"}${within(POWER, this.#code(below ?? factor))}`;
    }
    return { text, binding: PRODUCT };
  }

  #power({ args: [base, exponent] }: PowExpr): Code {
    if (base.kind === "constant" && base.name === "e")
      return call("sp.exp", [this.#text(exponent)]);
    if (exponent.key === num(1, 2).key) return call("sp.sqrt", [this.#text(base)]);
    const raised = within(ATOM, this.#leading(base, exponent));
    return { text: `${raised}**${within(ATOM, this.#code(exponent))}`, binding: POWER };
  }

  #binder({ name, variable, args: [inner, ...rest] }: BinderExpr): Code {
    const [body, letter] = [this.#text(inner), this.#name(variable)];
    const span = rest.length > 0 ? `(${[letter, ...rest.map(this.#text)].join(", ")})` : letter;
    switch (name) {
      case "derivative":
        return call("sp.Derivative", [body, span]);
      case "integral":
        return call("sp.Integral", [body, span]);
      case "sum":
        return call("sp.Sum", [body, span]);
      case "product":
        return call("sp.Product", [body, span]);
      case "rootof":
        return call("rootof", [body, letter, ...rest.map(this.#text)]);
      case "limit":
        return call("sp.Limit", [body, letter, this.#text(at(rest, 0)), ...direction(rest)]);
    }
  }
}

/** SymPy's limit is from the right unless it is told otherwise. */
function direction([to, side]: readonly Expr[]): string[] {
  if (to && infiniteSign(to)) return [];
  if (!side) return ["dir='+-'"];
  return [subtracted(side) ? "dir='-'" : "dir='+'"];
}
