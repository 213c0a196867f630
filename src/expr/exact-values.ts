// What each function gives at the arguments where a person would know its value by heart.

import { UndefinedValue } from "../base/errors.ts";
import { at, range } from "../base/lists.ts";
import { mul, neg, pow, scale, sqrt } from "./arithmetic.ts";
import { bernoulli } from "./bernoulli.ts";
import { angleWithValue, type Circular, circularValue } from "./exact-angles.ts";
import type { FunctionName } from "./functions.ts";
import { forEachHigher } from "./higher/names.ts";
import { HIGHER_VALUES } from "./higher/values.ts";
import { asPower, integerValue, isOne, isZero, rationalValue, same } from "./inspect.ts";
import { binomialInt, factorialInt, gcdInt, lcmInt } from "./integers.ts";
import { Rational } from "./rational.ts";
import { isConstant } from "./traverse.ts";
import { type CallExpr, E, type Expr, I, MINUS_ONE, num, ONE, PI, ZERO } from "./tree.ts";

type Rule = (first: Expr, ...rest: readonly Expr[]) => Expr | undefined;

/** Beyond this, gamma at half-integers and zeta at integers are clearer left as they are. */
const LARGEST_TABULATED = 300n;

export function exactValue({ name, args }: CallExpr): Expr | undefined {
  return RULES[name](...args);
}

function noValue(what: string): never {
  throw new UndefinedValue(`${what} has no value`);
}

function onRationals(
  rule: (first: Rational, ...rest: Rational[]) => Expr | Rational | bigint | undefined,
): Rule {
  return (...args) => {
    const values = args.flatMap((arg) => rationalValue(arg) ?? []);
    if (values.length < args.length) return undefined;
    const value = rule(at(values, 0), ...values.slice(1));
    return value instanceof Rational || typeof value === "bigint" ? num(value) : value;
  };
}

function onIntegers(name: string, combine: (a: bigint, b: bigint) => bigint, start: bigint): Rule {
  return onRationals((...values) => {
    if (!values.every((value) => value.isInteger)) noValue(`${name} of a fraction`);
    return values.reduce((all, value) => combine(all, value.num), start);
  });
}

function atZero(value: Expr): Rule {
  return (x) => (isZero(x) ? value : undefined);
}

function poleAt(name: string, ...poles: readonly Expr[]): Rule {
  return (x) => (poles.some((pole) => same(x, pole)) ? noValue(`${name} at its pole`) : undefined);
}

function either(...rules: readonly Rule[]): Rule {
  return (...args) =>
    rules.reduce<Expr | undefined>((found, rule) => found ?? rule(...args), undefined);
}

function circular(name: Circular): Rule {
  return (angle) => circularValue(name, angle);
}

function inverseCircular(name: Circular): Rule {
  return (value) => (isConstant(value) ? angleWithValue(name, value) : undefined);
}

const zeroAtOne: Rule = (x) => (isOne(x) ? ZERO : undefined);

const logarithm: Rule = (x) => {
  const [base, exponent] = asPower(x);
  if (same(base, E) && exponent.kind === "number") return exponent;
  return same(x, MINUS_ONE) ? mul(PI, I) : undefined;
};

function refusePole(name: string, x: Rational): undefined {
  return x.isInteger && x.sign <= 0 ? noValue(`${name} at its pole`) : undefined;
}

function gamma(x: Rational): Expr | bigint | undefined {
  refusePole("gamma", x);
  if (x.isInteger) return factorialInt(x.num - 1n);
  if (x.den !== 2n || x.abs().num > LARGEST_TABULATED) return undefined;

  // gamma(1/2 + n) = (2n)!/(4^n·n!)·sqrt(π), and the reflection formula gives gamma(1/2 − n).
  const steps = x.floor();
  const n = steps < 0n ? -steps : steps;
  const ratio = Rational.of(factorialInt(2n * n), 4n ** n * factorialInt(n));
  return scale(steps < 0n ? Rational.MINUS_ONE.pow(n).div(ratio) : ratio, sqrt(PI));
}

function binomial(n: Rational, k: Rational): Rational | bigint | undefined {
  if (!k.isInteger) return undefined;
  if (n.isInteger || k.sign < 0) return binomialInt(n.num, k.num);
  if (k.num > LARGEST_TABULATED) return undefined;
  return range(Number(k.num)).reduce(
    (all, step) => all.mul(n.sub(Rational.of(step))).div(Rational.of(step + 1)),
    Rational.ONE,
  );
}

const choosingNone: Rule = (_, k) => {
  const count = integerValue(k);
  return count === undefined || count > 0n ? undefined : num(count === 0n ? 1 : 0);
};

