// Linear equations whose coefficients vary: a basis of the unforced solutions by one of several
// methods, and then variation of parameters.
import { ifSupported } from "../../base/errors.ts";
import { at, partition, range } from "../../base/lists.ts";
import { apply, ln } from "../../expr/apply.ts";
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
} from "../../expr/arithmetic.ts";
import { substitute } from "../../expr/canonical.ts";
import {
  asPower,
  factorsOf,
  hasMinusSign,
  isExp,
  isZero,
  same,
  termsOf,
} from "../../expr/inspect.ts";
import { linearIn } from "../../expr/linear.ts";
import { groupTerms, splitConstant } from "../../expr/shapes.ts";
import { contains, dependsOn, freshName } from "../../expr/traverse.ts";
import { type Expr, HALF, num, ONE, sym, TWO, ZERO } from "../../expr/tree.ts";
import { differentiate, expand, factorExpression } from "../../kernel/index.ts";
import { tidyForm } from "../../present/tidy.ts";
import { solveLinearly } from "../../procedures/matrices/index.ts";
import { simplifiedQuickly } from "./algebra.ts";
import { multiplesFor } from "./ansatz.ts";
import { hypergeometricBases, isSeries } from "./hypergeometric.ts";
import { exponentiate, separateExponentials } from "./integral.ts";
import { combine } from "./isolate.ts";
import { basisOf, modesOfPolynomial, squareRoot } from "./modes.ts";
import type { Near } from "./near.ts";

/** y^(n) + … + coefficients[1]·y' + coefficients[0]·y = 0 */
export interface Unforced {
  readonly variable: string;
  readonly coefficients: readonly Expr[];
  readonly near: Near;
}

type Basis = readonly Expr[] | undefined;

const GUESSED_DEGREE = 6;

/** With constant coefficients, in `z` for the variable. */
function constantBasis(coefficients: readonly Expr[], z: Expr, falling = false): Expr[] {
  const root = sym(freshName("r", z, ...coefficients));
  const power = (k: number) => mulAll(range(k).map((j) => (falling ? sub(root, num(j)) : root)));
  const all = [...coefficients, ONE];
  const polynomial = expand(combine(all, range(all.length).map(power)));
  const t = sym(freshName("z", z, ...coefficients));
  return basisOf(modesOfPolynomial(polynomial, root.name), t).map((f) => {
    const [growth, rest] = partition(factorsOf(f), isExp);
    const grown = growth.map(({ args }) => exponentiate(substitute(at(args, 1), t.name, z)));
    return mul(mulAll(grown), substitute(mulAll(rest), t.name, z));
  });
}

/** The variable counted from the one pole of the coefficients, or else from 0. */
function offsetIn({ variable, coefficients }: Unforced): Expr {
  const lines = coefficients
    .flatMap((one) => factorExpression(tidyForm(one)).factors)
    .flatMap(
      ({ factor, power }) =>
        (power < 0n && dependsOn(factor, variable) && linearIn(factor, [variable])) || [],
    );
  const [line] = lines;
  return line ? add(sym(variable), div(line.rest, at(line.coefficients, 0))) : sym(variable);
}

/** Cauchy and Euler's equation has constant coefficients in the logarithm. */
function asEuler(equation: Unforced): Basis {
  const { variable, coefficients, near } = equation;
  const z = near.positive(offsetIn(equation));
  const slope = differentiate(z, variable);
  const scaled = coefficients.map((one, k) =>
    tidyForm(mul(one, pow(div(z, slope), coefficients.length - k))),
  );
  return scaled.some((one) => dependsOn(one, variable))
    ? undefined
    : constantBasis(scaled, ln(z), true);
}

/** Solutions of Bessel's equation at sqrt(square)·z, or of the modified one if `square` is negative. */
function cylinders(orderSquared: Expr, square: Expr, z: Expr): Expr[] {
  const order = squareRoot(tidyForm(orderSquared));
  const isModified = hasMinusSign(square);
  const argument = mul(squareRoot(isModified ? neg(square) : square), z);
  if (same(order, HALF)) {
    const waves = isModified
      ? [exp(argument), exp(neg(argument))]
      : [apply("cos", argument), apply("sin", argument)];
    const [base, exponent] = asPower(z);
    return waves.map((wave) => mul(wave, pow(base, mul(neg(HALF), exponent))));
  }
  const names = isModified ? (["besseli", "besselk"] as const) : (["besselj", "bessely"] as const);
  return names.map((name) => apply(name, order, argument));
}

