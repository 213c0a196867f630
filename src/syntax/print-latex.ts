// Trees as LaTeX, for display.

import { at } from "../base/lists.ts";
import type { FunctionName } from "../expr/functions.ts";
import { isOne, piecesOf, rowsOf, same } from "../expr/inspect.ts";
import {
  type BinderExpr,
  type CallExpr,
  type ConstantName,
  type Expr,
  HALF,
  type LogicOp,
  ONE,
  type Piece,
  type PowExpr,
  type RelationOp,
  TRUE,
} from "../expr/tree.ts";
import {
  asFraction,
  bracketsOf,
  connected,
  isDivisor,
  joinTerms,
  LEVEL,
  type Printed,
} from "./layout.ts";
import { GREEK_NAMES } from "./names.ts";
import { applicationAsLatex } from "./print-objects.ts";

const SYMBOLS: Record<ConstantName | RelationOp | LogicOp, string> = {
  pi: "\\pi",
  e: "e",
  i: "i",
  inf: "\\infty",
  "=": "=",
  "!=": "\\ne",
  "<": "<",
  "<=": "\\le",
  ">": ">",
  ">=": "\\ge",
  and: "\\land",
  or: "\\lor",
  not: "\\lnot",
  xor: "\\veebar",
  implies: "\\implies",
  iff: "\\iff",
};

/** The functions that LaTeX has a command for. */
const COMMANDS =
  /^(?:(?:arc)?(?:sin|cos|tan)|(?:sin|cos|tan|cot)h|cot|sec|csc|ln|min|max|gcd|arg|zeta)$/;

/** These capitals look like Latin ones, and have no command. */
const LATIN_LOOKING = /^(?:Alpha|Beta|Epsilon|Zeta|Eta|Iota|Kappa|Mu|Nu|[Oo]micron|Rho|Tau|Chi)$/;

const ENCLOSURES: Partial<Record<FunctionName, readonly [string, string]>> = {
  abs: ["\\left|", "\\right|"],
  floor: ["\\left\\lfloor ", "\\right\\rfloor"],
  ceil: ["\\left\\lceil ", "\\right\\rceil"],
  conj: ["\\overline{", "}"],
  cbrt: ["\\sqrt[3]{", "}"],
};

export function toLatex(expr: Expr): string {
  return print(expr).text;
}

function bracket(text: string): string {
  return `\\left(${text}\\right)`;
}

function atLeast(needed: number, expr: Expr): string {
  const { text, level } = print(expr);
  return level < needed ? bracket(text) : text;
}

function print(expr: Expr): Printed {
  const atom = (text: string) => ({ text, level: LEVEL.atom });
  const relation = (text: string) => ({ text, level: LEVEL.relation });

  switch (expr.kind) {
    case "number":
      return expr.value.isInteger && expr.value.sign >= 0 ? atom(`${expr.value}`) : fraction(expr);
    case "symbol":
      if (expr.sort === "vector" || expr.sort === "matrix") {
        return atom(`\\boldsymbol{${nameOf(expr.name)}}`);
      }
      return { text: nameOf(expr.name), level: expr.name.endsWith("'") ? LEVEL.power : LEVEL.atom };
    case "constant":
      return atom(SYMBOLS[expr.name]);
    case "truth":
      return atom(`\\mathrm{${expr.value ? "True" : "False"}}`);
    case "add":
      return joinTerms(expr.args.map(print), bracket);
    case "mul":
      return fraction(expr);
    case "pow":
      return isDivisor(expr) ? fraction(expr) : { text: power(expr), level: LEVEL.power };
    case "call":
      return { text: call(expr), level: expr.name === "abs" ? LEVEL.atom : LEVEL.power };
    case "binder":
      // Its body runs on to the right, so it is bracketed wherever a sum would be.
      return { text: binder(expr), level: LEVEL.sum };
    case "piecewise":
      return { text: cases(piecesOf(expr)), level: LEVEL.sum };
    case "relation":
      return relation(expr.args.map(toLatex).join(` ${SYMBOLS[expr.op]} `));
    case "member":
      return relation(`${toLatex(expr.args[0])} \\in \\mathbb{${expr.set.charAt(0)}}`);
    case "logic":
      return connected(expr, (op) => SYMBOLS[op], atLeast);
    case "application":
      return applicationAsLatex(expr, print, nameOf);
    case "set":
    case "interval":
    case "tuple": {
      const [open, close] = bracketsOf(expr).map((mark) => mark.replace(/[{}]/, "\\$&"));
      return atom(`\\left${open}${listed(expr.args)}\\right${close}`);
    }
    case "matrix": {
      const rows = rowsOf(expr).map((row) => row.map(toLatex).join(" & "));
      return atom(`\\begin{pmatrix}${rows.join(" \\\\ ")}\\end{pmatrix}`);
    }
  }
}

