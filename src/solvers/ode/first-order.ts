// y' = f(t, y) when it is linear, Bernoulli's or separable. Each comes to G(y) = H(t, C), where the
// constant is found from the initial value if there is one, and G is then inverted.

import { ifSupported } from "../../base/errors.ts";
import { at } from "../../base/lists.ts";
import { cos } from "../../expr/apply.ts";
import { add, div, mul, neg, pow, reciprocal, sub } from "../../expr/arithmetic.ts";
import { rewrite, substitute } from "../../expr/canonical.ts";
import { asPower, isCall, isOne, same, termsOf } from "../../expr/inspect.ts";
import { linearIn } from "../../expr/linear.ts";
import { relate } from "../../expr/logic.ts";
import { dependsOn, isConstant } from "../../expr/traverse.ts";
import { type Expr, ONE, sym, ZERO } from "../../expr/tree.ts";
import { expand, factorExpression, signOfConstant } from "../../kernel/index.ts";
import { tidyForm } from "../../present/tidy.ts";
import { gathered, groupTerms, splitFactors } from "./algebra.ts";
import type { Family } from "./family.ts";
import { antiderivative, exponentiate, separateExponentials } from "./integral.ts";
import { invert } from "./invert.ts";
import type { Problem } from "./problem.ts";

/** The solutions are where `ofUnknown` = `factor`·(C + `integral`). */
interface Implicit {
  readonly ofUnknown: Expr;
  readonly factor: Expr;
  readonly integral: Expr;
}

interface Equation {
  readonly variable: string;
  readonly unknown: string;
  readonly rate: Expr;
  /** An antiderivative that is real around the start. */
  integrate(integrand: Expr, name: string): Expr;
}

export function* proposeFirstOrder(
  { system, initial }: Problem,
  constant: string,
): Generator<Family> {
  const { variable } = system;
  const [unknown, rate] = [at(system.unknowns, 0), at(system.rates, 0)];
  const start =
    initial &&
    new Map([
      [variable, initial.point],
      [unknown, at(initial.values, 0)],
    ]);
  const family = (form: Expr, provided: readonly Expr[] = []): Family => {
    return { forms: new Map([[unknown, form]]), provided };
  };
  if (initial) yield family(at(initial.values, 0));

  const isNegativeAtStart = (part: Expr): boolean => {
    const value = start && ifSupported(() => substitute(part, start));
    return value !== undefined && isConstant(value) && signOfConstant(value) === -1;
  };
  const integrate = (integrand: Expr, name: string) =>
    rewrite(antiderivative(integrand, name), (node) => {
      if (!isCall(node, "abs")) return undefined;
      return isNegativeAtStart(node.args[0]) ? neg(node.args[0]) : node.args[0];
    });

  for (const method of [asLinear, asBernoulli, asSeparable]) {
    const implicit = ifSupported(() => method({ variable, unknown, rate, integrate }));
    if (!implicit) continue;
    const { ofUnknown, factor, integral } = implicit;
    const atStart = (part: Expr) => (start ? substitute(part, start) : part);
    const fixed =
      start && ifSupported(() => tidyForm(atStart(sub(div(ofUnknown, factor), integral))));
    if (start && !fixed) continue;

    const target = gathered(mul(factor, add(fixed ?? sym(constant), integral)), variable);
    const forms = ifSupported(() => invert(ofUnknown, unknown, target)) ?? [];
    for (const form of forms) yield family(form);
    // A root is never negative and an arcsine has no negative cosine, so nor may what they equal.
    const [multiple, inverted] = splitFactors(ofUnknown, unknown);
    const value = div(target, multiple);
    const bound = relate(isCall(inverted, "arcsin") ? cos(value) : value, ">", ZERO);
    for (const form of forms) yield family(form, [bound]);
  }
}

/** v' = p·v + q, by the integrating factor. */
function byFactor({ variable, integrate }: Equation, v: Expr, p: Expr, q: Expr): Implicit {
  const factor = exponentiate(integrate(p, variable));
  return { ofUnknown: v, factor, integral: integrate(div(q, factor), variable) };
}

function asLinear(equation: Equation): Implicit | undefined {
  const parts = linearIn(equation.rate, [equation.unknown]);
  return parts && byFactor(equation, sym(equation.unknown), at(parts.coefficients, 0), parts.rest);
}

/** y' = p·y + q·y^n is linear in y^(1 − n). */
function asBernoulli(equation: Equation): Implicit | undefined {
  const { rate, unknown } = equation;
  const y = sym(unknown);
  const groups = groupTerms(termsOf(expand(rate)), (term) => splitFactors(term, unknown));
  const p = groups.find(([, power]) => same(power, y))?.[0];
  const other = groups.find(([, power]) => !same(power, y));
  if (!p || !other || groups.length > 2) return undefined;

  const [base, n] = asPower(other[1]);
  if (!same(base, y) || dependsOn(n, unknown) || dependsOn(n, equation.variable)) return undefined;
  const order = sub(ONE, n);
  return byFactor(equation, pow(y, order), mul(order, p), mul(order, other[0]));
}

function asSeparable({ rate, unknown, variable, integrate }: Equation): Implicit | undefined {
  const [ofVariable, ofUnknown] =
    [rate, factorExpression(rate).result]
      .map((product) => separateExponentials(product, unknown))
      .find(([, part]) => !isOne(part) && !dependsOn(part, variable)) ?? [];
  if (!ofVariable || !ofUnknown) return undefined;

  return {
    ofUnknown: integrate(reciprocal(ofUnknown), unknown),
    factor: ONE,
    integral: integrate(ofVariable, variable),
  };
}