/** v'' + invariant·v = 0, for an invariant a·x + b, a·z^m + b/z² or a·e^(kx) + b. */
function normalBasis(invariant: Expr, equation: Unforced): Basis {
  const { variable, near } = equation;
  const x = sym(variable);
  const line = linearIn(expand(invariant), [variable]);
  if (line) {
    const slope = at(line.coefficients, 0);
    if (isZero(slope)) return constantBasis([line.rest, ZERO], x);
    const size = hasMinusSign(slope) ? neg(slope) : slope;
    const argument = expand(neg(div(invariant, pow(size, num(2, 3)))));
    return [apply("airyai", argument), apply("airybi", argument)];
  }

  const z = near.positive(offsetIn(equation));
  const inZ = substitute(
    invariant,
    variable,
    div(sub(x, substitute(z, variable, ZERO)), differentiate(z, variable)),
  );
  const groups = groupTerms(termsOf(expand(tidyForm(inZ))), (term) =>
    separateExponentials(term, variable),
  );
  const multipleOf = (shape: Expr) => groups.find(([, other]) => same(other, shape))?.[0] ?? ZERO;
  const besides = (shape: Expr) => groups.filter(([, other]) => !same(other, shape));

  const [[a, shape] = [ZERO, ONE], ...others] = besides(pow(x, -2));
  const b = multipleOf(pow(x, -2));
  if (isZero(a)) return constantBasis([b, ZERO], ln(z), true);
  const [base, m] = same(shape, ONE) ? [x, ZERO] : asPower(shape);
  if (others.length === 0 && same(base, x) && !dependsOn(m, variable)) {
    const q = add(mul(HALF, m), ONE);
    const pair = cylinders(
      div(sub(num(1, 4), b), pow(q, 2)),
      tidyForm(div(a, pow(q, 2))),
      pow(z, q),
    );
    return pair.map((f) => mul(sqrt(z), f));
  }

  const [[c, growth] = [ZERO, ONE], ...rest] = besides(ONE);
  const rate =
    isExp(growth) && rest.length === 0 && linearIn(growth.args[1], [variable])?.coefficients[0];
  if (!rate) return undefined;
  const q = mul(HALF, rate);
  return cylinders(
    neg(div(multipleOf(ONE), pow(q, 2))),
    tidyForm(div(c, pow(q, 2))),
    exp(mul(q, z)),
  );
}

/** y = v·exp(−∫p/2) removes the first derivative, and leaves v'' + invariant·v = 0. */
function invariantOf({ variable, coefficients: [q = ZERO, p = ZERO] }: Unforced): Expr {
  const half = mul(HALF, p);
  return tidyForm(sub(q, add(differentiate(half, variable), pow(half, 2))));
}

function fromNormal({ variable, coefficients, near }: Unforced, basis: readonly Expr[]): Expr[] {
  const factor = exponentiate(near.integrate(mul(neg(HALF), at(coefficients, 1)), variable));
  return basis.map((f) => mul(factor, f));
}

function byNormalForm(equation: Unforced): Basis {
  const basis = normalBasis(invariantOf(equation), equation);
  return basis && fromNormal(equation, basis);
}

/** z = ∫√|q| makes the coefficients constant, if anything does. */
function byNewVariable({ variable, coefficients, near }: Unforced): Basis {
  const [q = ZERO, p = ZERO] = coefficients;
  if (isZero(q)) return undefined;
  const drift = simplifiedQuickly(add(p, div(differentiate(q, variable), mul(TWO, q))));
  const ratio = tidyForm(div(pow(drift, 2), q));
  if (dependsOn(ratio, variable)) return undefined;
  const shape = near.positive(splitConstant(factorExpression(q).result, sym(variable))[1]);
  const speed = isZero(drift) ? squareRoot(shape) : drift;
  const scaled = [tidyForm(div(q, pow(speed, 2))), isZero(drift) ? ZERO : ONE];
  return constantBasis(scaled, near.integrate(speed, variable));
}

