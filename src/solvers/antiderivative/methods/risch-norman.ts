// The Risch-Norman ansatz: an antiderivative is guessed to be P/D plus logarithms, where D comes from
// the integrand's denominator and P is a polynomial, with unknown coefficients, in `x` and the
// integrand's atoms. Differentiating and comparing coefficients gives linear equations.
import { checkDeadline } from "../../../base/deadline.ts";
import { Unsupported } from "../../../base/errors.ts";
import { at, range, unique } from "../../../base/lists.ts";
import { ln } from "../../../expr/apply.ts";
import { addAll, mul } from "../../../expr/arithmetic.ts";
import { isCall, isRadical } from "../../../expr/inspect.ts";
import type { Expr } from "../../../expr/tree.ts";
import {
  differentiate,
  distinctFactors,
  Fraction,
  factor,
  gcd,
  lcm,
  Poly,
} from "../../../kernel/index.ts";
import { withoutHyperbolics } from "../../../procedures/solutions/index.ts";
import { dependences } from "../../undetermined.ts";
import { inBaseAngles } from "../angles.ts";
import { AtomField } from "../field/atom-field.ts";
import { factored, written } from "../field/forms.ts";
import type { IntegralSearch, Method } from "../search.ts";
import { exponentialsIn } from "./exponential.ts";

const MOST_GENERATORS = 8;
const MOST_UNKNOWNS = 500;

/** The derivative of a polynomial is `of(poly)/denominator`. */
interface Derivation {
  readonly generators: readonly number[];
  readonly denominator: Poly;
  of(poly: Poly): Poly;
}

/** A function that may stand beside P/D, known by its derivative. */
interface Extra {
  readonly slope: Fraction;
  integral(): Expr | undefined;
}

export const byRischNorman: Method = (f, search) => search.guess(() => withAnsatz(f, search));

function withAnsatz(f: Expr, search: IntegralSearch): Expr | undefined {
  const { x } = search;
  const g = inBaseAngles(exponentialsIn(f, x).length > 0 ? withoutHyperbolics(f, x.name) : f, x);
  const field = new AtomField(x, g);
  const integrand = field.readUnreduced(g);
  const derivation = derivationOf(field);

  const poles = factor(integrand.den).factors.filter((one) => !field.isConstant(one.factor));
  const isSpecial = (poly: Poly) => !gcd(poly, derivation.of(poly)).isConstant;
  const denominators = [
    Poly.product(poles.map((one) => one.factor.pow(one.power - (isSpecial(one.factor) ? 0 : 1)))),
    Poly.product(poles.map((one) => one.factor.pow(one.power))),
  ];
  const extras = extrasFor(field, derivation, integrand, search);
  return search.first(unique(denominators), (denominator) =>
    solveAnsatz(field, derivation, integrand, denominator, extras),
  );
}

/** Differentiating an atom may bring new ones, which join the field in turn. */
function derivationOf(field: AtomField): Derivation {
  const slopes = new Map<number, Fraction>();
  for (let variable = 0; variable < field.ring.atoms.length; variable++) {
    if (!field.varies(variable)) continue;
    if (slopes.size === MOST_GENERATORS) throw new Unsupported("too many functions for an ansatz");
    slopes.set(variable, field.read(differentiate(field.ring.atom(variable), field.x.name)));
  }

  const denominator = [...slopes.values()].reduce((all, { den }) => lcm(all, den), Poly.ONE);
  const images = [...slopes].map(([variable, { num, den }]) => ({
    variable,
    image: num.mul(denominator.divideExactly(den)),
  }));
  return {
    generators: [...slopes.keys()],
    denominator,
    of: (poly) =>
      Poly.sum(images.map(({ variable, image }) => poly.derivative(variable).mul(image))),
  };
}

