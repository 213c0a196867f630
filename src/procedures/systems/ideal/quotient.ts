// The polynomials modulo an ideal with finitely many zeros form a vector space, spanned by the
// monomials under the staircase of a Gröbner basis. By Stickelberger's theorem the trace of
// multiplication by g is the sum of g over the zeros, each counted with its multiplicity.
import { Unsupported } from "../../../base/errors.ts";
import { at, range } from "../../../base/lists.ts";
import { Rational } from "../../../expr/rational.ts";
import {
  CONSTANT_MONOMIAL,
  compareMonomials,
  degreeOf,
  dividesMonomial,
  exponentOf,
  type Monomial,
  Poly,
  withExponent,
} from "../../../kernel/index.ts";
import { type Graded, leadingMonomial } from "./groebner.ts";
import { combination, dot, toVector, transposed, unitVector, type Vector } from "./vector.ts";

const LARGEST_DIMENSION = 1000;

function shifted(monomial: Monomial, variable: number, by: number): Monomial {
  return withExponent(monomial, variable, exponentOf(monomial, variable) + by);
}

/** Whether the zeros in the variables below `count` are finitely many: each has a leading pure power. */
export function hasFinitelyManyZeros(basis: readonly Graded[], count: number): boolean {
  return range(count).every((variable) =>
    basis
      .map(leadingMonomial)
      .some((leading) => degreeOf(leading) === exponentOf(leading, variable)),
  );
}

export class Quotient {
  /** The number of zeros, with multiplicity. */
  readonly dimension: number;
  readonly #basis: readonly Graded[];
  /** The monomials under the staircase, each after the one that it is a multiple of. */
  readonly #staircase: Monomial[] = [];
  readonly #forms = new Map<string, Vector>();
  #trace: Vector | undefined;

  /** For a reduced basis with finitely many zeros, but some. */
  constructor(basis: readonly Graded[], count: number) {
    this.#basis = basis;
    const pending = [CONSTANT_MONOMIAL];
    for (const monomial of pending) {
      if (this.#divisorOf(monomial)) continue;
      if (this.#staircase.push(monomial) > LARGEST_DIMENSION) {
        throw new Unsupported(`the system has more than ${LARGEST_DIMENSION} complex solutions`);
      }
      for (let variable = Math.max(0, monomial.length - 1); variable < count; variable++) {
        pending.push(shifted(monomial, variable, 1));
      }
    }
    this.dimension = this.#staircase.length;
    for (const [k, monomial] of this.#staircase.entries()) {
      this.#forms.set(monomial.join(), unitVector(this.dimension, k));
    }
  }

  #divisorOf(monomial: Monomial): Graded | undefined {
    return this.#basis.find((poly) => dividesMonomial(leadingMonomial(poly), monomial));
  }

  /** The coordinates of a monomial's remainder. */
  #form(monomial: Monomial): Vector {
    const form = this.#forms.get(monomial.join()) ?? this.#reduce(monomial);
    this.#forms.set(monomial.join(), form);
    return form;
  }

  #reduce(monomial: Monomial): Vector {
    const divisor = this.#divisorOf(monomial) as Graded;
    const [leading, tail] = [at(divisor, 0), divisor.slice(1)];
    if (compareMonomials(leading.exponents, monomial) === 0) {
      const weights = { entries: tail.map((term) => -term.coefficient), den: leading.coefficient };
      return combination(this.dimension, weights, (k) => this.#form(at(tail, k).exponents));
    }
    const variable = monomial.findIndex((power, k) => power > exponentOf(leading.exponents, k));
    const lower = this.#form(shifted(monomial, variable, -1));
    return combination(this.dimension, lower, (k) => this.#times(variable, k));
  }

  #times(variable: number, index: number): Vector {
    return this.#form(shifted(at(this.#staircase, index), variable, 1));
  }

  /** The coordinates of a variable. */
  variable(variable: number): Vector {
    return this.#times(variable, 0);
  }

  /** Takes a linear functional L to g ↦ L(t·g), where t is the sum of weights[k]·(variable k). */
  #multiplier(weights: readonly bigint[]): (functional: Vector) => Vector {
    const columns = range(this.dimension).map((index) =>
      combination(this.dimension, { entries: weights, den: 1n }, (v) => this.#times(v, index)),
    );
    const rows = transposed(columns);
    return (functional) => combination(this.dimension, functional, (k) => at(rows, k));
  }

  /** The trace of g is the sum over monomials m of the m-coordinate of m·g: Horner's rule, on a tree. */
  get trace(): Vector {
    if (this.#trace) return this.#trace;
    const sums = new Map(
      this.#staircase.map((monomial) => [monomial.join(), this.#form(monomial)]),
    );
    const multipliers: ((functional: Vector) => Vector)[] = [];
    for (const monomial of this.#staircase.slice(1).reverse()) {
      const variable = monomial.length - 1;
      const times =
        multipliers[variable] ?? this.#multiplier(unitVector(variable + 1, variable).entries);
      multipliers[variable] = times;
      const parent = shifted(monomial, variable, -1).join();
      const parts = [sums.get(parent) as Vector, times(sums.get(monomial.join()) as Vector)];
      sums.set(
        parent,
        combination(this.dimension, { entries: [1n, 1n], den: 1n }, (k) => at(parts, k)),
      );
    }
    this.#trace = sums.get("") as Vector;
    return this.#trace;
  }

  /** For k from 0 to the dimension, the functional g ↦ trace(t^k·g) of a linear form t. */
  powerTraces(weights: readonly bigint[]): Vector[] {
    const times = this.#multiplier(weights);
    const traces = [this.trace];
    while (traces.length <= this.dimension) traces.push(times(at(traces, -1)));
    return traces;
  }
}

/** By Newton's identities, the polynomial in variable 0 whose roots are the form's values at the zeros. */
export function characteristicPolynomial(powerTraces: readonly Vector[]): Poly {
  const sums = toVector(powerTraces.map(({ entries, den }) => Rational.of(at(entries, 0), den)));
  let falling: Vector = { entries: [1n], den: 1n };
  for (let k = 1; k < powerTraces.length; k++) {
    const sum = dot(falling, { entries: sums.entries.slice(1, k + 1).reverse(), den: sums.den });
    const next = sum.div(Rational.of(-k));
    const {
      entries: [scale = 1n, last = 0n],
      den,
    } = toVector([Rational.of(1n, falling.den), next]);
    falling = { entries: [...falling.entries.map((entry) => entry * scale), last], den };
  }
  return Poly.fromCoefficients(falling.entries.toReversed(), 0).primitive();
}
