// v'' + I·v = 0 in a new variable z(x). With v = w(z)/√z', it becomes w'' + J·w = 0, where
// I = J·z'² + S/2 and S is the Schwarzian derivative of z. Whittaker's J and Riemann's are each three
// shapes with any multiples, so for a guess at z the multiples come from a linear equation.
import { ifSupported } from "../../base/errors.ts";
import { minBy, unique } from "../../base/lists.ts";
import { apply, sin } from "../../expr/apply.ts";
import { add, div, exp, mul, mulAll, neg, pow, scale, sub } from "../../expr/arithmetic.ts";
import { substitute } from "../../expr/canonical.ts";
import { asPower, integerValue, isExp, isZero, same, termsOf } from "../../expr/inspect.ts";
import { member, not, relate } from "../../expr/logic.ts";
import { CIRCULAR, familyOf } from "../../expr/ratios.ts";
import { splitConstant } from "../../expr/shapes.ts";
import {
  collect,
  contains,
  dependsOn,
  freeVariables,
  isConstant,
  nodeCount,
} from "../../expr/traverse.ts";
import { type Expr, HALF, num, ONE, sym, ZERO } from "../../expr/tree.ts";
import {
  decideConstant,
  differentiate,
  expand,
  factorExpression,
  signOfConstant,
} from "../../kernel/index.ts";
import { tidyForm } from "../../present/tidy.ts";
import { multiplesFor } from "./ansatz.ts";
import { invert } from "./invert.ts";
import { coefficientsIn, squareRoot } from "./modes.ts";
import { type Near, nearTo } from "./near.ts";

/** Independent solutions, which may be one short, and the side of each pole that they are on. */
export interface Solutions {
  readonly basis: readonly Expr[];
  readonly near: Near;
}

const PLACES = [num(1, 3), num(3, 2), num(-1, 3), num(7, 2), num(-5, 2), num(1, 20)];

function multiplesIn(invariant: Expr, x: string, z: Expr, shapes: readonly Expr[]) {
  const slope = differentiate(z, x);
  const bend = div(differentiate(slope, x), slope);
  const schwarzian = sub(differentiate(bend, x), mul(HALF, bend, bend));
  const scaled = shapes.map((shape) => mul(shape, slope, slope));
  return multiplesFor(scaled, sub(invariant, mul(HALF, schwarzian)), [x]).multiples;
}

/** The real square root of 1 − 4·multiple, by which the exponents at a double pole differ. */
function gapFor(multiple: Expr): Expr | undefined {
  const square = tidyForm(sub(ONE, scale(4, multiple)));
  return isConstant(square) && signOfConstant(square) === -1 ? undefined : squareRoot(square);
}

/** Up to a constant, and factor by factor, so that powers of one factor combine. */
function powerOf(base: Expr, exponent: Expr, x: string, near: Near): Expr {
  const factors = factorExpression(tidyForm(base)).factors.filter(({ factor }) =>
    dependsOn(factor, x),
  );
  return mulAll(
    factors.map(({ factor, power }) => {
      const [root, inner] = asPower(near.positive(factor));
      return pow(root, expand(mul(inner, num(power), exponent)));
    }),
  );
}

/** For each sign of the gap at 0, the shortest solution that has a value. */
function basisFrom(gap: Expr, solutionsFor: (gap: Expr) => Expr[]): Expr[] {
  const size = (one: Expr) => nodeCount(one) + (contains(one, isSeries) ? 1000 : 0);
  const whole = integerValue(gap);
  const gaps = whole === undefined ? [gap, neg(gap)] : [whole < 0n ? neg(gap) : gap];
  return gaps.flatMap((one) => minBy(solutionsFor(one), size) ?? []);
}

export function isSeries(part: Expr): boolean {
  return part.kind === "call" && part.name.startsWith("hyp");
}

/** Plain conditions for the series in a form to be smooth, and apart from each other. */
export function seriesConditions(form: Expr): Expr[] {
  if (!contains(form, isSeries)) return [];
  const powers = collect(form, (part) => part.kind === "pow" && !isExp(part)).map(asPower);
  const bases = powers.flatMap(([base, exponent]) =>
    isConstant(exponent) ? [] : relate(base, ">", ZERO),
  );
  return collect(form, isSeries)
    .flatMap(({ args }) => {
      const [c = ONE, z = ZERO] = args.slice(-2);
      const within = args.length === 4 && !isConstant(z) ? [relate(z, "<", ONE)] : [];
      return isConstant(c) ? within : [not(member(c, "ZZ")), ...within];
    })
    .concat(bases);
}

/** J = A + B/z + C/z² */
function whittaker(invariant: Expr, x: string, z: Expr, near: Near): Solutions | undefined {
  const [a, b, c] = multiplesIn(invariant, x, z, [ONE, pow(z, -1), pow(z, -2)]) ?? [];
  const rate = a && !isZero(a) && gapFor(add(a, num(1, 4)));
  const gap = c && gapFor(c);
  if (!rate || !b || !gap) return undefined;

  const stretch = powerOf(differentiate(z, x), neg(HALF), x, near);
  const basis = basisFrom(gap, (one) =>
    [rate, neg(rate)].map((s) => {
      const exponent = mul(HALF, add(ONE, one));
      const parameters = [sub(exponent, div(b, s)), add(ONE, one)].map(expand);
      const series = apply("hyp1f1", ...parameters, mul(s, z));
      return mul(stretch, powerOf(z, exponent, x, near), exp(mul(neg(HALF), s, z)), series);
    }),
  );
  return { basis, near };
}

