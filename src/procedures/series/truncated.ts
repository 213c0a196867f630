// Truncated series in a small positive quantity ω, with any real exponents. A coefficient may vary,
// but more slowly than any power of ω, as ln ω does. Every series carries the order of what it
// leaves out, and every operation works that order out, so no unknown term is ever shown.
import { checkDeadline } from "../../base/deadline.ts";
import { Unsupported } from "../../base/errors.ts";
import { at } from "../../base/lists.ts";
import { neg } from "../../expr/arithmetic.ts";
import { isZero } from "../../expr/inspect.ts";
import type { Sign } from "../../expr/rational.ts";
import { type Expr, num, ONE, ZERO } from "../../expr/tree.ts";
import { plus, sumOfProducts, times } from "./coefficients.ts";
import type { Parameters } from "./parameters.ts";

export interface Term {
  /** May be zero without showing it. */
  readonly coefficient: Expr;
  readonly exponent: Expr;
}

export interface Series {
  /** By rising exponent, all below the order. */
  readonly terms: readonly Term[];
  /** What is left out is O(ω^(order − ε)) for every ε > 0. Undefined if nothing is. */
  readonly order: Expr | undefined;
}

/** The k-th coefficient of a power series, or undefined from where they are not known. */
export type Coefficients = (k: number) => Expr | undefined;

/** Cancellation used up the terms in hand. More may do. */
export class TooFewTerms extends Unsupported {
  constructor() {
    super("every term that was worked out cancels");
  }
}

export function monomial(coefficient: Expr, exponent: Expr = ZERO): Series {
  return { terms: isZero(coefficient) ? [] : [{ coefficient, exponent }], order: undefined };
}

/** The series times coefficient·ω^exponent. */
export function scaled({ terms, order }: Series, coefficient: Expr, exponent: Expr = ZERO): Series {
  if (isZero(coefficient)) return monomial(ZERO);
  return {
    terms: terms.map((term) => ({
      coefficient: times(term.coefficient, coefficient),
      exponent: plus(term.exponent, exponent),
    })),
    order: order && plus(order, exponent),
  };
}

/** No exponent is below this one. Undefined for the series that is exactly zero. */
function lowest({ terms, order }: Series): Expr | undefined {
  return terms[0]?.exponent ?? order;
}

function shifted(exponent: Expr | undefined, by: Expr | undefined): Expr | undefined {
  return exponent && by && plus(exponent, by);
}

interface Slot {
  readonly exponent: Expr;
  readonly pairs: (readonly [Expr, Expr])[];
}

/** Arithmetic that keeps at most `size` terms of a product. */
export class Truncation {
  readonly size: number;
  readonly #parameters: Parameters;

  constructor(size: number, parameters: Parameters) {
    this.size = size;
    this.#parameters = parameters;
  }

  compare(a: Expr, b: Expr): Sign {
    if (a.kind === "number" && b.kind === "number") return a.value.compare(b.value);
    return a.key === b.key ? 0 : this.#parameters.sign(plus(a, neg(b)));
  }

  sum(parts: readonly Series[]): Series {
    const order = this.#least(parts.map((part) => part.order));
    const slots = parts.flatMap(({ terms }) =>
      terms.map(({ coefficient, exponent }): Slot => ({ exponent, pairs: [[coefficient, ONE]] })),
    );
    return this.#collect(slots, order, Number.POSITIVE_INFINITY);
  }

  /** `cut` is an order beyond which nothing is wanted. */
  product(a: Series, b: Series, cut?: Expr): Series {
    const order = this.#least([shifted(a.order, lowest(b)), shifted(b.order, lowest(a)), cut]);
    const slots = new Map<string, Slot>();
    for (const first of a.terms) {
      checkDeadline();
      for (const second of b.terms) {
        const exponent = plus(first.exponent, second.exponent);
        if (order && this.compare(exponent, order) >= 0) break;
        const slot = slots.get(exponent.key) ?? { exponent, pairs: [] };
        slot.pairs.push([first.coefficient, second.coefficient]);
        slots.set(exponent.key, slot);
      }
    }
    return this.#collect([...slots.values()], order, this.size);
  }

  /** For a whole exponent from 1 up. */
  power(base: Series, exponent: bigint): Series {
    if (exponent === 1n) return base;
    const half = this.power(base, exponent / 2n);
    const square = this.product(half, half);
    return exponent % 2n === 0n ? square : this.product(square, base);
  }

  /** Σ coefficients(k)·small^k, where every exponent of `small` is positive. */
  compose(coefficients: Coefficients, small: Series): Series {
    const step = lowest(small);
    const parts: Series[] = [];
    let cut = step && times(step, num(this.size));
    let power = monomial(ONE);

    for (let k = 0; k < this.size; k++) {
      const coefficient = coefficients(k);
      if (!coefficient) return this.sum([...parts, { terms: [], order: lowest(power) }]);
      const part = scaled(power, coefficient);
      parts.push(part);
      cut = this.#least([cut, part.order]);
      power = this.product(power, small, cut);
      if (power.terms.length === 0) break;
    }
    return this.sum([...parts, { terms: [], order: lowest(power) }]);
  }

  #least(exponents: readonly (Expr | undefined)[]): Expr | undefined {
    return exponents.reduce((a, b) => (!a || (b && this.compare(b, a) < 0) ? b : a), undefined);
  }

  #collect(slots: readonly Slot[], order: Expr | undefined, most: number): Series {
    const sorted = slots
      .filter(({ exponent }) => !order || this.compare(exponent, order) < 0)
      .sort((a, b) => this.compare(a.exponent, b.exponent));

    const terms: Term[] = [];
    for (let next = 0; next < sorted.length; ) {
      const { exponent, pairs } = at(sorted, next++);
      if (terms.length === most) return { terms, order: exponent };
      while (next < sorted.length && this.compare(at(sorted, next).exponent, exponent) === 0) {
        pairs.push(...at(sorted, next++).pairs);
      }
      const coefficient = sumOfProducts(pairs);
      if (!isZero(coefficient)) terms.push({ coefficient, exponent });
    }
    return { terms, order };
  }
}
