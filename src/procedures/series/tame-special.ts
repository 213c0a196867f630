// The tame forms of the special functions: recurrences at poles, auxiliary functions at infinity.
import { Unsupported } from "../../base/errors.ts";
import { at, range } from "../../base/lists.ts";
import { apply, cos, ln, sin } from "../../expr/apply.ts";
import {
  add,
  addAll,
  div,
  exp,
  mul,
  mulAll,
  neg,
  pow,
  reciprocal,
  scale,
  sub,
} from "../../expr/arithmetic.ts";
import { substitute } from "../../expr/canonical.ts";
import { integerValue, isZero, same } from "../../expr/inspect.ts";
import { factorialInt } from "../../expr/integers.ts";
import { isConstant } from "../../expr/traverse.ts";
import { callNode, type Expr, HALF, MINUS_ONE, num, ONE, PI, sym, ZERO } from "../../expr/tree.ts";
import {
  Ball,
  conditionsOf,
  definitionOf,
  differentiate,
  examineParts,
} from "../../kernel/index.ts";
import { fresnelPhase } from "./auxiliary.ts";
import { inLowestTerms } from "./coefficients.ts";
import { LAMBERT_BRANCH_POINT } from "./singular.ts";
import type { Rule, Site } from "./site.ts";
import { oscillates, varies } from "./symbols.ts";
import { polygamma, polygammaReflection, polygammaStep, withKnownValues } from "./values.ts";

const FARTHEST_POLE = 200n;
const HIGHEST_ORDER = 100n;

/** An odd entire function, given its form at +∞. */
function oddEntire(atInfinity: (u: Expr, site: Site) => Expr): Rule {
  return (site) => {
    if (site.limit) return site.kept;
    return scale(site.direction, site.tamer.tame(atInfinity(scale(site.direction, site.u), site)));
  };
}

/** A function with a logarithm at 0 and a cut below it, given its form at +∞. */
function onPositives(atInfinity: (u: Expr, site: Site) => Expr): Rule {
  return (site) => {
    site.requireReal();
    if (site.tamer.germs.sign(site.u, "positive") <= 0) {
      throw new Unsupported(`${site.call.name} is not real nearby`);
    }
    return site.limit ? site.kept : site.tamer.tame(atInfinity(site.u, site));
  };
}

const erf = oddEntire((u, site) =>
  sub(ONE, mul(exp(neg(pow(u, 2))), site.auxiliary("scaledErfc", u))),
);

const Ei: Rule = (site) => {
  const { u } = site;
  site.requireReal();
  if (site.tamer.germs.isZeroElseClear(u) || site.limit) return site.kept;
  const slow =
    site.direction > 0 ? site.auxiliary("scaledEi", u) : neg(site.auxiliary("scaledE1", neg(u)));
  return mul(exp(u), slow);
};

/** f·first + g·second, for the auxiliary pair of the sine or the Fresnel integrals. */
function waves(site: Site, kind: "sine" | "fresnel", u: Expr, first: Expr, second: Expr): Expr {
  return add(mul(site.auxiliary(`${kind}F`, u), first), mul(site.auxiliary(`${kind}G`, u), second));
}

/** u, u + 1, ..., up to the one that tends to 0, if u tends to a pole of gamma; else none. */
function rungsToPole({ u, limit = ZERO, tamer }: Site): Expr[] {
  const gamma = callNode("gamma", [limit]);
  const exact = isConstant(limit) ? examineParts(callNode("abs", [limit])).value : limit;
  const depth = integerValue(exact);
  if (depth !== undefined && depth <= FARTHEST_POLE && tamer.parameters.isZero(add(limit, exact))) {
    return range(Number(depth) + 1).map((k) => add(u, num(k)));
  }
  if (oscillates(limit) && tamer.parameters.sign(limit) > 0) return [];
  if (isConstant(limit) && examineParts(gamma).defined === "everywhere") return [];
  for (const condition of conditionsOf(gamma, "complex")) tamer.parameters.require(condition);
  return [];
}

const gamma: Rule = (site) => {
  const { u, tamer } = site;
  if (!site.limit) {
    if (site.direction > 0) return exp(site.auxiliary("lnGamma", u));
    return tamer.tame(div(PI, mul(sin(mul(PI, u)), apply("gamma", sub(ONE, u)))));
  }
  const rungs = rungsToPole(site);
  if (rungs.length === 0) return site.kept;
  return tamer.tame(div(apply("gamma", add(u, num(rungs.length))), mulAll(rungs)));
};

const polygammaRule: Rule = (site) => {
  const { u, call, tamer } = site;
  const order = call.name === "digamma" ? 0n : integerValue(call.args[0]);
  if (order === undefined || order < 0n || order > HIGHEST_ORDER) {
    throw new Unsupported("polygamma is expanded only for a small whole order");
  }
  if (!site.limit) {
    if (site.direction > 0) return polygamma(order, u);
    const mirrored = scale(order % 2n === 0n ? 1 : -1, polygamma(order, sub(ONE, u)));
    return tamer.tame(add(mirrored, polygammaReflection(order, apply("cot", mul(PI, u)))));
  }
  const rungs = rungsToPole(site);
  const steps = tamer.tame(addAll(rungs.map((rung) => polygammaStep(order, rung))));
  return sub(polygamma(order, add(u, num(rungs.length))), steps);
};