/** J = A/z² + B/(1 − z)² + C/(z·(1 − z)) */
function riemann(invariant: Expr, x: string, z: Expr, given: Near): Solutions | undefined {
  const rest = sub(ONE, z);
  const shapes = [pow(z, -2), pow(rest, -2), pow(mul(z, rest), -1)];
  const [a, b, c] = multiplesIn(invariant, x, z, shapes) ?? [];
  const [atZero, atOne, far] = a && b && c ? [a, b, sub(add(a, b), c)].map(gapFor) : [];
  const near = atZero && below(z, x, given);
  if (!atZero || !atOne || !far || !near) return undefined;

  const stretch = powerOf(differentiate(z, x), neg(HALF), x, near);
  const basis = basisFrom(atZero, (gap) =>
    [atOne, neg(atOne)].map((other) => {
      const above = [add, sub].map((by) => mul(HALF, by(add(ONE, gap, other), far)));
      const series = apply("hyp2f1", ...[...above, add(ONE, gap)].map(expand), z);
      const [first, second] = [mul(HALF, add(ONE, gap)), mul(HALF, add(ONE, other))];
      return mul(stretch, powerOf(z, first, x, near), powerOf(rest, second, x, near), series);
    }),
  );
  return { basis, near };
}

/** Gauss's series is real for z < 1: at the start, or else somewhere, for some parameters. */
function below(z: Expr, x: string, given: Near): Near | undefined {
  const parameters = freeVariables(z).map((name, k) => [name, num(2 * k + 2)] as const);
  const places = given.start ? [given.start] : PLACES.map((place) => new Map([[x, place]]));
  const place = places
    .map((one) => new Map([...parameters, ...one]))
    .find((one) => ifSupported(() => decideConstant(relate(substitute(z, one), "<", ONE))));
  return place && nearTo(place);
}

/** Powers of the distance from the centre, and exponentials, as the invariant has them. */
function confluentVariables(invariant: Expr, x: string, offset: Expr): Expr[] {
  const [, b, a, ...higher] = contains(invariant, (part) => isPole(part, x))
    ? []
    : (ifSupported(() => coefficientsIn(invariant, x)) ?? []);
  if (a && b && higher.length === 0) return [pow(add(sym(x), tidyForm(div(b, scale(2, a)))), 2)];

  const moved = substitute(invariant, x, sub(scale(2, sym(x)), offset));
  return termsOf(expand(tidyForm(moved))).flatMap((term) => {
    const [, shape] = splitConstant(term, sym(x));
    const [base, exponent] = same(shape, ONE) ? [sym(x), ZERO] : asPower(shape);
    if (isExp(shape)) return substitute(shape, x, offset);
    const order = add(exponent, num(2));
    return same(base, sym(x)) && !isZero(order) ? pow(offset, order) : [];
  });
}

function isPole(part: Expr, x: string): boolean {
  return part.kind === "pow" && dependsOn(part, x) && (integerValue(part.args[1]) ?? 0n) < 0n;
}

/** Those that take the poles to 0, 1 and ∞. */
function gaussVariables(invariant: Expr, x: string): Expr[] {
  const angle = collect(invariant, (part) => familyOf(part) === CIRCULAR && dependsOn(part, x))[0]
    ?.args[0];
  if (angle) return [angle, mul(HALF, angle)].map((one) => pow(sin(one), 2));

  const factors = factorExpression(invariant).factors.flatMap(({ factor, power }) =>
    power < 0n && dependsOn(factor, x) ? factor : [],
  );
  const poles = factors.flatMap((factor) => invert(factor, x, ZERO)).filter(isReal);
  const [p, q, r] = poles.map((pole) => sub(sym(x), pole));
  const line = p && q && div(p, sub(p, q));
  const lines = !line || poles.length > 3 ? [] : [r ? div(mul(line, sub(r, q)), r) : line];
  const binomials = [...factors, ...poles.map((pole) => sub(pow(sym(x), 2), pow(pole, 2)))]
    .map((factor) =>
      termsOf(expand(factor)).toSorted((a, b) => +dependsOn(a, x) - +dependsOn(b, x)),
    )
    .flatMap(([first, second, third]) =>
      first && second && !third ? neg(div(second, first)) : [],
    );
  return [...lines, ...binomials].map((z) => tidyForm(z));
}

function isReal(pole: Expr): boolean {
  return !isConstant(pole) || signOfConstant(pole) !== undefined;
}

export function* hypergeometricBases(
  invariant: Expr,
  x: string,
  offset: Expr,
  near: Near,
): Generator<Solutions> {
  const distinct = (find: () => Expr[]) => unique(ifSupported(find) ?? []);
  for (const z of distinct(() => confluentVariables(invariant, x, offset)).slice(0, 4)) {
    const found = ifSupported(() => whittaker(invariant, x, z, near));
    if (found) yield found;
  }
  // Where the exponents at 0 differ by a whole number, those at 1 or ∞ may not.
  for (const z of distinct(() => gaussVariables(invariant, x))) {
    for (const turned of [z, sub(ONE, z), pow(z, -1)]) {
      const found = ifSupported(() => riemann(invariant, x, tidyForm(turned), near));
      if (found) yield found;
    }
  }
}