/** Logarithms of the factors in sight, and what the other methods can integrate. */
function extrasFor(
  field: AtomField,
  derivation: Derivation,
  integrand: Fraction,
  search: IntegralSearch,
): Extra[] {
  const atoms = derivation.generators.map((variable) => ({
    atom: field.ring.atom(variable),
    poly: Poly.variable(variable),
  }));
  const factors = unique(
    [
      ...[integrand.den, derivation.denominator].flatMap(distinctFactors),
      ...atoms
        .filter(({ atom }) => isCall(atom, "sin", "cos", "sinh", "cosh"))
        .map(({ poly }) => poly),
    ].filter((poly) => !field.isConstant(poly)),
  );
  const logarithms = factors.map((poly) => ({
    slope: Fraction.of(derivation.of(poly), poly.mul(derivation.denominator)),
    integral: () => ln(field.write(poly)),
  }));

  const inXAlone = factors.filter((poly) =>
    poly.variables.every((v) => v === 0 || !field.varies(v)),
  );
  const fractions = inXAlone.flatMap((poly) =>
    range(poly.degree(0)).map((k) => Fraction.of(Poly.variable(0, k), poly)),
  );
  const multiples = atoms
    .filter(({ atom }) => atom.kind === "pow")
    .flatMap(({ atom, poly }) =>
      [...(isRadical(atom) ? [] : [Fraction.ONE]), ...fractions].map((one) =>
        one.mul(Fraction.of(poly)),
      ),
    );
  const others = [...fractions, ...multiples].map((slope) => ({
    slope,
    integral: () => search.integrate(factored(field, slope)),
  }));
  return [...logarithms, ...others];
}

function solveAnsatz(
  field: AtomField,
  derivation: Derivation,
  integrand: Fraction,
  denominator: Poly,
  extras: readonly Extra[],
): Expr | undefined {
  // (m/D)' = (m'·E - m·W)/(D·E), where W/E is D'/D in lowest terms.
  const { num: w, den: e } = Fraction.of(derivation.of(denominator), denominator);
  const below = derivation.denominator.mul(denominator).mul(e);
  const common = [integrand, ...extras.map(({ slope }) => slope)].reduce(
    (all, { den }) => lcm(all, den),
    below,
  );
  const cleared = ({ num, den }: Fraction) => num.mul(common.divideExactly(den));

  const monomials = monomialsFor(field, derivation, integrand, denominator);
  const padding = common.divideExactly(below);
  const columns = monomials.map((monomial) => {
    checkDeadline();
    return derivation.of(monomial).mul(e).sub(monomial.mul(w)).mul(padding);
  });
  const weights = combinationOf(field, cleared(integrand), [
    ...columns,
    ...extras.map(({ slope }) => cleared(slope)),
  ]);
  if (!weights) return undefined;

  const top = Fraction.sum(
    monomials.map((monomial, k) => at(weights, k).mul(Fraction.of(monomial))),
  );
  const parts = [factored(field, top.div(Fraction.of(denominator)))];
  for (const [k, extra] of extras.entries()) {
    const weight = at(weights, monomials.length + k);
    if (weight.isZero) continue;
    const integral = extra.integral();
    if (!integral) return undefined;
    parts.push(mul(written(field, weight), integral));
  }
  return addAll(parts);
}

/** Constant weights with which the columns add up to the target. Earlier columns are preferred. */
function combinationOf(field: AtomField, target: Poly, columns: readonly Poly[]) {
  const reduced = [...columns, target].map((poly) => field.reduce(Fraction.of(poly)));
  if (reduced.some(({ den }) => !field.isConstant(den)))
    throw new Unsupported("a root of a quotient does not suit an ansatz");
  const varying = field.ring.atoms.map((_, variable) => field.varies(variable));
  const weights = dependences(reduced, varying, field.normal).at(-1);
  return weights && columns.map((_, k) => weights.get(k) ?? Fraction.ZERO);
}

/** Simplest first. Integration raises a degree by one at most, and not that of an exponential. */
function monomialsFor(
  field: AtomField,
  derivation: Derivation,
  { num, den }: Fraction,
  denominator: Poly,
) {
  const boundOn = (variable: number): number => {
    const relation = field.relations.find((one) => one.variable === variable);
    if (relation) return relation.index - 1;

    const excess = (v: number) =>
      Math.max(0, num.degree(v) - den.degree(v)) + denominator.degree(v);
    const borrowed = field.relations
      .filter(({ value }) => value.has(variable))
      .map(({ variable: root, index, value }) =>
        Math.ceil((excess(root) * value.num.degree(variable)) / index),
      );
    const gain = field.ring.atom(variable).kind === "pow" ? 0 : 1;
    return borrowed.reduce((sum, degree) => sum + degree, excess(variable) + gain);
  };

  const bounds = derivation.generators.map((variable) => ({ variable, bound: boundOn(variable) }));
  if (bounds.reduce((count, { bound }) => count * (bound + 1), 1) > MOST_UNKNOWNS) {
    throw new Unsupported("too many unknowns for an ansatz");
  }
  return bounds
    .reduce(
      (all, { variable, bound }) =>
        all.flatMap((monomial) =>
          range(bound + 1).map((k) => monomial.mul(Poly.variable(variable, k))),
        ),
      [Poly.ONE],
    )
    .sort((a, b) => a.totalDegree - b.totalDegree);
}
