// Formulas for single calls. Each has a value, and the same one, wherever the call has one in the region.
import { at, range } from "../../base/lists.ts";
import { apply, cos } from "../../expr/apply.ts";
import {
  add,
  addAll,
  div,
  exp,
  mul,
  neg,
  pow,
  reciprocal,
  scale,
  sub,
} from "../../expr/arithmetic.ts";
import type { FunctionName } from "../../expr/functions.ts";
import { asPower, isCall, isExp, isOne, isZero, same, termsOf } from "../../expr/inspect.ts";
import { relate } from "../../expr/logic.ts";
import { leadsWithMinus } from "../../expr/order.ts";
import { collect, contains } from "../../expr/traverse.ts";
import { dummy, type Expr, HALF, I, MINUS_ONE, num, ONE, PI, TWO, ZERO } from "../../expr/tree.ts";
import { expand, isFormallyZero, normalForm } from "../../kernel/index.ts";
import type { Region } from "./region.ts";

type Formula = (region: Region, first: Expr, ...rest: readonly Expr[]) => Expr | undefined;

const LONGEST_SHIFT = 60;

const gamma = (u: Expr): Expr => apply("gamma", u);
const next = (u: Expr): Expr => add(u, ONE);

const SPARE = dummy("spare");
/** The premise that goes with the formulas. */
export const ANY_POSITIVE = relate(SPARE, ">", ZERO);

/** 1/gamma(k + 1). Where that may be at a pole, a binomial coefficient stands for it, and is 0 there. */
function overFactorial(region: Region, k: Expr): Expr {
  if (region.facts.isInteger(k) && region.has(k, "<", ZERO)) return ZERO;
  if (region.missesPoles(next(k))) return div(ONE, gamma(next(k)));
  return div(mul(apply("binomial", SPARE, k), gamma(next(sub(SPARE, k)))), gamma(next(SPARE)));
}

const binomial: Formula = (region, n, k = ZERO) => {
  const byGamma = (top: Expr): Expr | undefined =>
    region.missesPoles(next(top))
      ? mul(gamma(next(top)), overFactorial(region, k), overFactorial(region, expand(sub(top, k))))
      : undefined;
  const value = byGamma(n);
  const mirrored = !value && region.facts.isInteger(k) && byGamma(expand(sub(k, next(n))));
  return mirrored ? mul(pow(MINUS_ONE, k), mirrored) : value;
};

/** Of an order that is no number: shifted to an argument whose constant term is in (0, 1]. */
const polygamma: Formula = (region, order, u = ZERO) => {
  if (order.kind === "number") return isZero(order) ? apply("digamma", u) : undefined;
  const offset = termsOf(expand(u)).find((term) => term.kind === "number");
  const steps = offset ? Number(offset.value.ceil()) - 1 : -1;
  if (Math.abs(steps) > LONGEST_SHIFT) return undefined;
  const base = expand(sub(u, num(steps)));
  if (steps > 0 && !region.missesPoles(base)) return undefined;

  const weight = mul(pow(MINUS_ONE, order), gamma(next(order)));
  const rungs = range(Math.abs(steps)).map((k) => add(steps > 0 ? base : u, num(k)));
  const climb = addAll(rungs.map((rung) => pow(rung, neg(next(order)))));
  const multiple = isOne(base) ? ONE : same(base, HALF) && sub(pow(TWO, next(order)), ONE);
  const start =
    multiple && region.has(order, ">", ZERO)
      ? neg(mul(weight, multiple, apply("zeta", next(order))))
      : apply("polygamma", order, base);
  return add(start, scale(Math.sign(steps), mul(weight, climb)));
};

/** Riemann's equation, from s to 1 − s. */
const zeta: Formula = (region, u) => {
  const s = expand(sub(ONE, u));
  const moving = add(...termsOf(expand(u)).filter(({ kind }) => kind !== "number"));
  const applies = region.has(s, ">", ONE) || (leadsWithMinus(moving) && region.isNoInteger(s));
  if (!applies) return undefined;
  return mul(TWO, pow(mul(TWO, PI), neg(s)), cos(mul(HALF, PI, s)), gamma(s), apply("zeta", s));
};

const bernoulli: Formula = (region, n) => {
  const value = region.facts.isInteger(n) && zeta(region, sub(ONE, n));
  return value && region.has(n, ">", ONE) ? neg(mul(n, value)) : undefined;
};

