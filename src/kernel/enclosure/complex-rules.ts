// Each function where its real rule does not settle the matter: on complex balls, and on real ones
// that may leave its real domain.

import { at } from "../../base/lists.ts";
import type { FunctionName } from "../../expr/functions.ts";
import { forEachHigher } from "../../expr/higher/names.ts";
import { Ball } from "../ball/ball.ts";
import { atan2 } from "../ball/circular.ts";
import { ComplexBall } from "../ball/complex.ts";
import {
  complexArccos,
  complexArccosh,
  complexArcsin,
  complexArcsinh,
  complexArctan,
  complexArctanh,
  complexCos,
  complexLn,
  complexPower,
  complexSin,
  complexSqrt,
} from "../ball/complex-elementary.ts";
import { power } from "../ball/exponential.ts";
import { erf, erfc, erfi, fresnelc, fresnels } from "../ball/special/error-function.ts";
import { Chi, Ci, Ei, Shi, Si } from "../ball/special/exponential-integral.ts";
import { binomial, digamma, factorial, gamma, polygamma } from "../ball/special/gamma.ts";
import { complexLambert } from "../ball/special/lambert.ts";
import { polylog, zeta } from "../ball/special/zeta.ts";
import { both, type Extent, either, extent, less, nonZero, opposite } from "./extent.ts";
import { LONGEST_EXPONENT, realCall } from "./real-rules.ts";

export interface ComplexValue {
  readonly defined: Extent;
  readonly ball: ComplexBall;
}

type Unary = (z: ComplexBall, bits: number) => ComplexBall;
type OfAll = (args: readonly ComplexBall[], bits: number) => ComplexBall;
type Rule = (args: readonly ComplexBall[], bits: number, name: FunctionName) => ComplexValue;

const NO_VALUE: ComplexValue = { defined: "nowhere", ball: ComplexBall.ALL };
const UNKNOWN: ComplexValue = { defined: "perhaps", ball: ComplexBall.ALL };

export function complexCall(
  name: FunctionName,
  args: readonly ComplexBall[],
  bits: number,
): ComplexValue {
  return RULES[name](args, bits, name);
}

export function complexPowerOf(
  base: ComplexBall,
  exponent: ComplexBall,
  bits: number,
): ComplexValue {
  const { re, im } = exponent;
  const atZero = either(less(Ball.ZERO, re), opposite(nonZero(exponent)));
  const defined = either(nonZero(base), atZero);

  const halves = im.isZero && re.top <= LONGEST_EXPONENT ? re.scaled(1).toBigInt() : undefined;
  if (halves !== undefined) {
    const isWhole = halves % 2n === 0n;
    const ball = isWhole
      ? base.pow(halves / 2n, bits)
      : complexSqrt(base, bits + 8).pow(halves, bits);
    return { defined, ball };
  }
  if (!base.hasZero || !re.isPositive) return { defined, ball: complexPower(base, exponent, bits) };
  if (!im.isZero && !base.isZero) return { defined, ball: ComplexBall.ALL };
  return { defined, ball: ComplexBall.ZERO.widen(power(base.abs(bits), re, bits), bits) };
}

/** A function whose ball is finite only where it has a value. It has none at the given points. */
function analytic(value: Unary, ...poles: readonly ComplexBall[]): Rule {
  return (args, bits) => {
    const z = at(args, 0);
    if (poles.some((pole) => z.sub(pole, bits).isZero)) return NO_VALUE;
    return z.isFinite ? ifFinite(value(z, bits)) : UNKNOWN;
  };
}

function ifFinite(ball: ComplexBall): ComplexValue {
  return ball.isFinite ? { defined: "everywhere", ball } : UNKNOWN;
}

function total(value: Unary): Rule {
  return (args, bits) => ({ defined: "everywhere", ball: value(at(args, 0), bits) });
}

const realOnly: Rule = (args, bits, name) => {
  const parts = args.map(({ re }) => re);
  const { real, ball } = realCall(name, parts, bits);
  const allReal = args.map(({ im }) => extent(im.isZero, !im.hasZero)).reduce(both);
  return { defined: both(allReal, real), ball: new ComplexBall(ball) };
};

function over(top: Unary, bottom: Unary): Unary {
  return (z, bits) => top(z, bits + 4).div(bottom(z, bits + 4), bits);
}

function atInverse(value: Unary): Unary {
  return (z, bits) => (z.hasZero ? ComplexBall.ALL : value(z.inverse(bits + 8), bits));
}

const sign: Unary = (z, bits) =>
  z.hasZero ? new ComplexBall(Ball.UNIT, Ball.UNIT) : z.div(z.abs(bits + 2), bits);

