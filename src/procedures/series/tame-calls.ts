// The tame form of each function, given tame arguments. Most keep their call where the argument
// tends to a regular point, and use an identity where it tends to a singular one or to infinity.

import { ifSupported, Unsupported } from "../../base/errors.ts";
import { apply, ln } from "../../expr/apply.ts";
import { add, div, mul, pow, reciprocal, scale, sqrt, sub } from "../../expr/arithmetic.ts";
import type { FunctionName } from "../../expr/functions.ts";
import { FORMULAS, formulaAt } from "../../expr/higher/formulas.ts";
import { forEachHigher, type HigherName } from "../../expr/higher/names.ts";
import { isZero } from "../../expr/inspect.ts";
import { Rational } from "../../expr/rational.ts";
import { callNode, type Expr, HALF, I, MINUS_ONE, ONE, PI } from "../../expr/tree.ts";
import { Ball, decideConstant, encloseReal } from "../../kernel/index.ts";
import { type Rule, Site } from "./site.ts";
import { oscillates, X } from "./symbols.ts";
import type { Tamer } from "./tame.ts";
import { SPECIAL_RULES } from "./tame-special.ts";
import { STEP_RULES } from "./tame-steps.ts";

export function tameCall(name: FunctionName, args: readonly Expr[], tamer: Tamer): Expr {
  const site = new Site(callNode(name, args), tamer);
  if (args.length > 1 || !oscillates(site.u) || !site.isReal) return RULES[name](site);

  // Where its argument oscillates too wildly to say more, a bounded function is an oscillator.
  const { real, ball } = encloseReal(callNode(name, [X]), new Map([[X.name, Ball.ALL]]), 64);
  if (real !== "everywhere" || !ball.isFinite) return RULES[name](site);
  return ifSupported(() => RULES[name](site)) ?? tamer.oscillatorFor(site.call, ball);
}

const byDefinition: Rule = (site) => site.byDefinition();

const unknown: Rule = ({ call }) => {
  throw new Unsupported(`${call.name} of a varying argument has no expansion`);
};

const circular: Rule = (site) => {
  const { call, u, tamer } = site;
  if (site.isReal) {
    return ifSupported(() => site.limit) ? site.kept : apply(call.name, tamer.phases.reduce(u));
  }
  if (site.limit) return site.kept;

  const [re, im] = tamer.rectangular(call);
  return add(re, mul(I, im));
};

const hyperbolic: Rule = (site) =>
  ifSupported(() => site.limit) ? site.kept : site.byDefinition();

/** A quotient with these parts. At a regular point other than 0, its own name reads better. */
function quotient(above: FunctionName | undefined, below: FunctionName): Rule {
  return (site) => {
    const { u, tamer } = site;
    const limit = ifSupported(() => site.limit);
    const isPlain = limit && !isZero(limit) && !oscillates(limit);
    if (isPlain && !tamer.germs.isZeroElseClear(apply(below, limit))) return site.kept;
    return tamer.tame(div(above ? apply(above, u) : ONE, apply(below, u)));
  };
}

const arctan: Rule = (site) => {
  if (site.limit) return site.keptIfRealLimit();
  const quarterTurn = scale(Rational.of(site.direction, 2), PI);
  return sub(quarterTurn, site.tamer.tame(apply("arctan", reciprocal(site.u))));
};

const arccot: Rule = ({ u, tamer }) =>
  tamer.germs.isZeroElseClear(u) ? mul(HALF, PI) : tamer.tame(apply("arctan", reciprocal(u)));

/** Near 1, arcsin(u) = π/2 − 2·arcsin(sqrt((1 − u)/2)), and it is odd. */
const arcsin: Rule = (site) => {
  if (site.tendsInside(MINUS_ONE, ONE)) return site.kept;
  const end = [1, -1].find((side) => site.tendsTo(scale(side, ONE)));
  if (!end) throw new Unsupported("arcsin is not real nearby");
  const half = apply("arcsin", sqrt(mul(HALF, sub(ONE, scale(end, site.u)))));
  return site.tamer.tame(scale(end, sub(mul(HALF, PI), scale(2, half))));
};

function regularInside(low: Expr | undefined, high: Expr | undefined): Rule {
  return (site) => (site.tendsInside(low, high) ? site.kept : site.byDefinition());
}

/** The definition would subtract two large quantities at −∞. */
const arcsinh: Rule = (site) => {
  if (site.limit) return site.keptIfRealLimit();
  const size = scale(site.direction, site.u);
  return scale(site.direction, site.tamer.tame(ln(add(size, sqrt(add(pow(size, 2), ONE))))));
};

/** Expanded only about a point at which it is analytic. */
function higher(name: HigherName): Rule {
  const { real, smooth = real } = FORMULAS[name];
  return (site) => {
    site.requireReal();
    const there = site.limit && site.call.args.with(-1, site.limit);
    const isRegular = there && (!smooth || decideConstant(formulaAt(smooth, there), "real"));
    return isRegular ? site.kept : unknown(site);
  };
}

const RULES: Record<FunctionName, Rule> = {
  ...forEachHigher(higher),
  ...STEP_RULES,
  ...SPECIAL_RULES,
  ln: ({ u, tamer }) => tamer.tame(ln(u)),
  gcd: unknown,
  lcm: unknown,

  sin: circular,
  cos: circular,
  tan: quotient("sin", "cos"),
  cot: quotient("cos", "sin"),
  sec: quotient(undefined, "cos"),
  csc: quotient(undefined, "sin"),
  sinh: hyperbolic,
  cosh: hyperbolic,
  tanh: quotient("sinh", "cosh"),
  coth: quotient("cosh", "sinh"),
  sech: quotient(undefined, "cosh"),
  csch: quotient(undefined, "sinh"),

  arcsin,
  arccos: regularInside(MINUS_ONE, ONE),
  arctan,
  arccot,
  arcsec: byDefinition,
  arccsc: byDefinition,
  arcsinh,
  arccosh: regularInside(ONE, undefined),
  arctanh: regularInside(MINUS_ONE, ONE),
  arccoth: byDefinition,
  arcsech: byDefinition,
  arccsch: byDefinition,
};