function listed(parts: readonly Expr[]): string {
  return parts.map(toLatex).join(", ");
}

function nameOf(name: string): string {
  const word = (text: string): string => {
    if (GREEK_NAMES.has(text) && !LATIN_LOOKING.test(text)) return `\\${text}`;
    return /^(?:.|\d+)$/.test(text) ? text : `\\mathrm{${text.replaceAll("_", "\\_")}}`;
  };
  const [, body = "", primes = ""] = /^(.*?)('*)$/.exec(name) ?? [];
  const [, stem, index] = /^([^_]+)_([^_]+)$/.exec(body) ?? [];
  return (stem && index ? `${word(stem)}_{${word(index)}}` : word(body)) + primes;
}

function fraction(expr: Expr): Printed {
  const { negative, above, below } = asFraction(expr);
  const part = (list: readonly Expr[]) =>
    list.length === 1 ? toLatex(at(list, 0)) : product(list);

  const text = below.length > 0 ? `\\frac{${part(above)}}{${part(below)}}` : product(above);
  return negative ? { text: `-${text}`, level: LEVEL.negative } : { text, level: LEVEL.product };
}

/** Factors stand side by side, with a dot where they would run together or look like a call. */
function product(factors: readonly Expr[]): string {
  const texts = factors.map((factor, k) => {
    const text = atLeast(LEVEL.product, factor);
    if (k === 0) return text;
    const looksCalled = at(factors, k - 1).kind === "symbol" && text.startsWith("\\left(");
    return looksCalled || /^(?:\d|\\frac)/.test(text) ? `\\cdot ${text}` : text;
  });
  return texts.join(" ") || "1";
}

function power({ args: [base, exponent] }: PowExpr): string {
  if (same(exponent, HALF)) return `\\sqrt{${toLatex(base)}}`;

  const isCounted = exponent.kind === "number" && exponent.value.isInteger;
  if (isCounted && base.kind === "call" && /^(?:sin|cos|tan|cot|sec|csc)h?$/.test(base.name)) {
    return call(base, `^{${toLatex(exponent)}}`);
  }
  return `${atLeast(LEVEL.atom, base)}^{${toLatex(exponent)}}`;
}

function call({ name, args }: CallExpr, exponent = ""): string {
  if (name === "factorial") return `${atLeast(LEVEL.atom, args[0])}!`;

  const texts = args.map(toLatex);
  const enclosure = ENCLOSURES[name];
  if (enclosure) return enclosure.join(at(texts, 0));
  if (name === "binomial") return `\\binom{${texts.join("}{")}}`;

  const command = COMMANDS.test(name) ? `\\${name}` : `\\operatorname{${name}}`;
  return (name === "gamma" ? "\\Gamma" : command) + exponent + bracket(texts.join(", "));
}

function binder({ name, variable, args: [body, ...rest] }: BinderExpr): string {
  const x = nameOf(variable);
  const [first, second] = rest.map(toLatex);

  switch (name) {
    case "derivative": {
      const order = isOne(rest[0] ?? ONE) ? "" : `^{${first}}`;
      return `\\frac{d${order}}{d${x}${order}}${bracket(toLatex(body))}`;
    }
    case "integral":
      return `\\int${first ? `_{${first}}^{${second}}` : ""} ${atLeast(LEVEL.product, body)} \\, d${x}`;
    case "limit": {
      const to = second
        ? `${atLeast(LEVEL.negative, at(rest, 0))}^{${second === "1" ? "+" : "-"}}`
        : first;
      return `\\lim_{${x} \\to ${to}} ${atLeast(LEVEL.product, body)}`;
    }
    case "rootof":
      return `\\operatorname{rootof}${bracket(`${toLatex(body)}, ${x}, ${first}`)}`;
    case "sum":
    case "product":
      return `\\${name === "sum" ? "sum" : "prod"}_{${x}=${first}}^{${second}} ${atLeast(LEVEL.product, body)}`;
  }
}

function cases(pieces: readonly Piece[]): string {
  const rows = pieces.map(({ value, condition }) => {
    return `${toLatex(value)} & ${same(condition, TRUE) ? "\\text{otherwise}" : toLatex(condition)}`;
  });
  return `\\begin{cases} ${rows.join(" \\\\ ")} \\end{cases}`;
}
