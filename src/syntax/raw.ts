// The trees that everyday notation stands for, with nothing cancelled or reordered.
import { factorsOf, isOne, same } from "../expr/inspect.ts";
import { mapArgs } from "../expr/traverse.ts";
import { callNode, type Expr, MINUS_ONE, mulNode, num, PI, powNode, sym } from "../expr/tree.ts";

const DECIMALS = new WeakMap<Expr, string>();

/** Remembers how a number was written, if that was with a point or an exponent. */
export function asDecimal(number: Expr, written: string | undefined): Expr {
  if (written && /[.eE]/.test(written) && !written.endsWith(".")) DECIMALS.set(number, written);
  return number;
}

/** A tree fresh from the reader, for printing only: its decimals are names that spell them. */
export function asWritten(expr: Expr): Expr {
  const written = DECIMALS.get(expr);
  if (written)
    return written.startsWith("-") ? mulNode([MINUS_ONE, sym(written.slice(1))]) : sym(written);
  const whole = mapArgs(expr, asWritten);
  const [first, ...rest] = whole.args;
  return whole.kind === "mul" && first && first !== expr.args[0]
    ? mulNode([...factorsOf(first), ...rest])
    : whole;
}

export function negated(expr: Expr): Expr {
  const factors = factorsOf(expr);
  const [first] = factors;
  if (first?.kind !== "number") return mulNode([MINUS_ONE, ...factors]);
  if (first.value.sign <= 0) return mulNode([MINUS_ONE, expr]);
  const written = DECIMALS.get(first);
  return mulNode([
    asDecimal(num(first.value.neg()), written && `-${written}`),
    ...factors.slice(1),
  ]);
}

/** Divides a list of factors in place. A fraction in lowest terms becomes one number. */
export function divideBy(factors: Expr[], divisor: Expr): void {
  const only = factors.length === 1 ? factors[0] : undefined;
  if (only?.kind === "number" && divisor.kind === "number" && divisor.value.num > 1n) {
    const fraction = only.value.div(divisor.value);
    if (only.value.isInteger && divisor.value.isInteger && fraction.den === divisor.value.num) {
      factors[0] = num(fraction);
      return;
    }
  }
  if (only && isOne(only)) factors.pop();
  factors.push(powNode(divisor, MINUS_ONE));
}

export function quotient(dividend: Expr, divisor: Expr): Expr {
  const factors = [...factorsOf(dividend)];
  divideBy(factors, divisor);
  return mulNode(factors);
}

export function logarithm(argument: Expr, base: Expr): Expr {
  return quotient(callNode("ln", [argument]), callNode("ln", [base]));
}

export function fromDegrees(angle: Expr): Expr {
  return quotient(mulNode([angle, PI]), num(180));
}

/** An odd root is the real one; any other is principal. */
export function root(radicand: Expr, index: Expr): Expr {
  const power = quotient(num(1), index);
  const degree = index.kind === "number" && index.value.isInteger ? index.value.num : 0n;
  if (degree === 3n) return callNode("cbrt", [radicand]);

  const isPositive = radicand.kind === "number" && radicand.value.sign >= 0;
  if (degree < 3n || degree % 2n === 0n || isPositive) return powNode(radicand, power);
  return mulNode([callNode("sign", [radicand]), powNode(callNode("abs", [radicand]), power)]);
}

// Until it is chosen, a sign is held as a power of one of these. No name can be spelt like them.
const [UPPER_PLUS, UPPER_MINUS] = [sym("±"), sym("∓")];

export function withSign(sign: string, expr: Expr): Expr {
  if (sign === "+") return expr;
  if (sign === "-") return negated(expr);
  return powNode(sign === "±" ? UPPER_PLUS : UPPER_MINUS, expr);
}

/** The reading with the upper sign of every `±` and `∓`, and the reading with the lower. */
export function bothReadings(expr: Expr): Expr[] {
  const choose = (part: Expr, plus: Expr): Expr => {
    const chosen = mapArgs(part, (arg) => choose(arg, plus));
    const [first, ...rest] = chosen.args;
    if (!first) return chosen;
    if (chosen.kind === "mul") return mulNode([...factorsOf(first), ...rest]);
    if (!same(first, UPPER_PLUS) && !same(first, UPPER_MINUS)) return chosen;
    return withSign(same(first, plus) ? "+" : "-", mulNode(rest));
  };
  return [choose(expr, UPPER_PLUS), choose(expr, UPPER_MINUS)];
}
