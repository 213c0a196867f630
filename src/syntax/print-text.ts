// Trees as plain text that writes every `*` and parses back to the same thing.

import { at } from "../base/lists.ts";
import { isExp, isNamed, isOne, piecesOf, rowsOf, same } from "../expr/inspect.ts";
import { contains, mapArgs } from "../expr/traverse.ts";
import {
  type BinderExpr,
  E,
  type Expr,
  HALF,
  I,
  MINUS_ONE,
  ONE,
  type Piece,
  type PowExpr,
  powNode,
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
import { applicationAsText } from "./print-objects.ts";

const OTHER_SPELLINGS = [
  [E, powNode(E, ONE)],
  [I, powNode(MINUS_ONE, HALF)],
] as const;

export function toText(expr: Expr): string {
  return print(withoutClashes(expr)).text;
}

function mayClash(part: Expr): boolean {
  return part.kind === "symbol" && (part.name === E.name || part.name === I.name);
}

/** Beside a variable named `e` or `i`, the constant is written `exp(1)` or `sqrt(-1)`. */
function withoutClashes(expr: Expr): Expr {
  if (!contains(expr, mayClash)) return expr;
  let result = expr;
  for (const [constant, spelling] of OTHER_SPELLINGS) {
    if (!contains(expr, (part) => isNamed(part, constant.name))) continue;
    const respell = (part: Expr): Expr => {
      if (isExp(part) && !isDivisor(part)) return powNode(E, respell(part.args[1]));
      return same(part, constant) ? spelling : mapArgs(part, respell);
    };
    result = respell(result);
  }
  return result;
}

function bracket(text: string): string {
  return `(${text})`;
}

function atLeast(needed: number, expr: Expr): string {
  const { text, level } = print(expr);
  return level < needed ? bracket(text) : text;
}

function atom(text: string): Printed {
  return { text, level: LEVEL.atom };
}

function call(name: string, args: readonly (Expr | string)[]): Printed {
  const texts = args.map((arg) => (typeof arg === "string" ? arg : print(arg).text));
  return atom(`${name}(${texts.join(", ")})`);
}

function print(expr: Expr): Printed {
  switch (expr.kind) {
    case "number":
      return expr.value.isInteger && expr.value.sign >= 0 ? atom(`${expr.value}`) : fraction(expr);
    case "symbol":
    case "constant":
      return atom(expr.name);
    case "truth":
      return atom(`${expr.value}`);
    case "add":
      return joinTerms(expr.args.map(print), bracket);
    case "mul":
      return fraction(expr);
    case "pow":
      return isDivisor(expr) ? fraction(expr) : power(expr);
    case "call":
      return call(expr.name, expr.args);
    case "binder":
      return binder(expr);
    case "piecewise":
      return piecewise(piecesOf(expr));
    case "relation":
      return { text: expr.args.map(side).join(` ${expr.op} `), level: LEVEL.relation };
    case "member":
      return { text: `${side(expr.args[0])} in ${expr.set}`, level: LEVEL.relation };
    case "logic":
      return connected(expr, (op) => op, atLeast);
    case "application":
      return applicationAsText(expr, print);
    case "set":
    case "interval":
    case "tuple":
      return atom(bracketsOf(expr).join(listed(expr.args)));
    case "matrix":
      if (expr.columns === 1 && expr.args.length > 1) return atom(`[${listed(expr.args)}]`);
      return atom(
        `[${rowsOf(expr)
          .map((row) => `[${listed(row)}]`)
          .join(", ")}]`,
      );
  }
}

function listed(parts: readonly Expr[]): string {
  return parts.map((part) => print(part).text).join(", ");
}

function side(expr: Expr): string {
  return atLeast(LEVEL.sum, expr);
}

function fraction(expr: Expr): Printed {
  const { negative, above, below } = asFraction(expr);
  const factors = (list: readonly Expr[]) => list.map(factor).join("*") || "1";

  let text = factors(above);
  if (below.length === 1) text += `/${atLeast(LEVEL.power, at(below, 0))}`;
  if (below.length > 1) text += `/(${factors(below)})`;
  return negative ? { text: `-${text}`, level: LEVEL.negative } : { text, level: LEVEL.product };
}

/** A product within a product needs no brackets; a quotient keeps them, for the eye. */
function factor(expr: Expr): string {
  const isFlat = expr.kind === "mul" && asFraction(expr).below.length === 0;
  return atLeast(isFlat ? LEVEL.product : LEVEL.power, expr);
}

function power({ args: [base, exponent] }: PowExpr): Printed {
  if (same(base, E)) return call("exp", [exponent]);
  if (same(exponent, HALF)) return call("sqrt", [base]);
  const text = `${atLeast(LEVEL.atom, base)}^${atLeast(LEVEL.atom, exponent)}`;
  return { text, level: LEVEL.power };
}

function binder({ name, variable, args: [body, ...rest] }: BinderExpr): Printed {
  const [first, second] = rest;
  if (name === "derivative" && first && isOne(first)) return call(name, [body, variable]);
  if (name === "limit" && first && second) {
    return call(name, [body, variable, first, isOne(second) ? "right" : "left"]);
  }
  return call(name, [body, variable, ...rest]);
}

function piecewise(pieces: readonly Piece[]): Printed {
  const texts = pieces.map(({ value, condition }, k) =>
    k > 0 && k === pieces.length - 1 && same(condition, TRUE)
      ? side(value)
      : `${side(value)} provided ${print(condition).text}`,
  );
  return texts.length > 1
    ? call("piecewise", texts)
    : { text: at(texts, 0), level: LEVEL.provided };
}
