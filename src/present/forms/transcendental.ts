// Rewrites of logarithms, powers and factorials. Some hold only for positive values: the check
// that follows throws those out where they do not.
import { partition } from "../../base/lists.ts";
import { apply, ln } from "../../expr/apply.ts";
import { add, mul, mulAll, pow, scale, sub } from "../../expr/arithmetic.ts";
import { rewrite } from "../../expr/canonical.ts";
import {
  asPower,
  factorsOf,
  integerValue,
  isCall,
  isExp,
  splitCoefficient,
  termsOf,
} from "../../expr/inspect.ts";
import { lcmInt } from "../../expr/integers.ts";
import { Rational } from "../../expr/rational.ts";
import { type Expr, num, ONE } from "../../expr/tree.ts";
import { tidyForm } from "../tidy.ts";

const LARGEST_MULTIPLE = 64n;

/** a·ln(x) + b·ln(y) as ln(x^a·y^b). */
export function joinLogarithms(expr: Expr): Expr {
  return rewrite(expr, (node) => {
    const split = termsOf(node).map(splitCoefficient);
    const [logs, others] = partition(
      split,
      ([times, rest]) => isCall(rest, "ln") && times.abs().num <= LARGEST_MULTIPLE,
    );
    if (logs.length < 2) return undefined;

    const parts = logs.reduce((all, [times]) => lcmInt(all, times.den), 1n);
    if (parts > LARGEST_MULTIPLE) return undefined;
    const argument = mulAll(
      logs.map(([times, log]) => pow(log.args[0] ?? ONE, num(times.mul(Rational.of(parts))))),
    );
    return add(
      scale(Rational.of(1n, parts), ln(tidyForm(argument))),
      ...others.map(([times, rest]) => scale(times, rest)),
    );
  });
}

/** exp(a·ln(x)) as x^a. */
export function toPowers(expr: Expr): Expr {
  return rewrite(expr, (node) => {
    if (!isExp(node)) return undefined;
    return mulAll(
      termsOf(node.args[1]).map((term) => {
        const log = factorsOf(term).find((part) => isCall(part, "ln"));
        return log ? pow(log.args[0], mul(term, pow(log, -1))) : pow(node.args[0], term);
      }),
    );
  });
}

/** x^a·y^a as (x·y)^a, and |x|·|y| as |x·y|. */
export function joinBases(expr: Expr): Expr {
  return rewrite(expr, (node) => {
    if (node.kind !== "mul") return undefined;
    const groups = new Map<string, { inner: Expr[]; wrap: (product: Expr) => Expr }>();
    const rest = node.args.filter((part) => {
      const [base, exponent] = asPower(part);
      const [times, unit] = splitCoefficient(exponent);
      const whole = integerValue(exponent) !== undefined;
      if (isExp(part) || (whole && !isCall(base, "abs"))) return true;

      const shared = scale(Rational.of(1n, times.den), unit);
      const key = whole ? "abs" : shared.key;
      const wrap = (product: Expr): Expr => (whole ? apply("abs", product) : pow(product, shared));
      const group = groups.get(key) ?? { inner: [], wrap };
      group.inner.push(pow(whole ? (base.args[0] ?? ONE) : base, num(times.num)));
      groups.set(key, group);
      return false;
    });
    return mul(
      ...rest,
      ...[...groups.values()].map(({ inner, wrap }) => wrap(tidyForm(mulAll(inner)))),
    );
  });
}

/** gamma(n + 1) as n!, with the factors beside it taken in: (n + 1)·n! is (n + 1)!. */
export function toFactorials(expr: Expr): Expr {
  return rewrite(expr, (node) => {
    if (isCall(node, "gamma")) return apply("factorial", sub(node.args[0], ONE));
    if (node.kind !== "mul") return undefined;
    return node.args.reduce(absorb, node);
  });
}

function absorb(product: Expr, part: Expr): Expr {
  const [base, exponent] = asPower(part);
  if (!isCall(base, "factorial")) return product;
  const [n] = base.args;
  const has = (factor: Expr): boolean => factorsOf(product).some(({ key }) => key === factor.key);

  for (const [factor, top] of [
    [pow(add(n, ONE), exponent), add(n, ONE)],
    [pow(n, scale(-1, exponent)), sub(n, ONE)],
  ] as const) {
    if (!has(factor) || !has(part)) continue;
    const moved = pow(apply("factorial", top), exponent);
    return absorb(mul(product, pow(factor, -1), pow(part, -1), moved), moved);
  }
  return product;
}
