// A Taylor model at a point of equality, where no enclosure of values or slopes can show a sign.
// If all derivatives of order below m vanish at p, then f(p + h) is Σ f_α(ξ)·h^α/α! over |α| = m, for
// some ξ between the two. On each orthant of h that is at least a form with the worst coefficients.
import { ifSupported } from "../../base/errors.ts";
import { at, everyChoice, range } from "../../base/lists.ts";
import { scale } from "../../expr/arithmetic.ts";
import { substitute } from "../../expr/canonical.ts";
import { Rational } from "../../expr/rational.ts";
import { type Bindings, freeVariables, isConstant } from "../../expr/traverse.ts";
import type { Expr } from "../../expr/tree.ts";
import {
  type Ball,
  differentiate,
  Evaluation,
  encloseReal,
  NO_VARIABLES,
  Poly,
  signOfConstant,
  trimmed,
} from "../../kernel/index.ts";
import { type Cone, hasNoMinus, partsOf } from "./cones.ts";

/** f_α/α! */
interface Coefficient {
  readonly exponents: readonly number[];
  readonly formula: Expr;
}

const BITS = 60;
const HIGHEST_ORDER = 6;
const MOST_COEFFICIENTS = 15;
const MOST_CUTS = 3;
const FINENESS = Rational.of(2n ** 40n);

export class TaylorModel {
  readonly #names: readonly string[];
  readonly #centre: readonly Ball[];
  /** By order. All but the last vanish at the centre. */
  readonly #orders: readonly Coefficient[][];

  private constructor(names: readonly string[], centre: readonly Ball[], orders: Coefficient[][]) {
    this.#names = names;
    this.#centre = centre;
    this.#orders = orders;
  }

  /** Undefined unless the target, which has no pieces, is exactly zero at the point. */
  static at(target: Expr, point: Bindings): TaylorModel | undefined {
    const names = freeVariables(target);
    const centre = names.flatMap((name) => {
      const value = point.get(name);
      const found = value && isConstant(value) && encloseReal(value, NO_VARIABLES, BITS);
      return found && found.real === "everywhere" ? found.ball : [];
    });
    if (centre.length < names.length) return undefined;

    return ifSupported(() => {
      const vanishes = ({ formula }: Coefficient) =>
        signOfConstant(substitute(formula, point)) === 0;
      const orders: Coefficient[][] = [[{ exponents: names.map(() => 0), formula: target }]];
      while (at(orders, -1).every(vanishes)) {
        if (orders.length > HIGHEST_ORDER || at(orders, -1).length > MOST_COEFFICIENTS)
          return undefined;
        orders.push(at(orders, -1).flatMap((one) => following(one, names)));
      }
      return orders.length > 1 ? new TaylorModel(names, centre, orders) : undefined;
    });
  }

  isNeverNegativeOn(box: ReadonlyMap<string, Ball>): boolean {
    const sides = this.#names.flatMap((name) => box.get(name) ?? []);
    const hull = this.#names.map(
      (name, k) => [name, at(sides, k).hull(at(this.#centre, k))] as const,
    );
    const over = new Evaluation(new Map(hull), BITS, "real");
    const isSmooth = this.#orders.flat().every(({ formula }) => {
      const { real, ball } = over.realValue(formula);
      return real === "everywhere" && ball.isFinite;
    });
    if (!isSmooth) return false;

    const top = at(this.#orders, -1).map(({ exponents, formula }) => ({
      exponents,
      ball: over.realValue(formula).ball,
    }));
    const steps = sides.map((side, k) => side.sub(at(this.#centre, k), BITS));
    return orthantsOf(steps).every((isTurned) => {
      const terms = top.map(({ exponents, ball }) => {
        const turns = exponents.reduce((all, power, k) => all + (isTurned[k] ? power : 0), 0);
        const least = (turns % 2 === 0 ? ball : ball.neg()).lo.toRational();
        return Poly.term(least.mul(FINENESS).floor(), trimmed([...exponents]));
      });
      const form = {
        size: steps.length,
        target: Poly.sum(terms),
        isStrict: false,
        constraints: [],
      };
      return isNeverNegative(form, MOST_CUTS);
    });
  }
}

/** Each coefficient of the next order comes from just one of this order. */
function following({ exponents, formula }: Coefficient, names: readonly string[]): Coefficient[] {
  const last = exponents.findLastIndex(Boolean);
  return names.flatMap((name, k) => {
    if (k < last) return [];
    const power = at(exponents, k) + 1;
    return {
      exponents: exponents.with(k, power),
      formula: scale(Rational.of(1, power), differentiate(formula, name)),
    };
  });
}

/** Those that the steps reach, each as which of its coordinates are negative. */
function orthantsOf(steps: readonly Ball[]): boolean[][] {
  return everyChoice(
    steps.map(({ lo, hi }) => (lo.sign >= 0 ? [false] : hi.sign <= 0 ? [true] : [false, true])),
  );
}

function isNeverNegative(cone: Cone, cuts: number): boolean {
  if (hasNoMinus(cone.target)) return true;
  const failsOnEdge = cone.target.terms.some(
    ({ coefficient, exponents }) => coefficient < 0n && exponents.filter(Boolean).length === 1,
  );
  const parts = cuts > 0 && !failsOnEdge && partsOf(cone, { order: range(cone.size) });
  return !!parts && parts.every((part) => isNeverNegative(part, cuts - 1));
}
