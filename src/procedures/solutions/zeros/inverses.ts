// Solving kernel = level, by undoing the kernel's outermost function.
import { Unsupported } from "../../../base/errors.ts";
import { at, range } from "../../../base/lists.ts";
import { abs, ln } from "../../../expr/apply.ts";
import { add, div, mul, neg, pow, reciprocal, scale, sub } from "../../../expr/arithmetic.ts";
import { integerValue, isCall, isExp, isRadical, isZero } from "../../../expr/inspect.ts";
import { member, relate } from "../../../expr/logic.ts";
import { Rational } from "../../../expr/rational.ts";
import { dependsOn } from "../../../expr/traverse.ts";
import { type Expr, type PowExpr, TRUE, ZERO } from "../../../expr/tree.ts";
import { encloseReal } from "../../../kernel/index.ts";
import { INVERSES } from "../inverse-functions.ts";
import { exponentialOf } from "./root-forms.ts";
import { type Candidates, isolatedOnly, type ZeroFinder } from "./search.ts";

const MOST_TURNS = 1000n;

/** What must hold of a level for a kernel to reach it. */
export function rangeOf(kernel: Expr, level: Expr): Expr {
  if (kernel.kind === "call") return INVERSES[kernel.name]?.range(level) ?? TRUE;
  if (isExp(kernel)) return relate(level, ">", ZERO);
  return isRadical(kernel) ? relate(level, ">=", ZERO) : TRUE;
}

export function whereKernelIs(kernel: Expr, level: Expr, search: ZeroFinder): Candidates {
  if (kernel.kind === "pow") return wherePowerIs(kernel, level, search);
  if (isCall(kernel, "ln")) return search.zeros(sub(kernel.args[0], exponentialOf(level)));
  const inverse = kernel.kind === "call" ? INVERSES[kernel.name] : undefined;
  const [argument, ...others] = kernel.args;
  if (!inverse || !argument || others.some((other) => dependsOn(other, search.variable))) {
    throw new Unsupported("a function of the unknown has no known inverse");
  }
  if (!search.coefficients.mayHold(inverse.range(level))) return [];

  const [values, { period }] = [inverse.arguments(level), inverse];
  if (!period) return values.flatMap((value) => search.zeros(sub(argument, value)));

  // The two angles may be one, or lie evenly round the circle.
  const apart = scale(2, div(sub(at(values, 0), at(values, -1)), period));
  const halves = integerValue(apart);
  if (halves === undefined)
    return values.flatMap((value) => whereAngleIs(argument, value, period, search));
  return whereAngleIs(
    argument,
    at(values, 0),
    halves % 2n === 0n ? period : scale(Rational.HALF, period),
    search,
  );
}

function wherePowerIs(power: PowExpr, level: Expr, search: ZeroFinder): Candidates {
  const { coefficients, variable } = search;
  const [base, exponent] = power.args;
  if (isExp(power)) {
    return coefficients.mayHold(relate(level, ">", ZERO))
      ? search.zeros(sub(exponent, ln(level)))
      : [];
  }
  if (isZero(level)) return search.zeros(power);

  if (dependsOn(exponent, variable)) {
    if (coefficients.isZero(level)) return search.zeros(power);
    const bySize = sub(mul(exponent, ln(sizeOf(base, search))), ln(sizeOf(level, search)));
    return isolatedOnly([...search.zeros(bySize), ...search.zeros(base)]);
  }

  // A power too high to be read as a polynomial.
  if (integerValue(exponent) !== undefined) {
    const size = pow(sizeOf(level, search), reciprocal(exponent));
    return [size, neg(size)].flatMap((root) => search.zeros(sub(base, root)));
  }
  if (exponent.kind !== "number" && !hasNoNegativeBase(power, search)) {
    throw new Unsupported("the exponent may be whole, and the base negative");
  }
  if (exponent.kind !== "number" && !coefficients.assume(relate(level, ">", ZERO)))
    return search.zeros(base);
  if (!coefficients.mayHold(relate(level, ">=", ZERO))) return [];
  return search.zeros(sub(base, pow(level, reciprocal(exponent))));
}

/** Only a whole exponent admits a negative base, and a parameter may be one. */
function hasNoNegativeBase(
  { args: [base, exponent] }: PowExpr,
  { coefficients }: ZeroFinder,
): boolean {
  if (coefficients.isZero(exponent)) return false;
  if (coefficients.decide(member(exponent, "ZZ")) === false) return true;
  return !!coefficients.parameters && coefficients.assume(relate(base, ">=", ZERO));
}

/** The absolute value, without bars where the sign is known. */
export function sizeOf(expr: Expr, { coefficients, variable }: ZeroFinder): Expr {
  const isKnown = coefficients.parameters || !dependsOn(expr, variable);
  const positive = isKnown ? coefficients.decide(relate(expr, ">=", ZERO)) : undefined;
  if (positive === undefined) return abs(expr);
  return positive ? expr : neg(expr);
}

/** Where an angle is `first` plus a whole number of periods. */
export function whereAngleIs(
  angle: Expr,
  first: Expr,
  period: Expr,
  search: ZeroFinder,
): Candidates {
  const after = (turns: Expr | bigint): Candidates =>
    search.zeros(
      sub(angle, add(first, typeof turns === "bigint" ? scale(turns, period) : mul(turns, period))),
    );

  const { parameters } = search.coefficients;
  if (!parameters)
    return wholeValuesOf(mul(sub(angle, first), reciprocal(period)), search).flatMap(after);
  if (dependsOn(angle, parameters.turns.name))
    throw new Unsupported("one angle lies inside another");
  return after(parameters.turns);
}

/** The integers that an expression may take in the window, and the nearest beyond on each side. */
export function wholeValuesOf(expr: Expr, { variable, window }: ZeroFinder): bigint[] {
  const { real, ball } = encloseReal(expr, new Map([[variable, window]]), 64);
  if (real === "nowhere") return [];
  if (!ball.isFinite || ball.top > 60) throw new Unsupported("there are infinitely many cases");

  const [low, high] = [ball.lo.toBigInt("down"), ball.hi.toBigInt("up")];
  if (high - low > MOST_TURNS) throw new Unsupported(`there are more than ${MOST_TURNS} cases`);
  return range(Number(high - low) + 1).map((step) => low + BigInt(step));
}
