// y' = f(t, y) when it is linear, Bernoulli's, separable or exact. Each comes to G(y) = H(t, C), where
// the constant is found from the initial value if there is one, and G is then inverted if it can be.

import { ifSupported } from "../../base/errors.ts";
import { at, uniqueBy, zipMap } from "../../base/lists.ts";
import { cos } from "../../expr/apply.ts";
import { add, div, mul, neg, pow, reciprocal, sub } from "../../expr/arithmetic.ts";
import { substitute } from "../../expr/canonical.ts";
import { asPower, isCall, isOne, same, termsOf } from "../../expr/inspect.ts";
import { linearIn } from "../../expr/linear.ts";
import { relate } from "../../expr/logic.ts";
import { groupTerms, splitConstant } from "../../expr/shapes.ts";
import { type Bindings, dependsOn } from "../../expr/traverse.ts";
import { type Expr, ONE, sym, ZERO } from "../../expr/tree.ts";
import { differentiate, expand, factorExpression, Ring } from "../../kernel/index.ts";
import { tidyForm } from "../../present/tidy.ts";
import { gathered, simplifiedQuickly } from "./algebra.ts";
import { type Differential, ofOneVariable, ofPowers, ofSymmetries } from "./factors.ts";
import { exponentiate, separateExponentials } from "./integral.ts";
import { invert } from "./invert.ts";
import { type Near, nearTo } from "./near.ts";

/** The solutions are where `ofUnknown` = `factor`·(C + `integral`). */
interface Implicit {
  readonly ofUnknown: Expr;
  readonly factor: Expr;
  readonly integral: Expr;
}

export interface FirstOrder {
  readonly variable: string;
  readonly unknown: string;
  readonly rate: Expr;
  /** What the derivative was multiplied by, which may be what makes the equation exact. */
  readonly denominator?: Expr | undefined;
  readonly start: readonly [point: Expr, value: Expr] | undefined;
  /** Used if there is no start. */
  readonly constant: Expr;
}

/** A proposed solution for one unknown: its form, or what is constant along it. */
export type Curve =
  { readonly form: Expr; readonly provided: readonly Expr[] } | { readonly level: Expr };

/** A curve for the unknown `name` = `part`, as one for the unknown that is `back` in terms of it. */
export function backThrough(curve: Curve, name: string, part: Expr, back: Expr): Curve {
  return "level" in curve
    ? { level: substitute(curve.level, name, part) }
    : { ...curve, form: substitute(back, name, curve.form) };
}

type Equation = FirstOrder & Pick<Near, "integrate">;
type Method = (equation: Equation) => Implicit | undefined;

export function startOf({ variable, unknown, start }: FirstOrder): Bindings | undefined {
  return start && zipMap([variable, unknown], start);
}

export function elementary(equation: FirstOrder): Generator<Curve> {
  return curvesBy([asLinearEquation, asBernoulli, asSeparable, asExact(ofOneVariable)], equation);
}

/** These cost more, and tend to give longer answers than a substitution does. */
export function byFactors(equation: FirstOrder): Generator<Curve> {
  return curvesBy([asInverse, asExact(ofPowers), asExact(ofSymmetries)], equation);
}

function* curvesBy(methods: readonly Method[], equation: FirstOrder): Generator<Curve> {
  const { variable, unknown, constant } = equation;
  const start = startOf(equation);
  const family = (form: Expr, provided: readonly Expr[] = []): Curve => ({ form, provided });

  for (const method of methods) {
    const implicit = ifSupported(() => method({ ...equation, integrate: nearTo(start).integrate }));
    if (!implicit) continue;
    const { ofUnknown, factor, integral } = implicit;
    const atStart = (part: Expr) => (start ? substitute(part, start) : part);
    const fixed =
      start && ifSupported(() => tidyForm(atStart(sub(div(ofUnknown, factor), integral))));
    if (start && !fixed) continue;

    const target = gathered(mul(factor, add(fixed ?? constant, integral)), variable);
    const forms = ifSupported(() => invert(ofUnknown, unknown, target)) ?? [];
    for (const form of forms) yield family(form);
    // A root is never negative and an arcsine has no negative cosine, so nor may what they equal.
    const [multiple, inverted] = splitConstant(ofUnknown, sym(unknown));
    const value = div(target, multiple);
    const bound = relate(isCall(inverted, "arcsin") ? cos(value) : value, ">", ZERO);
    for (const form of forms) yield family(form, [bound]);
    yield { level: sub(div(ofUnknown, factor), integral) };
  }
}

