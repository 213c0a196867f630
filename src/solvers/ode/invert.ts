// Solves G(y) = target for y, by undoing one operation at a time. Every branch is proposed, since
// checking against the equation and its condition will pick the right one.

import { ifDefined } from "../../base/errors.ts";
import { at, partition } from "../../base/lists.ts";
import { apply, ln } from "../../expr/apply.ts";
import { add, addAll, div, mul, mulAll, neg, pow, reciprocal, sub } from "../../expr/arithmetic.ts";
import { rewrite, substitute } from "../../expr/canonical.ts";
import { isCall, same, splitCoefficient, termsOf } from "../../expr/inspect.ts";
import { CIRCULAR, familyOf, ratioFrom } from "../../expr/ratios.ts";
import { splitConstant } from "../../expr/shapes.ts";
import { collect, dependsOn, freshName } from "../../expr/traverse.ts";
import {
  type CallExpr,
  dummy,
  type Expr,
  num,
  ONE,
  type PowExpr,
  sym,
  TWO,
  ZERO,
} from "../../expr/tree.ts";
import { expand } from "../../kernel/index.ts";
import { tidyForm } from "../../present/tidy.ts";
import { formulasFor, INVERSES } from "../../procedures/solutions/index.ts";
import { exponentiate } from "./integral.ts";

export function invert(expr: Expr, name: string, target: Expr): Expr[] {
  if (expr.kind === "symbol") return [target];
  const [varying, free] = partition(expr.args, (arg) => dependsOn(arg, name));
  const [inner] = varying;
  if (!inner) return [];

  if (expr.kind === "add" && free.length > 0)
    return invert(addAll(varying), name, sub(target, addAll(free)));
  if (expr.kind === "mul" && free.length > 0)
    return invert(mulAll(varying), name, div(target, mulAll(free)));
  if (varying.length > 1)
    return (
      byLogarithms(expr, name, target) ??
      byHalfAngle(expr, name, target) ??
      byFormula(expr, name, target)
    );

  const values =
    expr.kind === "pow"
      ? undoPower(expr, name, target)
      : expr.kind === "call"
        ? undoCall(expr, target)
        : [];
  return values.flatMap((value) => invert(inner, name, value));
}

function undoPower({ args: [base, exponent] }: PowExpr, name: string, target: Expr): Expr[] {
  if (!dependsOn(base, name)) return [div(ln(target), ln(base))];
  const [{ num: top, den }] = splitCoefficient(exponent);
  if (exponent.kind === "number" && den === 1n && (top === 3n || top === -3n)) {
    return [pow(apply("cbrt", target), num(top / 3n))];
  }
  const root = pow(target, reciprocal(exponent));
  if (exponent.kind !== "number" || den > 1n || top === -1n) return [root];
  return [root, neg(top % 2n === 0n ? root : pow(neg(target), reciprocal(exponent)))];
}

function undoCall({ name }: CallExpr, target: Expr): Expr[] {
  return name === "ln" ? [exponentiate(target)] : (INVERSES[name]?.arguments(target) ?? []);
}

/** a·ln(p) + b·ln(q) is a·ln(p·q^(b/a)). */
function byLogarithms(sum: Expr, name: string, target: Expr): Expr[] | undefined {
  const terms = termsOf(expand(sum)).map((term) => splitConstant(term, sym(name)));
  if (!terms.every(([, part]) => isCall(part, "ln"))) return undefined;

  const [unit] = at(terms, 0);
  const product = mulAll(
    terms.map(([multiple, part]) => pow(at(part.args, 0), tidyForm(div(multiple, unit)))),
  );
  return invert(product, name, exponentiate(div(target, unit)));
}

/** Circular functions of one angle are all rational in the tangent of half of it. */
function byHalfAngle(expr: Expr, name: string, target: Expr): Expr[] | undefined {
  const [first] = collect(expr, (part) => familyOf(part) === CIRCULAR);
  const angle = first?.args[0];
  if (!angle) return undefined;

  const half = sym(freshName("half", expr));
  const sine = div(mul(TWO, half), add(ONE, pow(half, 2)));
  const cosine = div(sub(ONE, pow(half, 2)), add(ONE, pow(half, 2)));
  const rational = rewrite(expr, (node) => {
    const isRatio = node.kind === "call" && familyOf(node) === CIRCULAR;
    return isRatio && same(node.args[0], angle) ? ratioFrom(node, { sine, cosine }) : undefined;
  });
  if (dependsOn(rational, name)) return [];

  const tangents = invert(tidyForm(rational), half.name, target);
  return tangents.flatMap((tangent) => invert(angle, name, mul(TWO, apply("arctan", tangent))));
}

/** By the solver of equations, in one period. The target stands aside, so that it keeps its form. */
function byFormula(expr: Expr, name: string, target: Expr): Expr[] {
  const [level, turns] = [dummy("level"), dummy("turns")];
  const { values } = formulasFor(sub(expr, level), name, { given: [], values: "real", turns });
  const bindings = new Map([[level.name, target]]).set(turns.name, ZERO);
  return values
    .toReversed()
    .flatMap((value) => ifDefined(() => substitute(tidyForm(value), bindings)) ?? []);
}