const arg: Rule = (args, bits) => {
  const z = at(args, 0);
  return { defined: nonZero(z), ball: new ComplexBall(atan2(z.im, z.re, bits)) };
};

const { ZERO, ONE, I } = ComplexBall;
const one: Unary = () => ONE;
const sinh: Unary = (z, bits) => complexSin(z.timesI(), bits).overI();
const cosh: Unary = (z, bits) => complexCos(z.timesI(), bits);

/** A function that is real on the real line, so that its real rule knows its poles. */
function withRealPoles(value: OfAll): Rule {
  return (args, bits, name) =>
    args.every((arg) => arg.isReal) ? realOnly(args, bits, name) : ifFinite(value(args, bits));
}

function ofOne(value: Unary): OfAll {
  return (args, bits) => value(at(args, 0), bits);
}

function ofTwo(value: (a: ComplexBall, b: ComplexBall, bits: number) => ComplexBall): OfAll {
  return (args, bits) => value(at(args, 0), at(args, 1), bits);
}

const logarithm: Rule = (args, bits, name) => {
  const z = at(args, 0);
  return (z.isReal && z.re.lo.sign >= 0 ? realOnly : analytic(complexLn, ZERO))(args, bits, name);
};

const complexPolylog: Rule = (args, bits) => {
  const [s, z] = [at(args, 0), at(args, 1)];
  if (!z.sub(ONE, bits).hasZero) return ifFinite(polylog(s, z, bits));
  const diverges = z.sub(ONE, bits).isZero && s.isReal && s.re.isAtMost(Ball.ONE);
  return diverges ? NO_VALUE : UNKNOWN;
};

const lambertw: Rule = (args, bits) => {
  const [z, branch = ZERO] = [at(args, 0), args[1]];
  if (!branch.re.hasInteger || (z.isZero && !branch.hasZero)) return NO_VALUE;
  return ifFinite(complexLambert(z, branch, bits));
};

const RULES: Record<FunctionName, Rule> = {
  ...forEachHigher((): Rule => () => UNKNOWN),
  cbrt: realOnly,
  ln: logarithm,
  abs: total((z, bits) => new ComplexBall(z.abs(bits))),
  sign: total(sign),
  floor: realOnly,
  ceil: realOnly,
  round: realOnly,
  min: realOnly,
  max: realOnly,
  mod: realOnly,
  re: total(({ re }) => new ComplexBall(re)),
  im: total(({ im }) => new ComplexBall(im)),
  conj: total((z) => z.conj()),
  arg,
  gcd: realOnly,
  lcm: realOnly,
  factorial: withRealPoles(ofOne(factorial)),
  binomial: withRealPoles(ofTwo(binomial)),
  gamma: withRealPoles(ofOne(gamma)),

  sin: total(complexSin),
  cos: total(complexCos),
  tan: analytic(over(complexSin, complexCos)),
  cot: analytic(over(complexCos, complexSin), ZERO),
  sec: analytic(over(one, complexCos)),
  csc: analytic(over(one, complexSin), ZERO),
  sinh: total(sinh),
  cosh: total(cosh),
  tanh: analytic(over(sinh, cosh)),
  coth: analytic(over(cosh, sinh), ZERO),
  sech: analytic(over(one, cosh)),
  csch: analytic(over(one, sinh), ZERO),

  arcsin: total(complexArcsin),
  arccos: total(complexArccos),
  arctan: analytic(complexArctan, I, I.neg()),
  arccot: analytic(atInverse(complexArctan), I, I.neg()),
  arcsec: analytic(atInverse(complexArccos), ZERO),
  arccsc: analytic(atInverse(complexArcsin), ZERO),
  arcsinh: total(complexArcsinh),
  arccosh: total(complexArccosh),
  arctanh: analytic(complexArctanh, ONE, ONE.neg()),
  arccoth: analytic(atInverse(complexArctanh), ZERO, ONE, ONE.neg()),
  arcsech: analytic(atInverse(complexArccosh), ZERO),
  arccsch: analytic(atInverse(complexArcsinh), ZERO),
  atan2: realOnly,

  erf: total(erf),
  erfc: total(erfc),
  erfi: total(erfi),
  Ei: analytic(Ei, ZERO),
  Si: total(Si),
  Ci: analytic(Ci, ZERO),
  Shi: total(Shi),
  Chi: analytic(Chi, ZERO),
  li: analytic((z, bits) => Ei(complexLn(z, bits + 16), bits), ZERO, ONE),
  polylog: complexPolylog,
  fresnels: total(fresnels),
  fresnelc: total(fresnelc),
  lambertw,
  zeta: analytic(zeta, ONE),
  digamma: withRealPoles(ofOne(digamma)),
  polygamma: withRealPoles(ofTwo(polygamma)),
};
