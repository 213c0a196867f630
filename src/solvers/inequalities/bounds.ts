// Bounds on a sum of radicals, term by term or by Hölder's inequality. Either needs a weight that is
// near each term: its rational part times a power of a linear form. Samples choose among them.
import { at, partition, permutations, range } from "../../base/lists.ts";
import { addAll, mulAll, pow, scale } from "../../expr/arithmetic.ts";
import { substitute } from "../../expr/canonical.ts";
import { lcmInt } from "../../expr/integers.ts";
import { Rational } from "../../expr/rational.ts";
import { freeVariables } from "../../expr/traverse.ts";
import { type Expr, num, ONE, sym, ZERO } from "../../expr/tree.ts";
import { degreeOf, Poly } from "../../kernel/index.ts";
import { compile } from "../../numeric/compile.ts";
import { fractionNear } from "../../numeric/fractions.ts";
import { dot } from "../../numeric/vectors.ts";
import {
  algebraOf,
  type Bound,
  boundOf,
  exponentIn,
  fractionalPart,
  type Goal,
  type Power,
  type Product,
  productOf,
} from "../../procedures/inequalities/index.ts";
import { NOISE, surveyOf } from "./survey.ts";

/** The weight of term i is kept[i] · (forms[i]·x)^power, times a constant and a power of Σx. */
interface Shape {
  readonly kept: readonly Kept[];
  readonly forms: readonly (readonly number[])[];
  readonly power: number;
  readonly cost: number;
}

interface Kept {
  readonly expr: Expr;
  /** At the centre, and then at each sample. */
  readonly values: readonly number[];
  /** Of the rest of the term: its degree, and the gradient of its logarithm at the centre. */
  readonly degree: Rational;
  readonly slopes: readonly number[];
}

const POWERS = [1, -1, 2, -2];
/** A second round takes the first bound for its weight. */
const WAYS = [
  { rule: "holder", rounds: 1, cost: 0 },
  { rule: "tangent", rounds: 1, cost: 0.1 },
  { rule: "tangent", rounds: 2, cost: 3 },
] as const;
const MOST_BOUNDS = 5;

export function isRadical({ powers }: Product): boolean {
  return powers.some(({ base, exponent }) => !exponent.isInteger && !base.isConstant);
}

export function isHomogeneous({ terms, totalDegree }: Poly): boolean {
  return terms.every(({ exponents }) => degreeOf(exponents) === totalDegree);
}

/** For the radical terms of one sign. */
export function* boundsFor(goal: Goal, sign: 1 | -1): Generator<Bound> {
  const algebra = algebraOf(goal);
  const survey = surveyOf(goal);
  const [own, others] = partition(
    algebra.read(goal.target),
    (term) => isRadical(term) && survey.signOf(algebra.write([term])) === sign,
  );
  if (own.length < 2 && (own.length === 0 || !others.some(isRadical))) return;
  const products = own.map((term) =>
    algebra.factored({ ...term, scale: term.scale.mul(Rational.of(sign)) }),
  );
  const degree = Number(
    products
      .flatMap(({ powers }) => powers)
      .reduce((all, { exponent }) => lcmInt(all, exponent.den), 1n),
  );
  const family = new Family(goal, products, degree);
  const rest = algebra.write(others);
  const rests = family.valuesOf(rest);

  const options = [...family.shapes()].flatMap((shape) =>
    WAYS.map((way) => ({ way, shape, cost: shape.cost + way.cost })),
  );
  let count = 0;
  for (const { way, shape } of options.sort((a, b) => a.cost - b.cost)) {
    const { rule, rounds } = way;
    if (!family.suffices(shape, rule, rounds, sign, rests)) continue;
    if (count++ === MOST_BOUNDS) return;
    const { terms } = family;
    const bound = { rule, rest, sign, terms, weights: family.weights(shape, rule), degree };
    const closer = (weight: Expr, k: number): Expr =>
      boundOf({ ...bound, terms: [at(terms, k)], weights: [weight] });
    yield rounds === 1 ? bound : { ...bound, weights: bound.weights.map(closer) };
  }
}

class Family {
  readonly terms: readonly Expr[];
  readonly #goal: Goal;
  readonly #products: readonly Product[];
  readonly #degree: number;
  readonly #isHomogeneous: boolean;
  /** The variables of the terms, and 1 unless those are homogeneous. */
  readonly #coordinates: readonly Expr[];
  /** The centre and then the samples, by all names and by coordinates. */
  readonly #points: readonly (readonly number[])[];
  readonly #places: readonly (readonly number[])[];
  readonly #values: readonly (readonly number[])[];
  /** Σx, with each variable in units of its value at the centre. */
  readonly #total: readonly number[];

