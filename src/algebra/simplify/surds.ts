// Shorter forms of algebraic numbers.
import { at, partition, range } from "../../base/lists.ts";
import { add, addAll, div, mul, pow, scale, sqrt, sub } from "../../expr/arithmetic.ts";
import { rewrite } from "../../expr/canonical.ts";
import { asPower, factorsOf, hasMinusSign, isRadical, isZero, same } from "../../expr/inspect.ts";
import { Rational } from "../../expr/rational.ts";
import { collect, isConstant } from "../../expr/traverse.ts";
import { type Expr, HALF, I, num, ONE, PI } from "../../expr/tree.ts";
import type { Ball } from "../../kernel/ball/ball.ts";
import { enclose, NO_VARIABLES } from "../../kernel/enclosure/enclose.ts";
import { expand } from "../../kernel/poly/expansion.ts";

const BITS = 192;
const LARGEST_DENOMINATOR = 10n ** 12n;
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

/** A guess from the digits of a constant: a rational, its square root, or a rational multiple of π. */
export function recognised(constant: Expr): Expr {
  const { defined, ball } = enclose(constant, NO_VARIABLES, BITS);
  if (defined !== "everywhere") return constant;
  const unit = enclose(PI, NO_VARIABLES, BITS).ball.re;
  const surds = collect(
    constant,
    (part) => isSquareRoot(part) && at(asPower(part), 0).kind === "number",
  );

  const guess = (part: Ball): Expr | undefined => {
    const direct = simpleRational(part);
    if (direct) return num(direct);
    const turns = simpleRational(part.div(unit, BITS));
    if (turns) return scale(turns, PI);
    const square = simpleRational(part.square(BITS));
    return square
      ? scale(part.isNegative ? -1 : 1, sqrt(num(square)))
      : quadratic(part, [...surds, sqrt(num(5))]);
  };
  const [re, im] = [guess(ball.re), guess(ball.im)];
  return re && im ? add(re, mul(im, I)) : constant;
}

/** p + (k/4)·surd, for a small k. */
function quadratic(value: Ball, surds: readonly Expr[]): Expr | undefined {
  for (const surd of surds.slice(-3)) {
    for (const k of [4, -4, 2, -2, 1, -1, 8, -8]) {
      const term = scale(Rational.of(k, 4), surd);
      const rest = simpleRational(value.sub(enclose(term, NO_VARIABLES, BITS).ball.re, BITS));
      if (rest) return add(num(rest), term);
    }
  }
  return undefined;
}

/** The first convergent of the continued fraction that lies in the ball, if it is short. */
function simpleRational(ball: Ball): Rational | undefined {
  if (ball.hasZero) return Rational.ZERO;
  if (!ball.isFinite || Math.abs(ball.top) > 40) return undefined;
  const [low, high] = [ball.lo.toRational(), ball.hi.toRational()];

  let [rest, previous, current] = [low, { above: 0n, below: 1n }, { above: 1n, below: 0n }];
  while (current.below < LARGEST_DENOMINATOR) {
    const term = rest.floor();
    [previous, current] = [
      current,
      {
        above: term * current.above + previous.above,
        below: term * current.below + previous.below,
      },
    ];
    const convergent = Rational.of(current.above, current.below);
    if (convergent.compare(low) >= 0 && convergent.compare(high) <= 0) return convergent;
    rest = rest.sub(Rational.of(term)).inverse();
  }
  return undefined;
}
