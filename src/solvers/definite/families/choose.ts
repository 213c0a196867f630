// Takes a range to the line, the half-line or the unit interval, where the families live.

import { range, unique } from "../../../base/lists.ts";
import { ln } from "../../../expr/apply.ts";
import {
  add,
  addAll,
  div,
  exp,
  mul,
  neg,
  pow,
  scale,
  sqrt,
  sub,
} from "../../../expr/arithmetic.ts";
import { substitute } from "../../../expr/canonical.ts";
import { infiniteSign, integerValue, isCall, isExp, isZero, same } from "../../../expr/inspect.ts";
import { lineIn } from "../../../expr/linear.ts";
import { CIRCULAR, familyOf, ratioFrom } from "../../../expr/ratios.ts";
import { contains } from "../../../expr/traverse.ts";
import { type CallExpr, type Expr, HALF, ONE, PI, sym, ZERO } from "../../../expr/tree.ts";
import { isFormallyZero } from "../../../kernel/index.ts";
import { ratiosIn } from "../../antiderivative/angles.ts";
import { swap, varies } from "../../antiderivative/shapes.ts";
import { gaussianIntegral } from "./gaussian.ts";
import { overHalfLine, overUnitInterval } from "./mellin.ts";
import { changed, type Integrand, ifMatching, noMatch, type Problem, positive } from "./problem.ts";
import { fourierIntegral } from "./residues.ts";

const MOST_QUARTERS = 16n;

export function byFamily(problem: Problem): Expr | undefined {
  const { x, from, to, parameters } = problem;
  if (infiniteSign(from) && infiniteSign(to)) return overLine(problem);
  if (infiniteSign(from))
    return byFamily({ ...changed(problem, neg(x), -1), from: neg(to), to: neg(from) });

  if (infiniteSign(to)) {
    return firstOf(
      () => fromZero(changed(problem, add(from, x))),
      () => onUnitInterval(changed(problem, div(positive(from, parameters), x), -1)),
    );
  }
  const length = sub(to, from);
  return firstOf(
    () => overQuarterTurns(problem),
    () => onUnitInterval(changed(problem, add(from, mul(length, x)))),
    () => onUnitInterval(changed(problem, sub(to, mul(length, x)), -1)),
  );
}

function firstOf(...ways: readonly (() => Expr | undefined)[]): Expr | undefined {
  return ways.reduce<Expr | undefined>((found, way) => found ?? ifMatching(way), undefined);
}

function mirrored({ f, x }: Integrand): Expr {
  return substitute(f, x.name, neg(x));
}

function overLine(integrand: Integrand): Expr | undefined {
  const { f, x } = integrand;
  return firstOf(
    () => gaussianIntegral(integrand),
    () => fourierIntegral(integrand),
    () => overHalfLine({ ...integrand, f: add(f, mirrored(integrand)) }),
    () => (contains(f, isExp) ? overHalfLine(changed(integrand, ln(x))) : undefined),
  );
}

function fromZero(integrand: Integrand): Expr | undefined {
  const halfOf = (family: (whole: Integrand) => Expr) => () =>
    isFormallyZero(sub(integrand.f, mirrored(integrand)))
      ? mul(HALF, family(integrand))
      : undefined;
  return firstOf(
    () => overHalfLine(integrand),
    halfOf(gaussianIntegral),
    halfOf(fourierIntegral),
    () => overHalfLine(changed(integrand, pow(integrand.x, -1), -1)),
  );
}

function onUnitInterval(integrand: Integrand): Expr | undefined {
  const { x } = integrand;
  const hasLogarithm = contains(
    integrand.f,
    (part) => isCall(part, "ln", "arctanh") && varies(part, x),
  );
  return firstOf(
    () => (hasLogarithm ? overHalfLine(changed(integrand, exp(neg(x)), -1)) : undefined),
    () => overUnitInterval(integrand),
  );
}

/** On each quarter turn, sin² runs over the unit interval. */
function overQuarterTurns({ f, x, from, to, parameters }: Problem): Expr {
  const isCircular = (part: Expr): part is CallExpr => familyOf(part) === CIRCULAR;
  const [angle, ...others] = unique(ratiosIn(f, x, CIRCULAR).map(({ args }) => args[0]));
  const line = angle && others.length === 0 ? lineIn(angle, x.name) : undefined;
  if (!angle || !line) return noMatch();

  const quarterAt = (end: Expr): bigint =>
    integerValue(div(substitute(angle, x.name, end), mul(HALF, PI))) ?? noMatch();
  const [first, last] = [quarterAt(from), quarterAt(to)];
  if (last <= first || last - first > MOST_QUARTERS) return noMatch();

  const t = sym("sine squared");
  const quarters = range(Number(last - first)).map((k) => {
    const quarter = Number((((first + BigInt(k)) % 4n) + 4n) % 4n);
    const sine = scale(quarter < 2 ? 1 : -1, sqrt(t));
    const cosine = scale(quarter === 0 || quarter === 3 ? 1 : -1, sqrt(sub(ONE, t)));

    return swap(f, (part) =>
      isCircular(part) && same(part.args[0], angle) ? ratioFrom(part, { sine, cosine }) : undefined,
    );
  });
  if (quarters.some((quarter) => varies(quarter, x))) return noMatch();

  const inT = div(addAll(quarters), mul(scale(2, line.slope), sqrt(t), sqrt(sub(ONE, t))));
  return isZero(inT) ? ZERO : overUnitInterval({ f: inT, x: t, parameters });
}
