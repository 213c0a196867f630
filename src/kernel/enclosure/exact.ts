// Fractions stay exact while they are short, so that 3·(1/3) − 1 is zero and not merely near it.
import { ifSupported } from "../../base/errors.ts";
import { at } from "../../base/lists.ts";
import { exactValue } from "../../expr/exact-values.ts";
import type { FunctionName } from "../../expr/functions.ts";
import { rationalValue } from "../../expr/inspect.ts";
import { bitLength, exactRoot } from "../../expr/integers.ts";
import { Rational } from "../../expr/rational.ts";
import { callNode, type Expr, num } from "../../expr/tree.ts";

const LONGEST = 4096;
const LARGEST_FACTORIAL = Rational.of(500);

const FRACTION_TO_FRACTION: ReadonlySet<FunctionName> = new Set([
  ...(["abs", "sign", "floor", "ceil", "round", "min", "max", "mod"] as const),
  ...(["re", "im", "conj", "gcd", "lcm", "cbrt"] as const),
]);
const FACTORIAL_LIKE: ReadonlySet<FunctionName> = new Set([
  "factorial",
  "gamma",
  "binomial",
  "zeta",
]);

function lengthOf({ num, den }: Rational): number {
  return Math.max(bitLength(num), bitLength(den));
}

function fold(values: readonly Rational[], join: (a: Rational, b: Rational) => Rational) {
  let total = at(values, 0);
  for (const value of values.slice(1)) {
    if (lengthOf(total) > LONGEST || lengthOf(value) > LONGEST) return undefined;
    total = join(total, value);
  }
  return total;
}

function exactPower(base: Rational, exponent: Rational): Rational | undefined {
  if (base.isZero && exponent.sign < 0) return undefined;
  if (lengthOf(exponent) > 32) return undefined;
  if ((lengthOf(base) - 1) * Math.abs(exponent.toNumber()) > LONGEST) return undefined;
  if (exponent.isInteger) return base.pow(exponent.num);
  if (base.sign < 0 || exponent.den > 64n) return undefined;

  const [top, bottom] = [base.num, base.den].map((part) => exactRoot(part, Number(exponent.den)));
  return top === undefined || !bottom ? undefined : Rational.of(top, bottom).pow(exponent.num);
}

function exactCall(name: FunctionName, values: readonly Rational[]): Rational | undefined {
  const isSmall = (value: Rational): boolean => value.abs().compare(LARGEST_FACTORIAL) < 0;
  const cheap =
    FRACTION_TO_FRACTION.has(name) || (FACTORIAL_LIKE.has(name) && values.every(isSmall));
  if (!cheap) return undefined;
  const args = values.map((value) => num(value));
  const value = ifSupported(() => exactValue(callNode(name, args)));
  return value && rationalValue(value);
}

/** The value of an operation on fractions, where it has one that is a fraction and cheap to find. */
export function exactResult(
  expr: Expr,
  args: readonly { readonly exact?: Rational | undefined }[],
): Rational | undefined {
  const values: Rational[] = [];
  for (const { exact } of args) {
    if (!exact) return undefined;
    values.push(exact);
  }
  if (expr.kind === "add") return fold(values, (a, b) => a.add(b));
  if (expr.kind === "mul") return fold(values, (a, b) => a.mul(b));
  if (expr.kind === "pow") return exactPower(at(values, 0), at(values, 1));
  return expr.kind === "call" ? exactCall(expr.name, values) : undefined;
}
