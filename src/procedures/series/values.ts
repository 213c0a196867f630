// Closed forms of digamma, polygamma and polylog at rational points, which series and sums meet.
import { at, range } from "../../base/lists.ts";
import { apply, cos, ln, lnByPrimes, sin } from "../../expr/apply.ts";
import { add, addAll, mul, neg, pow, scale, sub } from "../../expr/arithmetic.ts";
import { rewrite, substitute } from "../../expr/canonical.ts";
import { integerValue, isCall, isOne, rationalValue, same } from "../../expr/inspect.ts";
import { factorialInt } from "../../expr/integers.ts";
import { Rational } from "../../expr/rational.ts";
import { type Expr, HALF, MINUS_ONE, num, ONE, PI, sym, TWO } from "../../expr/tree.ts";
import { differentiate, expand } from "../../kernel/index.ts";

export const EULER_GAMMA = neg(apply("digamma", ONE));

const LONGEST_SHIFT = 1_000n;
const HIGHEST_ORDER = 200n;
/** Gauss's formula for digamma(p/q) is short enough to help for these q. */
const GAUSS_DENOMINATORS = [3n, 4n, 6n, 8n, 12n];

/** The tidy form of a tree, with these closed forms put in. */
export function withKnownValues(expr: Expr): Expr {
  return rewrite(expr, (node) => {
    if (isCall(node, "polylog")) return polylogValue(node.args[0], at(node.args, 1));
    if (!isCall(node, "digamma", "polygamma")) return undefined;
    const order = node.name === "digamma" ? 0n : integerValue(node.args[0]);
    const point = rationalValue(at(node.args, -1));
    const inReach = order !== undefined && order >= 0n && order <= HIGHEST_ORDER;
    return inReach && point ? polygammaValue(order, point) : undefined;
  });
}

export function polygamma(order: bigint | number, u: Expr): Expr {
  return BigInt(order) === 0n ? apply("digamma", u) : apply("polygamma", num(order), u);
}

/** polygamma(n, u + 1) − polygamma(n, u). */
export function polygammaStep(order: bigint, u: Expr): Expr {
  return scale(factorialInt(order) * (order % 2n === 0n ? 1n : -1n), pow(u, num(-order - 1n)));
}

/**
 * polygamma(n, u) − (−1)^n·polygamma(n, 1 − u), given cot(πu). It is the n-th derivative of
 * −π·cot(πu).
 */
export function polygammaReflection(order: bigint, cotangent: Expr): Expr {
  const c = sym("c");
  const slope = neg(mul(PI, add(ONE, pow(c, 2))));
  const derivative = range(Number(order)).reduce(
    (expr) => expand(mul(slope, differentiate(expr, c.name))),
    neg(mul(PI, c)),
  );
  return substitute(derivative, c.name, cotangent);
}

function polygammaValue(order: bigint, point: Rational): Expr | undefined {
  const shift = point.ceil() - 1n;
  if (shift > LONGEST_SHIFT || shift < -LONGEST_SHIFT) return undefined;

  const base = point.sub(Rational.of(shift));
  const from = shift < 0n ? point : base;
  const steps = range(Math.abs(Number(shift))).map((k) =>
    polygammaStep(order, num(from.add(Rational.of(k)))),
  );
  return add(polygammaUpToOne(order, base), scale(shift < 0n ? -1 : 1, addAll(steps)));
}

function polygammaUpToOne(order: bigint, point: Rational): Expr {
  if (order > 0n && point.den <= 2n) {
    const halves = point.isOne ? 1n : 2n ** (order + 1n) - 1n;
    return mul(num(-halves), polygammaStep(order, ONE), apply("zeta", num(order + 1n)));
  }
  if (point.den === 2n) return sub(neg(EULER_GAMMA), scale(2, ln(TWO)));
  if (order === 0n && GAUSS_DENOMINATORS.includes(point.den)) return gaussDigamma(point);
  if (point.isOne || point.compare(Rational.HALF) < 0) return polygamma(order, num(point));

  const mirrored = polygamma(order, num(Rational.ONE.sub(point)));
  return add(
    scale(order % 2n === 0n ? 1 : -1, mirrored),
    polygammaReflection(order, apply("cot", scale(point, PI))),
  );
}

function gaussDigamma({ num: p, den: q }: Rational): Expr {
  const turn = (above: bigint): Expr => scale(Rational.of(above, q), PI);
  const waves = range(Number((q - 1n) / 2n)).map((k) => {
    const n = BigInt(k + 1);
    return mul(cos(turn(2n * n * p)), lnByPrimes(expand(pow(sin(turn(n)), 2))));
  });
  const cotangent = mul(HALF, PI, apply("cot", turn(p)));
  return expand(sub(addAll(waves), add(EULER_GAMMA, lnByPrimes(num(2n * q)), cotangent)));
}

function polylogValue(order: Expr, z: Expr): Expr | undefined {
  if (isOne(order)) return neg(ln(sub(ONE, z)));
  if (order.kind !== "number") return undefined;
  if (isOne(z)) return order.value.compare(Rational.ONE) > 0 ? apply("zeta", order) : undefined;
  if (same(z, MINUS_ONE)) return mul(sub(pow(TWO, sub(ONE, order)), ONE), apply("zeta", order));
  if (!same(z, HALF) || !same(order, TWO)) return undefined;
  return sub(mul(num(1, 12), pow(PI, 2)), mul(HALF, pow(ln(TWO), 2)));
}
