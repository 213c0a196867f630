// An equation as a polynomial in its kernels: the unknown, and the functions of it. Roots of one
// base are read as powers of one kernel, and so are exponentials whose rates are commensurable.
import { at, partition, sum } from "../../../base/lists.ts";
import { lnByPrimes } from "../../../expr/apply.ts";
import { addAll, exp, mul, pow, scale } from "../../../expr/arithmetic.ts";
import { isCall, isExp, isRadical, splitCoefficient, termsOf } from "../../../expr/inspect.ts";
import { relate } from "../../../expr/logic.ts";
import { Rational } from "../../../expr/rational.ts";
import { commonMeasure } from "../../../expr/shapes.ts";
import { collect, dependsOn } from "../../../expr/traverse.ts";
import { type Expr, num, ZERO } from "../../../expr/tree.ts";
import type { Fraction, Poly } from "../../../kernel/index.ts";
import { expand, Ring } from "../../../kernel/index.ts";
import type { Scope } from "./search.ts";

/** A polynomial in atoms that is to be zero. */
export interface Equation {
  readonly poly: Poly;
  readonly ring: Reader;
  /** The variables of the polynomial that depend on the unknown. */
  readonly kernels: readonly number[];
}

const HIGHEST_MULTIPLE = 48n;

/** The terms that depend on the variable, and the sum of the others. */
export function splitTerms(expr: Expr, variable: string): [varying: Expr[], fixed: Expr] {
  const [varying, fixed] = partition(termsOf(expand(expr)), (term) => dependsOn(term, variable));
  return [varying, addAll(fixed)];
}

export class Reader extends Ring {
  readonly #scope: Scope;
  /** The multiples in which each rate, and the exponents to which each radicand, occurs. */
  readonly #multiples = new Map<string, Rational[]>();

  constructor(expr: Expr, scope: Scope) {
    super();
    this.#scope = scope;
    const note = (key: string, multiple: Rational): void => {
      this.#multiples.set(key, [...(this.#multiples.get(key) ?? []), multiple]);
    };
    for (const part of collect(expr, ({ kind }) => kind === "pow")) {
      if (isRadical(part)) note(`root${part.args[0].key}`, part.args[1].value);
      for (const [multiple, rate] of this.#exponential(part)?.rates ?? []) note(rate.key, multiple);
    }
  }

  read(expr: Expr): Fraction {
    return this.toFraction(expr, (atom) => this.#readAtom(atom));
  }

  equation(poly: Poly): Equation {
    const kernels = poly.variables.filter((k) => dependsOn(this.atom(k), this.#scope.variable));
    return { poly, ring: this, kernels };
  }

  #readAtom(atom: Expr): Fraction {
    if (isCall(atom, "ln") && atom.args[0].kind === "number" && atom.args[0].value.sign > 0) {
      return this.toFraction(lnByPrimes(atom.args[0]));
    }
    if (isRadical(atom)) {
      const [base, { value }] = atom.args;
      const step = this.#step(`root${base.key}`, value, Rational.ONE);
      return this.toFraction(pow(base, num(step))).pow(Number(value.div(step).num));
    }

    const exponential = this.#exponential(atom);
    if (!exponential) return this.variable(atom);
    return exponential.rates.reduce((product, [multiple, rate]) => {
      const step = this.#step(rate.key, multiple);
      const kernel = this.toFraction(exp(scale(step, rate)));
      return product.mul(kernel.pow(Number(multiple.div(step).num)));
    }, this.toFraction(exponential.factor));
  }

  /** What all the multiples under a key are multiples of, unless that makes the degree too high. */
  #step(key: string, own: Rational, ...more: readonly Rational[]): Rational {
    const all = [own, ...more, ...(this.#multiples.get(key) ?? [])];
    const step = commonMeasure(all);
    return all.every((one) => one.div(step).abs().num <= HIGHEST_MULTIPLE) ? step : own.abs();
  }

  /** A power of a fixed positive base, as factor·exp(Σ multiple·rate). */
  #exponential(atom: Expr) {
    const { variable, coefficients } = this.#scope;
    if (atom.kind !== "pow") return undefined;
    const [base, exponent] = atom.args;
    if (dependsOn(base, variable) || !dependsOn(exponent, variable)) return undefined;
    if (!isExp(atom) && !coefficients.assume(relate(base, ">", ZERO))) return undefined;

    const [varying, fixed] = splitTerms(exponent, variable);
    const rates = termsOf(expand(mul(addAll(varying), lnByPrimes(base)))).map(splitCoefficient);
    return { factor: pow(base, fixed), rates: rates.filter(([multiple]) => !multiple.isZero) };
  }
}

/** The terms gathered by their powers of some variables. */
export function groupsOf(
  poly: Poly,
  variables: readonly number[],
): { powers: number[]; coefficient: Poly }[] {
  return variables.reduce(
    (groups, variable) =>
      groups.flatMap(({ powers, coefficient }) =>
        coefficient
          .coefficients(variable)
          .map((part, power) => ({ powers: [...powers, power], coefficient: part }))
          .filter((group) => !group.coefficient.isZero),
      ),
    [{ powers: [] as number[], coefficient: poly }],
  );
}

/** As Σ slopes[k]·variables[k] + rest, if it is of that form. */
export function linearIn(
  poly: Poly,
  variables: readonly number[],
): { slopes: Poly[]; rest: Poly } | undefined {
  if (groupsOf(poly, variables).some(({ powers }) => sum(powers) > 1)) return undefined;
  return {
    slopes: variables.map((variable) => poly.coefficient(variable, 1)),
    rest: variables.reduce((rest, variable) => rest.coefficient(variable, 0), poly),
  };
}

export function argumentOf({ ring }: Equation, kernel: number): Expr {
  return at(ring.atom(kernel).args, 0);
}
