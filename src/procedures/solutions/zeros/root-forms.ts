// Shorter ways to write a root. A form that the kernel did not make is taken only once it is proved.
import { ifSupported } from "../../../base/errors.ts";
import { minBy, partition } from "../../../base/lists.ts";
import { exp, mulAll, pow, sub } from "../../../expr/arithmetic.ts";
import { rewrite } from "../../../expr/canonical.ts";
import { factorsOf, isCall, isRadical, same, termsOf } from "../../../expr/inspect.ts";
import { collect, contains, isConstant, nodeCount } from "../../../expr/traverse.ts";
import { type Expr, sym } from "../../../expr/tree.ts";
import {
  type Ball,
  decideConstantZero,
  expand,
  factorExpression,
  isFormallyZero,
  Ring,
  realRoots,
} from "../../../kernel/index.ts";
import { joinLogarithms } from "../../../proposers/logarithms.ts";
import { landmarksIn } from "../../analysis/index.ts";
import { isRootAt, Point, padded } from "../point.ts";
import { rationalNorm } from "./norm.ts";
import { type Candidates, FLAT, pointsOf, type Scope } from "./search.ts";

const LARGEST_TIDIED = 400;
const MOST_RADICALS = 4;

/** The shortest of a few forms of a tidy tree. */
export function shortestRoot(value: Expr): Expr {
  if (value.args.length === 0 || nodeCount(value) > LARGEST_TIDIED) return value;
  if (isConstant(value) && contains(value, (part) => isCall(part, "arcsin", "arccos", "arctan")))
    return expand(value);
  const ring = new Ring();
  const makers = [
    () => ifEqual(inLowestRadicals(value), value),
    () => (isConstant(value) ? expand(value) : undefined),
    () => ring.toExpr(ring.toFraction(value)),
    () => value,
    () => factorExpression(value).result,
  ];
  const forms = makers.flatMap((make) => ifSupported(make) ?? []);
  const joined = (form: Expr) => ifEqual(rewrite(form, joinLogarithms), form) ?? form;
  return minBy(forms.map(joined), nodeCount) ?? value;
}

function ifEqual(form: Expr | undefined, value: Expr): Expr | undefined {
  if (!form || same(form, value)) return form;
  const gap = sub(form, value);
  return ifSupported(() => (isConstant(gap) ? decideConstantZero(gap) : isFormallyZero(gap)))
    ? form
    : undefined;
}

/** e to a sum, with each multiple of a logarithm turned into a power. */
export function exponentialOf(exponent: Expr): Expr {
  const powers = termsOf(expand(exponent)).map((term) => {
    const [logarithms, others] = partition(factorsOf(term), (part) => isCall(part, "ln"));
    const [base] = logarithms.length === 1 ? logarithms.flatMap(({ args }) => args) : [];
    const isPlain = !others.some((part) => contains(part, (inner) => isCall(inner, "ln")));
    return base && isPlain ? pow(base, mulAll(others)) : exp(term);
  });
  return minBy([mulAll(powers), exp(exponent)], nodeCount) ?? exp(exponent);
}

/** A real number with nested radicals, or with radicals below the line, from its minimal polynomial. */
function inLowestRadicals(value: Expr): Expr | undefined {
  const isAwkward = (part: Expr): boolean =>
    part.kind === "pow" && part.args[0].kind === "add" && contains(part.args[0], isRadical);
  const isForeign = (part: Expr): boolean =>
    part.kind === "call" || part.kind === "symbol" || part.kind === "constant";
  if (!contains(value, isAwkward) || contains(value, isForeign)) return undefined;

  const radicals = collect(value, isRadical);
  if (radicals.length > MOST_RADICALS || radicals.some(({ args }) => args[1].value.den > 3n))
    return undefined;
  const ball = Point.exact(value).ball(128);
  if (!radicals.every(({ args }) => Point.exact(args[0]).ball(128).isPositive)) return undefined;

  const near = realRoots(rationalNorm(sub(sym("t"), value), "t"))
    .map((root) => Point.algebraic(root))
    .filter((point) => point.ball(128).overlaps(ball));
  const form = near.length === 1 ? near[0]?.value : undefined;
  return form?.kind === "binder" ? undefined : form;
}

/** The fraction, or the fraction of π, with a small denominator that a narrow ball may be. */
export function plainValuesIn(ball: Ball): Expr[] {
  return ball.isFinite ? landmarksIn(padded(ball, 100)).map(({ exact }) => exact) : [];
}

/**
 * Candidates such as arccos(cos(2π/7)) or −2·W(−ln(2)/2)/ln(2), as the plain numbers that they are.
 * A plain number that is a zero is among the candidates, so it is the only one that lies so near.
 */
export function recognised(candidates: Candidates, expr: Expr, scope: Scope): Candidates {
  if (scope.coefficients.parameters) return candidates;
  const isAlone = (point: Point, plain: Ball): boolean =>
    !candidates.includes(FLAT) &&
    scope.window.contains(plain) &&
    pointsOf(candidates).every((other) => other === point || !other.ball(128).overlaps(plain));

  return candidates.map((point) => {
    const value = point === FLAT || point.algebraic ? undefined : point.value;
    if (point === FLAT || !value || !contains(value, ({ kind }) => kind === "call")) return point;
    const plain = plainValuesIn(point.ball(128)).find(
      (guess) =>
        (isAlone(point, Point.exact(guess).ball(128)) && isRootAt(expr, scope.variable, guess)) ||
        decideConstantZero(sub(value, guess)),
    );
    return plain ? Point.exact(plain) : point;
  });
}