  constructor(goal: Goal, products: readonly Product[], degree: number) {
    const survey = surveyOf(goal);
    this.#goal = goal;
    this.#products = products;
    this.#degree = degree;
    this.terms = products.map((term) => algebraOf(goal).write([term]));
    this.#isHomogeneous = products.every(({ powers }) =>
      powers.every(({ base }) => isHomogeneous(base)),
    );
    this.#coordinates = [
      ...freeVariables(...this.terms).map(sym),
      ...(this.#isHomogeneous ? [] : [ONE]),
    ];
    this.#points = [[...survey.centre().point.values()], ...survey.samples()];
    const columns = this.#coordinates.map((one) => this.valuesOf(one));
    this.#places = this.#points.map((_, k) => columns.map((column) => at(column, k)));
    this.#values = this.terms.map((term) => this.valuesOf(term));
    this.#total = at(this.#places, 0).map((x, _, all) => at(all, 0) / x);
  }

  valuesOf(expr: Expr): number[] {
    return this.#points.map(compile(expr, surveyOf(this.#goal).names));
  }

  *shapes(): Generator<Shape> {
    const size = this.#coordinates.length;
    const levels = size <= 3 ? 5 : size === 4 ? 3 : 0;
    const grid = range(levels ** size)
      .slice(1)
      .map((code) => range(size).map((k) => Math.floor(code / levels ** k) % levels));
    const symmetries = size <= 4 ? this.#symmetries() : undefined;
    for (const rounding of ["up", "down", "away"] as const) {
      const kept = this.#products.map((term) => this.#kept(term, rounding));
      const cost = rounding === "down" ? 0.3 : 0;
      yield { kept, forms: kept.map(() => this.#total), power: 0, cost };
      for (const power of POWERS) {
        const forms = kept.map((one) => this.#touching(one, power));
        const isPlus = forms.every((form) => form.every((x) => x > -1e-9));
        if (isPlus) yield { kept, forms, power, cost: cost + Math.abs(power) };
        for (const form of symmetries ? grid : []) {
          const turned = (symmetries ?? []).map((to) =>
            range(size).map((k) => at(form, to.indexOf(k))),
          );
          yield {
            kept,
            forms: turned,
            power,
            cost: cost + Math.abs(power) + 0.4 + dot(form, form) / 100,
          };
        }
      }
    }
  }

  suffices(
    shape: Shape,
    rule: Bound["rule"],
    rounds: number,
    sign: number,
    rests: readonly number[],
  ): boolean {
    const k = this.#degree;
    const factors = this.terms.map((_, i) => this.#factor(shape, i));
    for (let j = 1; j < rests.length; j++) {
      let [total, sum] = [0, 0];
      for (let i = 0; i < factors.length; i++) {
        const t = at(at(this.#values, i), j) ** k;
        let w = at(factors, i) * this.#shapeAt(shape, i, j);
        for (let round = 0; rule === "tangent" && round < rounds; round++)
          w =
            sign > 0 ? (k * t * w) / (w ** k + (k - 1) * t) : (t / w ** (k - 1) + (k - 1) * w) / k;
        total += w;
        sum += sign > 0 ? w ** (k + 1) / t : t / w ** (k - 1);
      }
      const bound = rule === "tangent" ? total : total * (sum / total) ** (-sign / k);
      const rest = at(rests, j);
      if (!(rest + sign * bound >= -NOISE * (Math.abs(rest) + bound))) return false;
    }
    return true;
  }

  weights(shape: Shape, rule: Bound["rule"]): Expr[] {
    const { isTight } = surveyOf(this.#goal).centre();
    const linear = (form: readonly number[]): Expr =>
      addAll(
        form.map((x, k) =>
          Math.abs(x) < 1e-9 ? ZERO : scale(fractionNear(x, 1e-9), at(this.#coordinates, k)),
        ),
      );
    const spare = (i: number): Rational =>
      this.#spareDegree(shape, i).sub(
        rule === "holder" ? this.#spareDegree(shape, 0) : Rational.ZERO,
      );
    return shape.kept.map(({ expr }, i) => {
      const factor = this.#factor(shape, i) / (rule === "holder" ? this.#factor(shape, 0) : 1);
      const exact = fractionNear(factor ** this.#degree, 1e-11);
      const isExact = (isTight || rule === "tangent") && exact.num * exact.den < 10n ** 9n;
      const size = isExact
        ? pow(num(exact), num(1, this.#degree))
        : num(fractionNear(factor, 1e-3));
      return mulAll([
        size,
        expr,
        pow(linear(at(shape.forms, i)), shape.power),
        pow(linear(this.#total), num(spare(i))),
      ]);
    });
  }

  #spareDegree({ kept, power }: Shape, i: number): Rational {
    return this.#isHomogeneous ? at(kept, i).degree.sub(Rational.of(power)) : Rational.ZERO;
  }

  #shapeAt(shape: Shape, i: number, j: number): number {
    const place = at(this.#places, j);
    const { values, degree } = at(shape.kept, i);
    const spare = this.#isHomogeneous
      ? dot(this.#total, place) ** (degree.toNumber() - shape.power)
      : 1;
    return at(values, j) * dot(at(shape.forms, i), place) ** shape.power * spare;
  }

  /** What makes the weight equal to its term at the centre. */
  #factor(shape: Shape, i: number): number {
    return at(at(this.#values, i), 0) / this.#shapeAt(shape, i, 0);
  }

  /** The form with which the weight also has its term's gradient there. */
  #touching({ degree, slopes }: Kept, power: number): number[] {
    const centre = at(this.#places, 0);
    const spare = this.#isHomogeneous ? (degree.toNumber() - power) / centre.length : 0;
    const form = slopes.map((slope, k) => (slope - spare / at(centre, k)) / power);
    if (!this.#isHomogeneous) form[form.length - 1] = 1 - dot(form, centre);
    const largest = Math.max(...form);
    return form.map((x) => x / largest);
  }

  /** The factors that all terms share, and the others with their exponents rounded or left out. */
  #kept({ powers }: Product, rounding: "up" | "down" | "away"): Kept {
    const algebra = algebraOf(this.#goal);
    const isShared = ({ base, exponent }: Power): boolean =>
      this.#products.length > 1 &&
      this.#products.every((other) => exponentIn(other.powers, base).equals(exponent));
    const dropped = powers
      .filter((one) => !isShared(one) && !one.base.isConstant)
      .map(({ base, exponent }) => {
        const part = fractionalPart(exponent);
        const isUp = rounding === "up" && exponent.sign < 0 && !part.isZero;
        return {
          base,
          exponent: rounding === "away" ? exponent : isUp ? part.sub(Rational.ONE) : part,
        };
      });
    const left = [
      ...powers.filter(({ base }) => !base.isConstant),
      ...dropped.map(({ base, exponent }) => ({ base, exponent: exponent.neg() })),
    ];
    const expr = algebra.write([productOf(Rational.ONE, Poly.ONE, left)]);
    const atCentre = (poly: Poly): number =>
      compile(algebra.ring.toExpr(poly), surveyOf(this.#goal).names)(at(this.#points, 0));
    const slopes = this.#coordinates.map((name) =>
      name.kind === "symbol"
        ? dropped.reduce(
            (sum, { base, exponent }) =>
              sum +
              (exponent.toNumber() * atCentre(base.derivative(algebra.ring.indexOf(name)))) /
                atCentre(base),
            0,
          )
        : 0,
    );
    const degree = dropped.reduce(
      (sum, { base, exponent }) => sum.add(exponent.mul(Rational.of(base.totalDegree))),
      Rational.ZERO,
    );
    return { expr, values: this.valuesOf(expr), degree, slopes };
  }

  /** For each term, where to send each coordinate so that the first term becomes it. */
  #symmetries(): number[][] | undefined {
    const names = freeVariables(...this.terms);
    const images = [...permutations(range(names.length))].map((to) => {
      const renaming = new Map(names.map((name, k) => [name, at(this.#coordinates, at(to, k))]));
      const values = this.valuesOf(substitute(at(this.terms, 0), renaming));
      return { to: this.#isHomogeneous ? to : [...to, names.length], values };
    });
    const turns = (to: readonly number[]): number => to.filter((place, k) => place === k).length;
    const found = this.#values.map(
      (own, i) =>
        images
          .filter(({ values }) =>
            own.every((x, j) => j === 0 || Math.abs(x - at(values, j)) <= 1e-9 * x),
          )
          .sort((a, b) => (i === 0 ? -1 : 1) * (turns(a.to) - turns(b.to)))[0]?.to,
    );
    return found.every((to) => to !== undefined) ? found : undefined;
  }
}
