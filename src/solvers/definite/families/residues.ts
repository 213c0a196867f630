// A rational function times a power or a wave, by its partial fractions over the complex numbers.
// A pole on the path is taken as a principal value: the whole converges, so such poles cancel.

import { range } from "../../../base/lists.ts";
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
import { canonical, substitute } from "../../../expr/canonical.ts";
import { complexParts, type Parts } from "../../../expr/complex-parts.ts";
import { asPower, factorsOf, integerValue, isZero } from "../../../expr/inspect.ts";
import { factorialInt } from "../../../expr/integers.ts";
import { lineIn } from "../../../expr/linear.ts";
import { degreeIn, isRationalIn } from "../../../expr/shapes.ts";
import { contains, freeVariables } from "../../../expr/traverse.ts";
import { type Expr, HALF, I, num, ONE, PI, ZERO } from "../../../expr/tree.ts";
import { type Wave, wavesOf } from "../../../expr/waves.ts";
import { differentiate, expand, factorExpression, Ring } from "../../../kernel/index.ts";
import { shorten } from "../../../present/shorten.ts";
import { treesOfRoots } from "../../../procedures/roots/index.ts";
import type { Parameters } from "../../../procedures/series/index.ts";
import type { Pole } from "../../../procedures/sums/index.ts";
import { polesOver } from "../../../procedures/sums/index.ts";
import { hasHugeDivisor, varies } from "../../antiderivative/shapes.ts";
import { type Integrand, noMatch, signAndSize } from "./problem.ts";

/** `at` is the pole's place: the negative of its offset. */
type PartialFraction = Pole & { readonly at: Parts };

const HIGHEST_DEGREE = 8;

const joined = ([re, im]: Parts): Expr => add(re, mul(I, im));

/** The Mellin transform of 1/(1 + x)^order. */
export function poleTransform(s: Expr, order: number): Expr {
  const steps = range(order - 1).map((m) => div(sub(num(m + 1), s), num(m + 1)));
  return div(mul(PI, ...steps), sin(mul(PI, s)));
}

/** The integral of x^(s − 1)·f over the half-line, continued in s. */
export function rationalTransform(integrand: Integrand, s: Expr): Expr {
  const { parameters } = integrand;
  const terms = partialFractions(integrand).map(({ at: [re, im], power: order, coefficient }) => {
    const power = sub(s, num(order));
    const radius = short(sqrt(expand(add(pow(re, 2), pow(im, 2)))), parameters);
    const side = parameters.sign(im);
    const angle = scale(-side, apply("arccos", short(neg(div(re, radius)), parameters)));
    const isOnPath = side === 0 && parameters.sign(re) > 0;
    const turn = isOnPath ? cos(mul(PI, power)) : exp(mul(I, angle, power));
    return mul(
      complexParts(mul(coefficient, turn))[0],
      pow(radius, power),
      poleTransform(s, order),
    );
  });
  return addAll(terms);
}

/** Over the whole line, closing the path in the half-plane where each wave fades. */
export function fourierIntegral(integrand: Integrand): Expr {
  const waves = wavesOf(integrand.f, (angle) => varies(angle, integrand.x));
  return addAll(waves.map((wave) => alongLine(wave, integrand)));
}

function alongLine({ amplitude, shape, phase }: Wave, integrand: Integrand): Expr {
  const { x, parameters } = integrand;
  const { slope, intercept } = isZero(phase)
    ? { slope: ZERO, intercept: ZERO }
    : (lineIn(phase, x.name) ?? noMatch());
  const [sign, size] = isZero(phase) ? [ONE, ZERO] : signAndSize(slope, parameters);

  const residues = partialFractions({ ...integrand, f: amplitude }).map(
    ({ at: pole, power: order, coefficient }) => {
      const side = parameters.sign(pole[1]);
      const share = isZero(phase) ? side : side + 1;
      const wave = exp(mul(I, add(mul(size, joined(pole)), mul(sign, intercept))));
      const rise =
        order === 1 ? ONE : div(pow(mul(I, size), order - 1), num(factorialInt(BigInt(order - 1))));
      return share === 0 ? ZERO : mul(num(share), PI, I, coefficient, rise, wave);
    },
  );
  const [re, im] = complexParts(addAll(residues));
  return shape === "cos" ? re : mul(sign, im);
}

/** The polynomial part is left out. */
function partialFractions(integrand: Integrand): PartialFraction[] {
  const { f, x, parameters } = integrand;
  if (!isRationalIn(f, x) || hasHugeDivisor(f, x)) return noMatch();

  const above: Expr[] = [];
  const poles: Omit<PartialFraction, "coefficient">[] = [];
  for (const factor of factorsOf(canonical(factorExpression(f).result))) {
    const [base, power] = asPower(factor);
    const times = varies(base, x) ? -Number(integerValue(power)) : 0;
    if (times <= 0) {
      above.push(factor);
      continue;
    }
    const { lead, roots } = rootsOf(base, integrand);
    above.push(pow(lead, -times));
    poles.push(...roots.map((at) => ({ at, offset: neg(joined(at)), power: times })));
  }
  if (poles.reduce((sum, { power }) => sum + power, 0) > 2 * HIGHEST_DEGREE) return noMatch();

  return polesOver(mulAll(above), poles, x).map((pole) => {
    const [re, im] = complexParts(pole.coefficient);
    return { ...pole, coefficient: joined([short(re, parameters), short(im, parameters)]) };
  });
}

function short(value: Expr, { premises }: Parameters): Expr {
  return shorten(value, { assume: premises, over: "real" }).claim.to;
}

function rootsOf(polynomial: Expr, { x, parameters }: Integrand): { lead: Expr; roots: Parts[] } {
  const degree = degreeIn(polynomial, x);
  if (degree > HIGHEST_DEGREE) return noMatch();
  const coefficient = (k: number): Expr => {
    const slope = range(k).reduce((last) => differentiate(last, x.name), polynomial);
    return div(substitute(slope, x.name, ZERO), num(factorialInt(BigInt(k))));
  };
  const lead = coefficient(degree);
  parameters.requireNonZero(lead);
  if (degree === 1) return { lead, roots: [[neg(div(coefficient(0), lead)), ZERO]] };

  if (degree === 2) {
    const centre = neg(mul(HALF, div(coefficient(1), lead)));
    const square = expand(sub(pow(centre, 2), div(coefficient(0), lead)));
    const sign = parameters.sign(square) || noMatch();
    const reach = short(sqrt(scale(sign, square)), parameters);
    const roots = [reach, neg(reach)].map(
      (r): Parts => (sign > 0 ? [add(centre, r), ZERO] : [centre, r]),
    );
    return { lead, roots };
  }

  if (freeVariables(polynomial).length > 1) return noMatch();
  const { num: poly } = new Ring([x]).toFraction(polynomial);
  const values = poly.degrees.length === 1 ? treesOfRoots(poly.primitive()) : noMatch();
  if (values.some((value) => contains(value, ({ kind }) => kind === "binder"))) return noMatch();
  return { lead, roots: values.map((value) => complexParts(value)) };
}