/** The solutions that are `weight` times a polynomial. */
function polynomialSolutions({ variable, coefficients }: Unforced, weight: Expr): Expr[] {
  const [q = ZERO, p = ZERO] = coefficients;
  const w = tidyForm(div(differentiate(weight, variable), weight));
  const multiples = [
    add(q, mul(p, w), pow(w, 2), differentiate(w, variable)),
    add(p, scale(2, w)),
    ONE,
  ];
  const powers = range(GUESSED_DEGREE + 1).map((k) => pow(sym(variable), k));
  const misses = powers.map((power) => {
    const slope = differentiate(power, variable);
    return combine(multiples, [power, slope, differentiate(slope, variable)]);
  });
  return multiplesFor(misses, ZERO, [variable]).spare.map((row) =>
    mul(weight, combine(row, powers)),
  );
}

function wronskianOf({ variable, coefficients, near }: Unforced): Expr {
  return exponentiate(near.integrate(neg(at(coefficients, 1)), variable));
}

/** A second solution, if one is lacking, by reduction of order. */
function completed(equation: Unforced, [one, other]: readonly Expr[]): Basis {
  if (!one || other) return one && other && [one, other];
  const slope = tidyForm(div(wronskianOf(equation), pow(one, 2)));
  return [one, tidyForm(mul(one, equation.near.integrate(slope, equation.variable)))];
}

/** By undetermined coefficients. */
function byKnownSolution(equation: Unforced): Basis {
  if (isZero(at(equation.coefficients, 0))) return completed(equation, [ONE]);
  const x = sym(equation.variable);
  const weights = [
    () => ONE,
    () => pow(offsetIn(equation), -2),
    () => wronskianOf(equation),
    ...[x, scale(2, x), mul(HALF, x, x)].flatMap((power) => [
      () => exp(power),
      () => exp(neg(power)),
    ]),
  ];
  for (const weight of weights) {
    const basis = ifSupported(() => completed(equation, polynomialSolutions(equation, weight())));
    if (basis) return basis;
  }
  return undefined;
}

/** Every solution for each basis that is found, with the constants as its multiples. */
export function* generalSolutions(
  equation: Unforced,
  forcing: Expr,
  constants: readonly Expr[],
): Generator<Expr> {
  const { variable, near } = equation;
  for (const basis of basesOf(equation)) {
    const forced = ifSupported(() =>
      tidyForm(forcedSolution(variable, basis, forcing, near.integrate)),
    );
    if (forced) yield add(combine(constants, basis), forced);
  }
}

export function* basesOf(equation: Unforced): Generator<readonly Expr[]> {
  const { variable, coefficients, near } = equation;
  const order = coefficients.length;
  for (const method of order === 2
    ? [asEuler, byNormalForm, byNewVariable, byKnownSolution]
    : [asEuler]) {
    const basis = ifSupported(() => method(equation));
    if (basis?.length === order) yield basis;
  }
  if (order !== 2) return;

  const offset = offsetIn(equation);
  for (const found of hypergeometricBases(invariantOf(equation), variable, offset, near)) {
    const there = { ...equation, near: found.near };
    const isHopeless = found.basis.length < 2 && found.basis.some((f) => contains(f, isSeries));
    const basis =
      !isHopeless && ifSupported(() => completed(there, fromNormal(there, found.basis)));
    if (basis) yield basis;
  }
}

/** Variation of parameters. */
export function forcedSolution(
  variable: string,
  basis: readonly Expr[],
  forcing: Expr,
  integrate: Near["integrate"],
): Expr {
  if (isZero(forcing)) return ZERO;
  const rows = [basis];
  while (rows.length < basis.length) rows.push(at(rows, -1).map((f) => differentiate(f, variable)));
  const { particular = [] } = solveLinearly(
    rows,
    rows.map((_, k) => [k === rows.length - 1 ? ONE : ZERO]),
  );
  return addAll(
    particular.map((row, k) =>
      mul(at(basis, k), integrate(simplifiedQuickly(mul(at(row, 0), forcing)), variable)),
    ),
  );
}
