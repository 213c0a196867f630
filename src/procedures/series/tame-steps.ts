// Steps, kinks and the parts of a complex number: each becomes the piece that holds in the end.
import { ifSupported, UndefinedValue, Unsupported } from "../../base/errors.ts";
import { at } from "../../base/lists.ts";
import { abs, apply } from "../../expr/apply.ts";
import { add, div, mul, neg, pow, scale, sqrt, sub } from "../../expr/arithmetic.ts";
import { member } from "../../expr/logic.ts";
import { Rational } from "../../expr/rational.ts";
import { isConstant } from "../../expr/traverse.ts";
import { type Expr, I, num, ONE, PI } from "../../expr/tree.ts";
import { Ball, enclose, NO_VARIABLES } from "../../kernel/index.ts";
import { inLowestTerms } from "./coefficients.ts";
import { SignMatters } from "./parameters.ts";
import type { Rule } from "./site.ts";
import { oscillates } from "./symbols.ts";
import type { Tamer } from "./tame.ts";

const modulus: Rule = ({ u, isReal, tamer }) => {
  if (!isReal) {
    return tamer.tame(
      sqrt(inLowestTerms(add(...tamer.rectangular(u).map((part) => pow(part, 2))))),
    );
  }
  return mul(signOf(u, tamer), u);
};

/** A sign that only the parameters or the oscillators leave open stays in the answer. */
function signOf(u: Expr, tamer: Tamer): Expr {
  const { germs, parameters } = tamer;
  try {
    return num(germs.sign(u));
  } catch (error) {
    if (error instanceof Unsupported && oscillates(u))
      return tamer.oscillatorFor(apply("sign", u), Ball.UNIT);
    const lead = error instanceof SignMatters ? germs.leading(u) : undefined;
    if (!lead) throw error;
    parameters.requireNonZero(lead.coefficient);
    return div(abs(lead.coefficient), lead.coefficient);
  }
}

const sign: Rule = ({ u, isReal, tamer }) =>
  isReal ? signOf(u, tamer) : tamer.tame(div(u, abs(u)));

const cbrt: Rule = (site) =>
  scale(site.direction, site.tamer.tame(pow(scale(site.direction, site.u), num(1, 3))));

/** Of a function that tends to a constant. */
function settledFloor(u: Expr, tamer: Tamer): Expr {
  const limit = tamer.germs.finiteLimit(u);
  const nearest = isConstant(limit) ? nearestInteger(limit) : limit;
  if (!isConstant(limit) && !tamer.parameters.decide(member(limit, "ZZ"))) {
    throw new Unsupported("the floor of a parameter depends on whether it is whole");
  }
  return tamer.germs.sign(sub(u, nearest)) < 0 ? sub(nearest, ONE) : nearest;
}

export function nearestInteger(constant: Expr): Expr {
  if (constant.kind === "number") return num(constant.value.round());
  const { ball } = enclose(constant, NO_VARIABLES, 256);
  if (!ball.isFinite || ball.top > 128) throw new Unsupported("too large to take the floor of");
  if (ball.top < -2) return num(0);
  const [low, high] = [ball.re.lo.toRational(), ball.re.hi.toRational()];
  if (high.sub(low).compare(Rational.HALF) >= 0) throw new Unsupported("a floor is undecided");
  return num(low.round());
}

const floor: Rule = (site) => {
  site.requireReal();
  const { u, tamer } = site;
  if (site.limit && !oscillates(u)) return settledFloor(u, tamer);

  const turn = scale(2, PI);
  const reduced = site.limit ? u : inLowestTerms(div(tamer.phases.reduce(mul(turn, u)), turn));
  const whole = ifSupported(() => settledFloor(reduced, tamer));
  return sub(u, whole ? sub(reduced, whole) : tamer.oscillatorFor(site.call, Ball.between(0, 1)));
};

function extreme(direction: 1 | -1): Rule {
  return (site) => {
    site.requireReal();
    if (site.call.args.some(oscillates)) return site.byDefinition();
    return site.call.args.reduce((a, b) =>
      site.tamer.germs.sign(sub(b, a)) === direction ? b : a,
    );
  };
}

function angleOf(y: Expr, x: Expr, tamer: Tamer): Expr {
  const across = tamer.germs.sign(x);
  const slope = across === 0 ? undefined : tamer.tame(apply("arctan", div(y, x)));
  if (slope && across > 0) return slope;

  const up = tamer.germs.sign(y);
  if (slope) return add(slope, up < 0 ? neg(PI) : PI);
  if (up === 0) throw new UndefinedValue("the origin has no angle");
  return scale(Rational.of(up, 2), PI);
}

const realOnly: Rule = (site) => {
  site.requireReal();
  return site.byDefinition();
};

export const STEP_RULES = {
  abs: modulus,
  sign,
  cbrt,
  floor,
  ceil: realOnly,
  round: realOnly,
  mod: realOnly,
  min: extreme(-1),
  max: extreme(1),
  re: ({ u, tamer }) => tamer.rectangular(u)[0],
  im: ({ u, tamer }) => tamer.rectangular(u)[1],
  conj: ({ u, tamer }) => {
    const [re, im] = tamer.rectangular(u);
    return sub(re, mul(I, im));
  },
  arg: ({ u, tamer }) => {
    const [re, im] = tamer.rectangular(u);
    return angleOf(im, re, tamer);
  },
  atan2: (site) => {
    site.requireReal();
    return angleOf(site.u, at(site.call.args, 1), site.tamer);
  },
} satisfies Record<string, Rule>;