/** The formula in gamma fails where the upper argument is a negative whole number. */
const binomial: Rule = ({ call, u: n, tamer }) => {
  const product = definitionOf(call);
  if (product) return tamer.tame(product);

  const k = at(call.args, 1);
  const above = apply("factorial", n);
  if (!varies(n)) for (const need of conditionsOf(above, "complex")) tamer.parameters.require(need);
  return tamer.tame(div(above, mul(apply("factorial", k), apply("factorial", sub(n, k)))));
};

/** From u = 8 on, the terms from 5^(−u) onwards add up to between 1 and 2 times the first. */
const zeta: Rule = (site) => {
  const { u, tamer } = site;
  if (site.limit) {
    tamer.germs.isZeroElseClear(sub(u, ONE));
    return site.kept;
  }
  if (site.direction < 0) throw new Unsupported("zeta has no expansion at -inf");
  const term = (k: number): Expr => tamer.tame(pow(num(k), neg(u)));
  return add(
    ...[1, 2, 3, 4].map(term),
    mul(tamer.oscillatorFor(site.call, Ball.between(1, 2)), term(5)),
  );
};

const lambertw: Rule = (site) => {
  const { u, tamer } = site;
  const [, branch = ZERO] = site.call.args;
  const lower = same(branch, MINUS_ONE);
  site.requireReal();

  const onBranch = isZero(branch) || (lower && tamer.germs.sign(neg(u), "positive") > 0);
  if (!onBranch || tamer.germs.sign(sub(u, LAMBERT_BRANCH_POINT), "positive") < 0) {
    throw new Unsupported("this branch of lambertw is not real nearby");
  }
  if (!site.limit) return site.auxiliary("upperLambert", tamer.tame(ln(u)));
  if (!lower || !site.tendsTo(ZERO)) {
    if (lower) tamer.parameters.requireNonZero(site.limit);
    return site.kept;
  }
  return neg(site.auxiliary("lowerLambert", neg(tamer.tame(ln(neg(u))))));
};

/** For n ≤ 1: apply z·d/dz to −ln(1 − z), 1 − n times. */
function elementaryPolylog(order: bigint, u: Expr): Expr {
  const z = sym("z");
  const form = range(Number(1n - order)).reduce(
    (expr) => inLowestTerms(mul(z, differentiate(expr, z.name))),
    neg(ln(sub(ONE, z))),
  );
  return substitute(form, z.name, u);
}

/** The inversion formula, for a whole order and a negative argument. */
function invertedPolylog(order: number, u: Expr): Expr {
  const power = (k: number): Expr => mul(pow(ln(neg(u)), k), num(1n, factorialInt(BigInt(k))));
  const lower = range(Math.floor(order / 2)).map((j) =>
    mul(
      num(2),
      power(order - 2 * j - 2),
      withKnownValues(apply("polylog", num(2 * j + 2), MINUS_ONE)),
    ),
  );
  const mirrored = scale(order % 2 === 0 ? -1 : 1, apply("polylog", num(order), reciprocal(u)));
  return add(mirrored, neg(power(order)), ...lower);
}

const polylog: Rule = (site) => {
  const { u, tamer } = site;
  const order = integerValue(site.call.args[0]);
  const isSmall = order !== undefined && order <= HIGHEST_ORDER && order >= -HIGHEST_ORDER;
  if (isSmall && order <= 1n) return tamer.tame(elementaryPolylog(order, u));
  if (site.tendsTo(ZERO)) return site.kept;

  site.requireReal();
  if (tamer.germs.sign(sub(ONE, u), "positive") <= 0)
    throw new Unsupported("polylog is not real nearby");
  if (site.limit && (isSmall || site.tendsInside(undefined, ONE))) return site.kept;
  if (site.limit || !isSmall)
    throw new Unsupported("polylog is expanded here only for a whole order");
  return tamer.tame(invertedPolylog(Number(order), u));
};

const halfSum = (u: Expr, sign: 1 | -1): Expr =>
  mul(HALF, add(apply("Ei", u), scale(sign, apply("Ei", neg(u)))));

export const SPECIAL_RULES = {
  gamma,
  factorial: (site) => site.byDefinition(),
  binomial,
  digamma: polygammaRule,
  polygamma: polygammaRule,
  zeta,
  lambertw,
  polylog,

  erf,
  erfc: (site) => (site.limit ? site.kept : sub(ONE, site.tamer.tame(apply("erf", site.u)))),
  erfi: oddEntire((u, site) => mul(exp(pow(u, 2)), site.auxiliary("scaledErfi", u))),
  Ei,
  li: (site) => site.byDefinition(),
  Si: oddEntire((u, site) => sub(mul(HALF, PI), waves(site, "sine", u, cos(u), sin(u)))),
  Ci: onPositives((u, site) => waves(site, "sine", u, sin(u), neg(cos(u)))),
  Shi: oddEntire((u) => halfSum(u, -1)),
  Chi: onPositives((u) => halfSum(u, 1)),
  fresnels: oddEntire((u, site) =>
    sub(HALF, waves(site, "fresnel", u, cos(fresnelPhase(u)), sin(fresnelPhase(u)))),
  ),
  fresnelc: oddEntire((u, site) =>
    add(HALF, waves(site, "fresnel", u, sin(fresnelPhase(u)), neg(cos(fresnelPhase(u))))),
  ),
} satisfies Record<string, Rule>;