function zeta(s: Rational): Expr | Rational | undefined {
  if (s.isOne) noValue("zeta at its pole");
  if (!s.isInteger || s.abs().num > LARGEST_TABULATED) return undefined;
  const n = Number(s.num);
  if (n === 0) return Rational.HALF.neg();
  if (n < 0) return bernoulli(1 - n).div(Rational.of(n - 1));
  if (n % 2 === 1) return undefined;
  const factor = Rational.of(2n ** (s.num - 1n), factorialInt(s.num));
  return scale(bernoulli(n).abs().mul(factor), pow(PI, n));
}

function angleOfPoint(y: Rational, x: Rational): Expr | undefined {
  if (y.isZero) return x.isZero ? noValue("the angle of 0") : scale(x.sign < 0 ? 1 : 0, PI);
  if (x.isZero) return scale(Rational.of(y.sign, 2), PI);
  if (!x.abs().equals(y.abs())) return undefined;
  return scale(Rational.of(y.sign * (2 - x.sign), 4), PI);
}

const lambertw: Rule = (z, branch = ZERO) => {
  const lower = same(branch, MINUS_ONE);
  if ((lower || isZero(branch)) && same(z, neg(pow(E, -1)))) return MINUS_ONE;
  if (!isZero(branch)) return undefined;
  return same(z, E) ? ONE : atZero(ZERO)(z);
};

const RULES: Record<FunctionName, Rule> = {
  ...forEachHigher((name) => HIGHER_VALUES[name] ?? (() => undefined)),
  cbrt: onRationals((x) => scale(x.sign, pow(num(x.abs()), num(1, 3)))),
  ln: either(poleAt("ln", ZERO), zeroAtOne, logarithm),
  abs: onRationals((x) => x.abs()),
  sign: onRationals((x) => BigInt(x.sign)),
  floor: onRationals((x) => x.floor()),
  ceil: onRationals((x) => x.ceil()),
  round: onRationals((x) => x.round()),
  min: onRationals((...all) => all.reduce((a, b) => (b.compare(a) < 0 ? b : a))),
  max: onRationals((...all) => all.reduce((a, b) => (b.compare(a) > 0 ? b : a))),
  mod: onRationals((a, b) => a.sub(b.mul(Rational.of(a.div(b).floor())))),
  re: onRationals((x) => x),
  im: onRationals(() => 0n),
  conj: onRationals((x) => x),
  arg: onRationals((x) => angleOfPoint(Rational.ZERO, x)),
  gcd: onIntegers("gcd", gcdInt, 0n),
  lcm: onIntegers("lcm", lcmInt, 1n),
  factorial: onRationals((x) => gamma(x.add(Rational.ONE))),
  binomial: either(choosingNone, onRationals(binomial)),
  gamma: onRationals(gamma),

  sin: circular("sin"),
  cos: circular("cos"),
  tan: circular("tan"),
  cot: circular("cot"),
  sec: circular("sec"),
  csc: circular("csc"),
  sinh: atZero(ZERO),
  cosh: atZero(ONE),
  tanh: atZero(ZERO),
  coth: poleAt("coth", ZERO),
  sech: atZero(ONE),
  csch: poleAt("csch", ZERO),

  arcsin: inverseCircular("sin"),
  arccos: inverseCircular("cos"),
  arctan: either(poleAt("arctan", I), inverseCircular("tan")),
  arccot: either(poleAt("arccot", I, neg(I)), inverseCircular("cot")),
  arcsec: either(poleAt("arcsec", ZERO), inverseCircular("sec")),
  arccsc: either(poleAt("arccsc", ZERO), inverseCircular("csc")),
  arcsinh: atZero(ZERO),
  arccosh: zeroAtOne,
  arctanh: either(poleAt("arctanh", ONE), atZero(ZERO)),
  arccoth: poleAt("arccoth", ZERO, ONE),
  arcsech: either(poleAt("arcsech", ZERO), zeroAtOne),
  arccsch: poleAt("arccsch", ZERO),
  atan2: onRationals(angleOfPoint),

  erf: atZero(ZERO),
  erfc: atZero(ONE),
  erfi: atZero(ZERO),
  Ei: poleAt("Ei", ZERO),
  Si: atZero(ZERO),
  Ci: poleAt("Ci", ZERO),
  Shi: atZero(ZERO),
  Chi: poleAt("Chi", ZERO),
  li: poleAt("li", ZERO, ONE),
  polylog: (_, z) => atZero(ZERO)(z),
  fresnels: atZero(ZERO),
  fresnelc: atZero(ZERO),
  lambertw,
  zeta: onRationals(zeta),
  digamma: onRationals((x) => refusePole("digamma", x)),
  polygamma: onRationals((_, x) => refusePole("polygamma", x)),
};
