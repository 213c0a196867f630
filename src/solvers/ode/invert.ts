// Solves G(y) = target for y, by the solver of equations. What integrating leaves is first put in the
// form that gives a textbook's answer. Every branch is proposed, since checking against the equation
// and its condition will pick the right one.

import { ifDefined } from "../../base/errors.ts";
import { at, partition, zipMap } from "../../base/lists.ts";
import { apply } from "../../expr/apply.ts";
import { add, addAll, div, mul, mulAll, neg, pow, reciprocal, sub } from "../../expr/arithmetic.ts";
import { rewrite, substitute } from "../../expr/canonical.ts";
import { integerValue, isCall, same, termsOf } from "../../expr/inspect.ts";
import { CIRCULAR, familyOf, ratioFrom } from "../../expr/ratios.ts";
import { splitConstant } from "../../expr/shapes.ts";
import { collect, dependsOn, freshName } from "../../expr/traverse.ts";
import { dummy, type Expr, num, ONE, sym, TWO, ZERO } from "../../expr/tree.ts";
import { expand } from "../../kernel/index.ts";
import { costOf } from "../../present/forms/cost.ts";
import { tidyForm } from "../../present/tidy.ts";
import { formulasFor } from "../../procedures/solutions/index.ts";
import { exponentiate } from "./integral.ts";

export function invert(expr: Expr, name: string, target: Expr): Expr[] {
  if (expr.kind === "symbol") return [target];
  const [varying, free] = partition(expr.args, (arg) => dependsOn(arg, name));
  if (varying.length === 0) return [];
  if (expr.kind === "add" && free.length > 0)
    return invert(addAll(varying), name, sub(target, addAll(free)));
  if (expr.kind === "mul" && free.length > 0)
    return invert(mulAll(varying), name, div(target, mulAll(free)));
  return (
    byRoots(expr, name, target) ??
    byLogarithms(expr, name, target) ??
    byHalfAngle(expr, name, target) ??
    byFormula(expr, name, target)
  );
}

/** A smooth root for each sign, where the solver would give one formula with an absolute value. */
function byRoots(power: Expr, name: string, target: Expr): Expr[] | undefined {
  if (power.kind !== "pow" || dependsOn(power.args[1], name)) return undefined;
  return rootsOf(target, power.args[1]).flatMap((root) => invert(power.args[0], name, root));
}

function rootsOf(target: Expr, exponent: Expr): Expr[] {
  const whole = integerValue(exponent);
  if (whole === 3n || whole === -3n) return [pow(apply("cbrt", target), num(whole / 3n))];
  const root = pow(target, reciprocal(exponent));
  if (whole === undefined || whole === -1n) return [root];
  return [root, neg(whole % 2n === 0n ? root : pow(neg(target), reciprocal(exponent)))];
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
  if (!angle || expr.kind === "call") return undefined;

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

/** In one period, the plainest first. The target stands aside, so that it keeps its form. */
function byFormula(expr: Expr, name: string, target: Expr): Expr[] {
  const [level, turns] = [dummy("level"), dummy("turns")];
  const { values } = formulasFor(sub(expr, level), name, { given: [], values: "real", turns });
  const bindings = zipMap([level.name, turns.name], [target, ZERO]);
  return values
    .map(tidyForm)
    .sort((a, b) => costOf(a) - costOf(b))
    .flatMap((value) => ifDefined(() => substitute(value, bindings)) ?? []);
}