/** v' = p·v + q, by the integrating factor. */
function byFactor({ variable, integrate }: Equation, v: Expr, p: Expr, q: Expr): Implicit {
  const factor = exponentiate(integrate(p, variable));
  return { ofUnknown: v, factor, integral: integrate(div(q, factor), variable) };
}

function asLinearEquation(equation: Equation): Implicit | undefined {
  const parts = linearIn(equation.rate, [equation.unknown]);
  return parts && byFactor(equation, sym(equation.unknown), at(parts.coefficients, 0), parts.rest);
}

/** y' = p·y + q·y^n is linear in y^(1 − n). */
function asBernoulli(equation: Equation): Implicit | undefined {
  const { rate, unknown } = equation;
  const y = sym(unknown);
  const groups = groupTerms(termsOf(expand(rate)), (term) => splitConstant(term, sym(unknown)));
  const p = groups.find(([, power]) => same(power, y))?.[0];
  const other = groups.find(([, power]) => !same(power, y));
  if (!p || !other || groups.length > 2) return undefined;

  const [base, n] = asPower(other[1]);
  if (!same(base, y) || dependsOn(n, unknown) || dependsOn(n, equation.variable)) return undefined;
  const order = sub(ONE, n);
  return byFactor(equation, pow(y, order), mul(order, p), mul(order, other[0]));
}

function asSeparable({ rate, unknown, variable, integrate }: Equation): Implicit | undefined {
  const byTerms = groupTerms(termsOf(expand(rate)), (term) => separateExponentials(term, variable));
  const [ofVariable, ofUnknown] =
    [
      ...[rate, factorExpression(rate).result].map((product) =>
        separateExponentials(product, unknown),
      ),
      ...(byTerms.length === 1 ? byTerms.map((parts) => parts.toReversed()) : []),
    ].find(
      ([f = ONE, g = ONE]) => !isOne(g) && !dependsOn(g, variable) && !dependsOn(f, unknown),
    ) ?? [];
  if (!ofVariable || !ofUnknown) return undefined;

  return {
    ofUnknown: integrate(reciprocal(ofUnknown), unknown),
    factor: ONE,
    integral: integrate(ofVariable, variable),
  };
}

/** x as a function of y may have a linear equation, or Bernoulli's. */
function asInverse(equation: Equation): Implicit | undefined {
  const { variable, unknown, rate } = equation;
  const inverse = { ...equation, variable: unknown, unknown: variable, rate: reciprocal(rate) };
  const found = asLinearEquation(inverse) ?? asBernoulli(inverse);
  const level = found && sub(div(found.ofUnknown, found.factor), found.integral);
  return level && { ofUnknown: level, factor: ONE, integral: ZERO };
}

/** m + n·y' = 0 is the derivative of a potential, after one of the factors. */
function asExact(factorsFor: (form: Differential) => Expr[]): Method {
  return ({ rate, unknown: y, variable: x, denominator, integrate }) => {
    if (!dependsOn(rate, y) || !dependsOn(rate, x)) return undefined;
    const ring = new Ring([sym(y)]);
    const multiples = [denominator ?? [], ring.toExpr(ring.toFraction(rate).den)].flat();
    for (const n of uniqueBy(multiples, (one) => expand(one).key)) {
      const m = tidyForm(neg(mul(rate, n)));
      for (const factor of factorsFor({ m, n, x, y, integrate })) {
        const potential = integrate(tidyForm(mul(factor, n)), y);
        const rest = simplifiedQuickly(sub(mul(factor, m), differentiate(potential, x)));
        if (!dependsOn(rest, y))
          return { ofUnknown: potential, factor: ONE, integral: neg(integrate(rest, x)) };
      }
    }
    return undefined;
  };
}
