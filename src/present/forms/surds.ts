// Shorter forms of algebraic numbers.
import { partition, range } from "../../base/lists.ts";
import { add, addAll, div, mul, pow, scale, sqrt, sub } from "../../expr/arithmetic.ts";
import { rewrite } from "../../expr/canonical.ts";
import {
  asPower,
  factorsOf,
  hasMinusSign,
  isRadical,
  isZero,
  rationalValue,
  same,
} from "../../expr/inspect.ts";
import { Rational } from "../../expr/rational.ts";
import { collect, isConstant } from "../../expr/traverse.ts";
import { type Expr, HALF, I, num, ONE, PI, ZERO } from "../../expr/tree.ts";
import { type Ball, enclose, expand, NO_VARIABLES } from "../../kernel/index.ts";
import { fractionNear } from "../../numeric/fractions.ts";

const BITS = 128;
const LARGEST_HEIGHT = 1e9;
const MOST_CONJUGATES = 4;

const isSquareRoot = (part: Expr): boolean =>
  same(part, I) || (isRadical(part) && same(part.args[1], HALF));

/** Multiplies above and below by conjugates until no square root, and no i, is left in a sum below. */
export function rationalised(expr: Expr): Expr {
  return rewrite(expr, (node) => {
    const [base, exponent] = asPower(node);
    if (
      base.kind !== "add" ||
      !hasMinusSign(exponent) ||
      isRadical(node) ||
      exponent.kind !== "number"
    )
      return undefined;

    let [above, below]: [Expr, Expr] = [ONE, base];
    for (const _ of range(MOST_CONJUGATES)) {
      const root = below.kind === "add" && below.args.flatMap(factorsOf).find(isSquareRoot);
      if (!root) break;
      const [having, lacking] = partition(below.args, (term) =>
        factorsOf(term).some((part) => same(part, root)),
      );
      const conjugate = sub(addAll(lacking), addAll(having));
      [above, below] = [expand(mul(above, conjugate)), expand(mul(below, conjugate))];
    }
    return isZero(below) ? undefined : pow(div(above, below), scale(-1, exponent));
  });
}

/** sqrt(a + b) is sqrt((a + d)/2) ± sqrt((a − d)/2), where a² − b² is the square of a rational d. */
export function denested(expr: Expr): Expr {
  return rewrite(expr, (node) => {
    if (!isRadical(node) || node.args[1].value.den !== 2n) return undefined;
    const [radicand, exponent] = node.args;
    const [a, b] = radicand.args;
    if (radicand.kind !== "add" || radicand.args.length !== 2 || !a || !b || !isConstant(radicand))
      return undefined;

    const [whole, surd] = a.kind === "number" ? [a, b] : [b, a];
    const d = sqrt(sub(pow(whole, 2), pow(surd, 2)));
    if (whole.kind !== "number" || d.kind !== "number") return undefined;
    const [larger, smaller] = [add, sub].map((join) => sqrt(mul(HALF, join(whole, d)))) as [
      Expr,
      Expr,
    ];
    return pow(add(larger, scale(hasMinusSign(surd) ? -1 : 1, smaller)), num(exponent.value.num));
  });
}

/** A guess from the digits of a constant: a rational, a surd, or a rational multiple of π. */
export function recognised(constant: Expr): Expr {
  const { defined, ball } = enclose(constant, NO_VARIABLES, BITS);
  if (defined !== "everywhere") return constant;
  const radicands = collect(constant, isSquareRoot).flatMap(
    (root) => (root.args[0] && rationalValue(root.args[0])) ?? [],
  );

  const guess = (part: Ball): Expr | undefined => {
    if (part.hasZero) return ZERO;
    const value = part.toNumber();
    const [direct, turns, square] = [value, value / Math.PI, value ** 2].map(simpleRational);
    if (direct) return num(direct);
    if (turns) return scale(turns, PI);
    return square
      ? scale(Math.sign(value), sqrt(num(square)))
      : quadratic(value, [...radicands, Rational.of(5)]);
  };
  const [re, im] = [guess(ball.re), guess(ball.im)];
  return re && im ? add(re, mul(im, I)) : constant;
}

/** p + (k/4)·sqrt(radicand), for a small k. */
function quadratic(value: number, radicands: readonly Rational[]): Expr | undefined {
  for (const radicand of radicands.slice(-3)) {
    for (const k of [4, -4, 2, -2, 1, -1, 8, -8]) {
      const rest = simpleRational(value - (k / 4) * Math.sqrt(radicand.toNumber()));
      if (rest) return add(num(rest), scale(Rational.of(k, 4), sqrt(num(radicand))));
    }
  }
  return undefined;
}

/** The fraction that matches a double, if it is short. */
function simpleRational(value: number): Rational | undefined {
  const found = Number.isFinite(value) ? fractionNear(value, 1e-14) : undefined;
  return found && found.abs().num * found.den < LARGEST_HEIGHT ? found : undefined;
}
