// Each function over the reals: where it is real, as `kernel/domain.ts` has it, and its values there.

import { at } from "../../base/lists.ts";
import type { FunctionName } from "../../expr/functions.ts";
import { forEachHigher } from "../../expr/higher/names.ts";
import { gcdInt, lcmInt } from "../../expr/integers.ts";
import { Ball } from "../ball/ball.ts";
import { arccos, arccot, arcsin, arctan, atan2, cos, cot, sin, tan } from "../ball/circular.ts";
import {
  arccosh,
  arcsinh,
  arctanh,
  cbrt,
  cosh,
  ln,
  power,
  sinh,
  tanh,
} from "../ball/exponential.ts";
import {
  NOT_REAL,
  on,
  type RealEnclosure,
  type RealRule,
  total,
  type Unary,
  within,
} from "./enclosure.ts";
import {
  atMost,
  both,
  type Extent,
  either,
  extent,
  less,
  nonZero,
  positive,
  whole,
} from "./extent.ts";
import { higherRule } from "./higher-rules.ts";
import { SPECIAL_RULES } from "./special-rules.ts";

const { ZERO, ONE } = Ball;

/** Whole exponents up to 2^this are applied by repeated squaring. */
export const LONGEST_EXPONENT = 128;

export function realCall(name: FunctionName, args: readonly Ball[], bits: number): RealEnclosure {
  return RULES[name](args, bits);
}

export function realPower(base: Ball, exponent: Ball, bits: number): RealEnclosure {
  if (exponent.isInteger) {
    const domain = exponent.isNegative ? nonZero(base) : "everywhere";
    return within(domain, () => wholePower(base, exponent, bits));
  }

  const domain = either(
    both(atMost(ZERO, base), either(less(ZERO, base), atMost(ZERO, exponent))),
    both(less(base, ZERO), whole(exponent)),
  );
  return within(domain, () => {
    if (base.lo.sign < 0 && exponent.hasInteger) {
      return power(base.abs(), exponent, bits).mul(Ball.UNIT, bits);
    }
    const halves = exponent.top < 16 ? exponent.scaled(1).toBigInt() : undefined;
    if (halves === undefined) return power(base, exponent, bits);
    return base.sqrt(halves === 1n ? bits : bits + 16).pow(halves, bits);
  });
}

function wholePower(base: Ball, exponent: Ball, bits: number): Ball {
  if (exponent.top <= LONGEST_EXPONENT) return base.pow(exponent.lo.toBigInt("down"), bits);
  const size = power(base.abs(), exponent, bits);
  return exponent.scaled(-1).isInteger ? size : size.mul(sign(base), bits);
}

/** A function whose ball is finite only away from its poles. */
function withPoles(value: Unary, domain: (x: Ball) => Extent = () => "perhaps"): RealRule {
  return (args, bits) => {
    if (domain(at(args, 0)) === "nowhere") return NOT_REAL;
    const ball = value(at(args, 0), bits);
    return { real: extent(ball.isFinite, false), ball };
  };
}

function oneOver(value: Unary): Unary {
  return (x, bits) => value(x, bits + 2).inverse(bits);
}

function atInverse(value: Unary): Unary {
  return (x, bits) => value(x.inverse(bits + 8), bits);
}

function folded(join: (a: Ball, b: Ball) => Ball): RealRule {
  return (args) => ({ real: "everywhere", ball: args.reduce(join) });
}

function ofIntegers(join: (a: bigint, b: bigint) => bigint, start: bigint): RealRule {
  return (args) =>
    within(args.map(whole).reduce(both), () => {
      const integers = args.flatMap((arg) => arg.toBigInt() ?? []);
      if (integers.length < args.length) return Ball.NON_NEGATIVE;
      return Ball.of(integers.reduce((a, b) => join(a, b), start));
    });
}

function sign({ lo, hi }: Ball): Ball {
  return Ball.between(lo.sign, hi.sign);
}

function round(x: Ball, bits: number): Ball {
  const outward = (size: Ball): Ball => size.add(Ball.HALF, bits + 2).floor();
  const [above, below] = [outward(x), outward(x.neg()).neg()];
  return new Ball(x.lo.sign < 0 ? below.lo : above.lo, x.hi.sign < 0 ? below.hi : above.hi);
}

const mod: RealRule = (args, bits) => {
  const [a, b] = [at(args, 0), at(args, 1)];
  return within(nonZero(b), () => {
    const times = a.div(b, bits).floor();
    return a.sub(b.mul(times, bits), bits).clamp(b.hull(ZERO));
  });
};

const angle: RealRule = (args, bits) => {
  const [y, x] = [at(args, 0), at(args, 1)];
  return within(either(nonZero(y), nonZero(x)), () => atan2(y, x, bits));
};

const withinOne = (x: Ball): Extent => atMost(x.abs(), ONE);
const outsideOne = (x: Ball): Extent => atMost(ONE, x.abs());

const RULES: Record<FunctionName, RealRule> = {
  ...forEachHigher(higherRule),
  cbrt: total(cbrt),
  ln: on(positive, ln),
  abs: total((x) => x.abs()),
  sign: total(sign),
  floor: total((x) => x.floor()),
  ceil: total((x) => x.neg().floor().neg()),
  round: total(round),
  min: folded((a, b) => a.min(b)),
  max: folded((a, b) => a.max(b)),
  mod,
  re: total((x) => x),
  im: total(() => ZERO),
  conj: total((x) => x),
  arg: (args, bits) => angle([ZERO, ...args], bits),
  gcd: ofIntegers(gcdInt, 0n),
  lcm: ofIntegers(lcmInt, 1n),

  sin: total(sin),
  cos: total(cos),
  tan: withPoles(tan),
  cot: withPoles(cot, nonZero),
  sec: withPoles(oneOver(cos)),
  csc: withPoles(oneOver(sin), nonZero),
  sinh: total(sinh),
  cosh: total(cosh),
  tanh: total(tanh),
  coth: on(nonZero, oneOver(tanh)),
  sech: total(oneOver(cosh)),
  csch: on(nonZero, oneOver(sinh)),

  arcsin: on(withinOne, arcsin),
  arccos: on(withinOne, arccos),
  arctan: total(arctan),
  arccot: total(arccot),
  arcsec: on(outsideOne, atInverse(arccos)),
  arccsc: on(outsideOne, atInverse(arcsin)),
  arcsinh: total(arcsinh),
  arccosh: on((x) => atMost(ONE, x), arccosh),
  arctanh: on((x) => less(x.abs(), ONE), arctanh),
  arccoth: on((x) => less(ONE, x.abs()), atInverse(arctanh)),
  arcsech: on((x) => both(positive(x), atMost(x, ONE)), atInverse(arccosh)),
  arccsch: on(nonZero, atInverse(arcsinh)),
  atan2: angle,

  ...SPECIAL_RULES,
};