const polylog: Formula = (region, s, z = ZERO) => {
  if (!region.has(s, ">", ONE)) return undefined;
  if (isOne(z)) return apply("zeta", s);
  return same(z, MINUS_ONE) ? mul(sub(pow(TWO, sub(ONE, s)), ONE), apply("zeta", s)) : undefined;
};

/** W(w·e^w) is w, on the principal branch from −1 up and on the lower one from −1 down. */
const lambertw: Formula = (region, z, branch = ZERO) => {
  if (isZero(branch) && same(z, neg(mul(HALF, PI)))) return mul(HALF, PI, I);
  const side = isZero(branch) ? ">=" : same(branch, MINUS_ONE) && "<=";
  const exponents = collect(z, isExp).map(({ args }) => args[1]);
  const logs = collect(z, (part) => isCall(part, "ln"));
  const isProduct = (w: Expr): boolean => {
    const { tower, value } = normalForm(sub(mul(w, exp(w)), z), region.facts.knowledge(false));
    return value.isZero && tower.takenNonZero.length === 0;
  };
  return [...exponents, ...exponents.flatMap(termsOf), ...logs, ...logs.map(neg)].find(
    (w) => side && region.has(w, side, MINUS_ONE) && isProduct(w),
  );
};

/** The hyperbolic arcs are logarithms to the normal form, and the circular ones are not. */
export function asHyperbolic(name: "arctan" | "arcsin", u: Expr): Expr {
  return mul(neg(I), apply(`${name}h`, mul(I, u)));
}

function ofComplex(name: "arctan" | "arcsin"): Formula {
  return ({ facts }, u) => (facts.isReal(apply(name, u)) ? undefined : asHyperbolic(name, u));
}

const arccot: Formula = (region, u) =>
  region.isNonZero(u) || same(asPower(u)[1], MINUS_ONE)
    ? (ofComplex("arctan")(region, reciprocal(u)) ?? apply("arctan", reciprocal(u)))
    : undefined;

const FORMULAS: Partial<Record<FunctionName, Formula>> = {
  factorial: (_, n) => gamma(next(n)),
  harmonic: (_, n) => sub(apply("digamma", next(n)), apply("digamma", ONE)),
  erfi: (_, u) => neg(mul(I, apply("erf", mul(I, u)))),
  arctan: ofComplex("arctan"),
  arcsin: ofComplex("arcsin"),
  arccot,
  binomial,
  polygamma,
  zeta,
  bernoulli,
  polylog,
  lambertw,
};

const isWave = (part: Expr): boolean => isCall(part, "sin", "cos", "sinh", "cosh") || isExp(part);

const isPowerOfWaves = (node: Expr): boolean =>
  node.kind === "pow" && node.args[1].kind !== "number" && contains(node.args[0], isWave);

/** De Moivre's formula: a whole power of an exponential, however that is written. */
function powerOfExponential(region: Region, base: Expr, n: Expr): Expr | undefined {
  if (!region.facts.isInteger(n)) return undefined;
  const w = collect(base, isWave)
    .flatMap(({ args }) => [ONE, MINUS_ONE, I, neg(I)].map((unit) => mul(unit, at(args, -1))))
    .find((exponent) => isFormallyZero(sub(base, exp(exponent))));
  return w && exp(mul(n, w));
}

export function hasFormula(node: Expr): boolean {
  return node.kind === "call" ? node.name in FORMULAS : isPowerOfWaves(node);
}

/** W(z)·exp(W(z)) is z on every branch, and at 0 too. */
function withoutLambert(factors: readonly Expr[]): Expr | undefined {
  const w = factors.find(
    (part) => isCall(part, "lambertw") && factors.some((other) => same(other, exp(part))),
  );
  return (
    w && mul(at(w.args, 0), ...factors.filter((part) => !same(part, w) && !same(part, exp(w))))
  );
}

export function inPlainerFunctions(node: Expr, region: Region): Expr | undefined {
  if (node.kind === "mul") return withoutLambert(node.args);
  if (node.kind === "call") return FORMULAS[node.name]?.(region, ...node.args);
  return isPowerOfWaves(node)
    ? powerOfExponential(region, at(node.args, 0), at(node.args, 1))
    : undefined;
}
