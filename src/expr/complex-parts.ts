// A formula as A + i·B, by identities that hold for principal values.

import { Unsupported } from "../base/errors.ts";
import { range } from "../base/lists.ts";
import { apply, cos, ln, sin } from "./apply.ts";
import { add, addAll, div, exp, mul, neg, pow } from "./arithmetic.ts";
import { rebuild } from "./canonical.ts";
import { integerValue, isCall, isExp, isZero, same } from "./inspect.ts";
import { CIRCULAR, pairProduct } from "./ratios.ts";
import { hasImaginaryUnit } from "./traverse.ts";
import { type Expr, I, ONE, PI, ZERO } from "./tree.ts";

export type Parts = readonly [re: Expr, im: Expr];

const HIGHEST_POWER = 64n;

/** A radicand or an argument of `ln` stays as it is, unless it is known to be negative. */
export function complexParts(expr: Expr, isNegative: (u: Expr) => boolean = () => false): Parts {
  if (same(expr, I)) return [ZERO, ONE];
  if (expr.args.length === 0 || (expr.kind === "binder" && !hasImaginaryUnit(expr)))
    return [expr, ZERO];
  const parts = expr.args.map((arg) => complexParts(arg, isNegative));
  const [[a, b] = [ZERO, ZERO], [c, d] = [ZERO, ZERO]] = parts;

  if (expr.kind === "add") {
    return [addAll(parts.map(([re]) => re)), addAll(parts.map(([, im]) => im))];
  }
  if (expr.kind === "mul") return parts.reduce(times);
  if (isExp(expr)) return polar(exp(c), d);

  const power = expr.kind === "pow" ? integerValue(expr.args[1]) : undefined;
  if (parts.every(([, im]) => isZero(im))) {
    if (isCall(expr, "ln") && isNegative(a)) return [ln(neg(a)), PI];
    const isRoot = expr.kind === "pow" && power === undefined;
    if (isRoot && isNegative(a)) return polar(pow(neg(a), c), mul(PI, c));
    const reals = parts.map(([re]) => re);
    return [rebuild(expr, reals), ZERO];
  }

  if (power !== undefined && power <= HIGHEST_POWER && power >= -HIGHEST_POWER) {
    const norm = add(pow(a, 2), pow(b, 2));
    const base: Parts = power < 0n ? [div(a, norm), neg(div(b, norm))] : [a, b];
    return range(Math.abs(Number(power))).reduce<Parts>((all) => times(all, base), [ONE, ZERO]);
  }
  const [cosh, sinh] = [apply("cosh", b), apply("sinh", b)];
  if (isCall(expr, "sin")) return [mul(sin(a), cosh), mul(cos(a), sinh)];
  if (isCall(expr, "cos")) return [mul(cos(a), cosh), neg(mul(sin(a), sinh))];
  throw new Unsupported("a part is not real, and its real and imaginary parts were not found");
}

const times = (a: Parts, b: Parts): Parts => pairProduct(CIRCULAR, a, b);

function polar(size: Expr, angle: Expr): Parts {
  return [mul(size, cos(angle)), mul(size, sin(angle))];
}
