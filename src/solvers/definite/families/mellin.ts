// Integrals over (0, ∞) and (0, 1) by Mellin transforms. Each term is multiplied by x^ε and looked
// up, as a meromorphic function of ε; a power of ln x is a derivative in ε. A term may diverge by
// itself, as in Frullani's integrals, but the sum converges and so is its limit at ε = 0.
import { ifSupported } from "../../../base/errors.ts";
import { at, range } from "../../../base/lists.ts";
import { apply, cos, sin } from "../../../expr/apply.ts";
import {
  add,
  addAll,
  div,
  exp,
  mul,
  mulAll,
  neg,
  pow,
  scale,
  sqrt,
  sub,
} from "../../../expr/arithmetic.ts";
import { substitute } from "../../../expr/canonical.ts";
import {
  infiniteSign,
  integerValue,
  isCall,
  isExp,
  isOne,
  isZero,
  same,
  termsOf,
} from "../../../expr/inspect.ts";
import { contains } from "../../../expr/traverse.ts";
import { type Expr, HALF, MINUS_ONE, ONE, PI, sym, ZERO } from "../../../expr/tree.ts";
import { differentiate } from "../../../kernel/index.ts";
import { provedLimit } from "../../../procedures/limits/index.ts";
import { withKnownValues } from "../../../procedures/series/index.ts";
import { varies } from "../../antiderivative/shapes.ts";
import { geometricTransform } from "./geometric.ts";
import { type Integrand, noMatch, positive, SHIFT, signAndSize } from "./problem.ts";
import { poleTransform, rationalTransform } from "./residues.ts";
import { asMonomial, gatheredTerms, type Monomial, type Term, termsOfIntegrand } from "./terms.ts";

/** Added to the power of a binomial, whose logarithms are derivatives in it. */
const DELTA = sym("other shift");

const gamma = (u: Expr): Expr => apply("gamma", u);

export function overHalfLine(integrand: Integrand): Expr {
  const terms = termsOfIntegrand(integrand);
  return summed(terms, integrand, (term, s) => transformOf(term, s, integrand));
}

/** Beta integrals: every term is a power of x times one of 1 − x^k, with their logarithms. */
export function overUnitInterval(integrand: Integrand): Expr {
  const terms = termsOfIntegrand(integrand);
  const binomials = terms.map(
    (term) => (isAlgebraic(term) && binomialIn(term, integrand)) || noMatch(),
  );
  const degree = binomials.find(({ ratio }) => ratio)?.ratio?.degree ?? ONE;
  const fits = (ratio: Monomial) =>
    same(ratio.coefficient, MINUS_ONE) && same(ratio.degree, degree);
  if (binomials.some(({ ratio }) => ratio && !fits(ratio))) noMatch();

  return summed(terms, integrand, (term, s) => {
    const { power, logs } = at(binomials, terms.indexOf(term));
    const [p, q] = [div(s, degree), add(power, ONE, DELTA)];
    return derivative(div(mul(gamma(p), gamma(q)), mul(degree, gamma(add(p, q)))), DELTA, logs);
  });
}

function summed(
  terms: readonly Term[],
  { parameters }: Integrand,
  transform: (term: Term, s: Expr) => Expr,
): Expr {
  const parts = terms.map((term) =>
    mul(term.constant, derivative(transform(term, add(term.power, ONE, SHIFT)), SHIFT, term.logs)),
  );
  const total = substitute(addAll(parts), DELTA.name, SHIFT);
  const plain = ifSupported(() => withKnownValues(substitute(total, SHIFT.name, ZERO)));
  if (plain) return plain;

  const target = { variable: SHIFT.name, to: ZERO, side: 1, assume: parameters.premises } as const;
  const { value, conditions } = provedLimit(total, target).claim;
  for (const need of conditions) parameters.require(need);
  return value && !infiniteSign(value) ? value : noMatch();
}

function derivative(expr: Expr, { name }: typeof SHIFT, order: number): Expr {
  return range(order).reduce((last) => differentiate(last, name), expr);
}

function isAlgebraic({ exponent, phase }: Term): boolean {
  return isZero(exponent) && isZero(phase);
}

