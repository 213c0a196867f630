// The special functions over the reals. Wide balls go by monotonicity where there is any.
import { at } from "../../base/lists.ts";
import { Ball } from "../ball/ball.ts";
import { ComplexBall } from "../ball/complex.ts";
import { ln } from "../ball/exponential.ts";
import { decreasing, increasing, increasingByEnds } from "../ball/monotone.ts";
import { erf, erfc, erfi, fresnelc, fresnels } from "../ball/special/error-function.ts";
import { Chi, Ci, Ei, Shi, Si } from "../ball/special/exponential-integral.ts";
import { binomial, digamma, gamma, polygamma } from "../ball/special/gamma.ts";
import { pastBranchPoint, realLambert } from "../ball/special/lambert.ts";
import { polylog, zeta } from "../ball/special/zeta.ts";
import { on, type RealRule, total, type Unary, within } from "./enclosure.ts";
import {
  atMost,
  both,
  type Extent,
  either,
  less,
  nonZero,
  opposite,
  positive,
  unequal,
  whole,
} from "./extent.ts";

const { ZERO, ONE, MINUS_ONE, ALL } = Ball;

/** Bounds on the values at the first crest: Si(π), Ci(π/2) and C(1), which is above S(√2). */
const SI_VALUES = Ball.between(-1.852, 1.852);
const CI_VALUES = Ball.between(Number.NEGATIVE_INFINITY, 0.4721);
const FRESNEL_VALUES = Ball.between(-0.78, 0.78);

function onReals(value: (z: ComplexBall, bits: number) => ComplexBall): Unary {
  return (x, bits) => value(new ComplexBall(x), bits).re;
}

function rising(value: Unary, range?: Ball): Unary {
  return (x, bits) => increasing(x, (t) => value(t, bits), range);
}

function falling(value: Unary, range?: Ball): Unary {
  return (x, bits) => decreasing(x, (t) => value(t, bits), range);
}

function between(range: Ball, value: Unary): Unary {
  return (x, bits) => value(x, bits).clamp(range);
}

/** Not one of 0, −1, −2, ... */
function offPoles(x: Ball): Extent {
  return opposite(both(whole(x), atMost(x, ZERO)));
}

const successor: Unary = (x, bits) => x.add(ONE, bits + 64);

const realEi: Unary = (x, bits) => {
  const above = rising(onReals(Ei));
  const below = falling(onReals(Ei), Ball.NON_NEGATIVE.neg());
  if (x.lo.sign >= 0) return above(x, bits);
  return x.hi.sign <= 0 ? below(x, bits) : ALL;
};

const realCi: Unary = (x, bits) =>
  (x.isAtMost(Ball.of(1.5)) ? rising(onReals(Ci)) : onReals(Ci))(x.max(ZERO), bits);

const realZeta: Unary = (s, bits) => {
  if (ONE.isAtMost(s)) return falling(onReals(zeta), Ball.NON_NEGATIVE.add(ONE, bits))(s, bits);
  return (Ball.between(-2, 1).contains(s) ? falling(onReals(zeta)) : onReals(zeta))(s, bits);
};

const realDigamma: Unary = (x, bits) =>
  x.lo.sign >= 0 || !x.hasInteger ? rising(onReals(digamma))(x, bits) : ALL;

const realBinomial: RealRule = (args, bits) => {
  const [n, k] = [at(args, 0), at(args, 1)];
  const domain = either(whole(k), offPoles(successor(n, bits)));
  return within(domain, () => binomial(new ComplexBall(n), new ComplexBall(k), bits).re);
};

const realPolygamma: RealRule = (args, bits) => {
  const [order, x] = [at(args, 0), at(args, 1)];
  const domain = both(both(whole(order), atMost(ZERO, order)), offPoles(x));
  return within(domain, () => polygamma(new ComplexBall(order), new ComplexBall(x), bits).re);
};

const realPolylog: RealRule = (args, bits) => {
  const [s, x] = [at(args, 0), at(args, 1)];
  const isRational = both(both(whole(s), atMost(s, ZERO)), unequal(x, ONE));
  const domain = either(either(less(x, ONE), both(atMost(x, ONE), less(ONE, s))), isRational);
  const formula = (t: Ball): Ball => polylog(new ComplexBall(s), new ComplexBall(t), bits).re;
  return within(domain, () => {
    if (x.isZero) return x;
    if (!s.isPositive) return formula(x);
    return x.isBelow(ONE) ? increasing(x, formula) : increasingByEnds(x.min(ONE), formula);
  });
};

const realLambertW: RealRule = (args, bits) => {
  const [x, branch = ZERO] = [at(args, 0), args[1]];
  const reached = atMost(ZERO, pastBranchPoint(new ComplexBall(x), bits + 8).re);
  const principal = opposite(nonZero(branch));
  const lower = both(opposite(unequal(branch, MINUS_ONE)), less(x, ZERO));
  return within(both(reached, either(principal, lower)), () =>
    branch.isPoint ? realLambert(x, branch.isZero ? "principal" : "lower", bits) : ALL,
  );
};

const realGamma = on(offPoles, onReals(gamma));

export const SPECIAL_RULES = {
  factorial: (args, bits) => realGamma([successor(at(args, 0), bits)], bits),
  binomial: realBinomial,
  gamma: realGamma,
  erf: total(rising(onReals(erf), Ball.UNIT)),
  erfc: total(falling(onReals(erfc), Ball.between(0, 2))),
  erfi: total(rising(onReals(erfi))),
  Ei: on(nonZero, realEi),
  Si: total(between(SI_VALUES, onReals(Si))),
  Ci: on(positive, between(CI_VALUES, realCi)),
  Shi: total(rising(onReals(Shi))),
  Chi: on(positive, (x, bits) => rising(onReals(Chi))(x.max(ZERO), bits)),
  li: on(
    (x) => both(positive(x), unequal(x, ONE)),
    (x, bits) => realEi(ln(x, bits + 16), bits),
  ),
  polylog: realPolylog,
  fresnels: total(between(FRESNEL_VALUES, onReals(fresnels))),
  fresnelc: total(between(FRESNEL_VALUES, onReals(fresnelc))),
  lambertw: realLambertW,
  zeta: on((s) => unequal(s, ONE), realZeta),
  digamma: on(offPoles, realDigamma),
  polygamma: realPolygamma,
} satisfies Record<string, RealRule>;