/** The integral of x^(s − 1) times the term's exponential, wave and other factors. */
function transformOf(term: Term, s: Expr, integrand: Integrand): Expr {
  const { others } = term;
  if (others.length === 0) return isAlgebraic(term) ? ZERO : dampedWave(term, s, integrand);
  const isGeometric = others.some(([base]) =>
    contains(base, (part) => isExp(part) && varies(part, integrand.x)),
  );
  if (isGeometric) return geometricTransform(term, s, integrand);
  if (!isAlgebraic(term)) return noMatch();

  const binomial = binomialIn(term, integrand);
  if (binomial?.ratio && integrand.parameters.sign(binomial.ratio.coefficient) > 0) {
    const { ratio, power, logs } = binomial;
    return rescaled(ratio, s, integrand, (t) => binomialTransform(t, power, logs));
  }
  const [base, power] = at(others, 0);
  if (others.length === 1 && isOne(power) && isCall(base, "arctan", "erf", "erfc")) {
    const inner = asMonomial(base.args[0], integrand.x) ?? noMatch();
    return rescaled(inner, s, integrand, (t) => {
      if (base.name === "arctan") return neg(div(PI, mul(scale(2, t), cos(mul(HALF, PI, t)))));
      return scale(
        base.name === "erf" ? -1 : 1,
        div(gamma(mul(HALF, add(t, ONE))), mul(t, sqrt(PI))),
      );
    });
  }
  const f = mulAll(others.map((factor) => pow(...factor)));
  return rationalTransform({ ...integrand, f }, s);
}

/** The transform of K(a·x^k), from that of K. */
function rescaled(
  { coefficient, degree }: Monomial,
  s: Expr,
  { parameters }: Integrand,
  transform: (t: Expr) => Expr,
): Expr {
  const t = div(s, degree);
  const size = scale(parameters.sign(degree), degree);
  return div(mul(pow(positive(coefficient, parameters), neg(t)), transform(t)), size);
}

/** The other factors as (1 + ratio)^power·ln(1 + ratio)^logs. */
function binomialIn({ others }: Term, { x }: Integrand) {
  let found: { ratio?: Monomial; sum?: Expr; power: Expr; logs: number } = { power: ZERO, logs: 0 };
  for (const [base, power] of others) {
    const sum = isCall(base, "ln") ? base.args[0] : base;
    const ratio = asMonomial(sub(sum, ONE), x);
    const logs = sum === base ? 0 : Number(integerValue(power) ?? -1);
    if (!ratio || logs < 0 || !same(found.sum ?? sum, sum)) return undefined;
    found = { ...found, ratio, sum, ...(sum === base ? { power } : { logs }) };
  }
  return found;
}

function binomialTransform(t: Expr, power: Expr, logs: number): Expr {
  const reflection = div(PI, sin(mul(PI, t)));
  if (isZero(power) && logs === 1) return div(reflection, t);
  const whole = integerValue(power);
  if (logs === 0 && whole !== undefined && whole < 0n && whole > -32n)
    return poleTransform(t, -Number(whole));

  const r = neg(add(power, DELTA));
  return derivative(div(mul(gamma(t), gamma(sub(r, t))), gamma(r)), DELTA, logs);
}

/** e^(−a·x^k)·sin(b·x^k + c), or its cosine: Euler's integral along a ray. */
function dampedWave({ exponent, phase, shape, logs }: Term, s: Expr, integrand: Integrand): Expr {
  const { x, parameters } = integrand;
  if (isZero(phase)) {
    const decay = asMonomial(neg(exponent), x);
    if (decay) return rescaled(decay, s, integrand, gamma);
    return logs === 0 ? twoSidedDecay(exponent, s, integrand) : noMatch();
  }

  const offset = addAll(termsOf(phase).filter((part) => !varies(part, x)));
  const { coefficient: b, degree } = asMonomial(sub(phase, offset), x) ?? noMatch();
  const along = (size: Expr, angle: Expr, start = offset): Expr =>
    rescaled({ coefficient: size, degree }, s, integrand, (t) =>
      mul(gamma(t), apply(shape, add(mul(t, angle), start))),
    );
  if (isZero(exponent)) {
    const [sign, size] = signAndSize(b, parameters);
    return mul(shape === "sin" ? sign : ONE, along(size, mul(HALF, PI), mul(sign, offset)));
  }

  const decay = asMonomial(neg(exponent), x);
  if (!decay || !same(decay.degree, degree)) return noMatch();
  const a = positive(decay.coefficient, parameters);
  return along(sqrt(add(pow(a, 2), pow(b, 2))), apply("arctan", div(b, a)));
}

/** e^(−a·x^k − b/x^k), where the Bessel function that it gives has order ±1/2. */
function twoSidedDecay(exponent: Expr, shifted: Expr, { x, parameters }: Integrand): Expr {
  const parts = gatheredTerms(neg(exponent), x).map((part) => asMonomial(part, x) ?? noMatch());
  const twice = scale(2, sub(shifted, SHIFT));
  const [own, other] = [twice, neg(twice)].map((k) => parts.find(({ degree }) => same(degree, k)));
  if (parts.length !== 2 || !own || !other) return noMatch();

  const [a, b] = [positive(own.coefficient, parameters), positive(other.coefficient, parameters)];
  return div(
    mul(sqrt(div(PI, a)), exp(scale(-2, sqrt(mul(a, b))))),
    scale(parameters.sign(twice), twice),
  );
}
