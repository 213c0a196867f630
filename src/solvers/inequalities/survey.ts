// A goal in doubles: whether it seems true, the sign of a quantity, and where it is tightest.

import { ifSupported } from "../../base/errors.ts";
import { minBy, partition, uniqueBy, zipMap } from "../../base/lists.ts";
import { once } from "../../base/once.ts";
import { addAll, neg, scale } from "../../expr/arithmetic.ts";
import { hasMinusSign, termsOf } from "../../expr/inspect.ts";
import { type Bindings, isConstant } from "../../expr/traverse.ts";
import { type Expr, num, PI, type RelationOp, relationNode, ZERO } from "../../expr/tree.ts";
import { NON_ZERO, VANISHING } from "../../kernel/index.ts";
import { compile } from "../../numeric/compile.ts";
import { fractionNear } from "../../numeric/fractions.ts";
import { Algebra, type Fact, type Goal, statementOf } from "../../procedures/inequalities/index.ts";
import { type Doubles, Landscape } from "./landscape.ts";
import { candidatesNear, FEW_POINTS, simpleCandidates } from "./points.ts";

/** A margin that cancellation inside a side may explain. */
export const NOISE = 1e-8;

const SAMPLES = 150;
const MOST_ZEROS = 4;
/** Beyond e^±this, the noise is greater. */
const FARTHEST = 7;

export interface Centre {
  /** No coordinate is zero. */
  readonly point: ReadonlyMap<string, number>;
  readonly isTight: boolean;
  /** Only a point of equality. */
  exact(): Bindings | undefined;
}

export const surveyOf = once((goal: Goal) => new Survey(goal));

/** With its terms on two sides, so that each has a size. */
export function balanced(expr: Expr, op: RelationOp): Expr {
  const [constants, varying] = partition(termsOf(expr), isConstant);
  const [minus, plus] = partition(varying, hasMinusSign);
  const [left, right] = plus.length > 0 ? [plus, [...minus, ...constants]] : [constants, minus];
  return relationNode(addAll(left), op, addAll(right.map(neg)));
}

/** The facts that say more than the signs of the variables do. */
export const constraintsOf = once((goal: Goal): Fact[] => {
  const [signs, others] = partition(goal.given, ({ expr }) => expr.kind === "symbol");
  const bare = new Algebra(
    signs,
    others.map(({ expr }) => expr),
  );
  return others.filter(
    (fact) => fact.signs !== NON_ZERO && !bare.has(fact.expr, fact.signs | VANISHING),
  );
});

/** A minimum is flat, so doubles place it only roughly. */
function constantNear(x: number): Expr {
  if (Math.abs(x) < 1e-3) return ZERO;
  const [plain, turns] = [fractionNear(x, 1e-5), fractionNear(x / Math.PI, 1e-5)];
  return turns.den < plain.den ? scale(turns, PI) : num(plain);
}

export class Survey {
  readonly #land: Landscape | undefined;
  #samples: Doubles[] | undefined;
  #lowest: Doubles[] | undefined;
  #centre: Centre | undefined;

  constructor(goal: Goal) {
    const given = [
      ...goal.given.filter(({ expr }) => expr.kind === "symbol"),
      ...constraintsOf(goal),
    ]
      .flatMap(statementOf)
      .flatMap((one) => (one.kind === "relation" ? balanced(one.args[0], one.op) : []));
    this.#land = ifSupported(() => new Landscape(balanced(goal.target, ">="), given, FARTHEST));
  }

  get names(): readonly string[] {
    return this.#land?.names ?? [];
  }

  samples(): Doubles[] {
    this.#samples ??= this.#land?.samples(SAMPLES) ?? [];
    return this.#samples;
  }

  #minima(): Doubles[] {
    this.#lowest ??= this.names.length > 0 ? [...(this.#land?.minima(3) ?? [])] : [];
    return this.#lowest;
  }

  seemsFalse(): boolean {
    const fails = (point: Doubles): boolean => (this.#land?.margin(point) ?? 0) < -NOISE;
    return this.samples().some(fails) || this.#minima().some(fails);
  }

  valuesOf(expr: Expr): number[] {
    return this.samples().map(compile(expr, this.names));
  }

  /** 0 if it takes both. */
  signOf(expr: Expr): -1 | 0 | 1 {
    const values = this.valuesOf(expr);
    return !values.some((x) => x < 0) ? 1 : values.some((x) => x > 0) ? 0 : -1;
  }

  /** A point of equality, or else a simple one where there is little to spare. */
  centre(): Centre {
    this.#centre ??= this.#findCentre();
    return this.#centre;
  }

  /** Guesses at its points of equality, in fractions or in fractions of π. */
  zeros(): Bindings[] {
    const land = this.#land;
    if (!land) return [];
    const simple = [...simpleCandidates(land, FEW_POINTS)].map(({ doubles }) => doubles);
    const lows = [...simple, ...this.#minima()].filter((x) => Math.abs(land.margin(x)) < NOISE);
    const points = uniqueBy(
      lows.map((point) => point.map(constantNear)),
      (values) => values.map(({ key }) => key).join(),
    );
    return points.slice(0, MOST_ZEROS).map((values) => zipMap(this.names, values));
  }

  #findCentre(): Centre {
    const land = this.#land;
    const centreAt = (doubles: Doubles, exact?: Centre["exact"]): Centre => ({
      point: new Map(this.names.map((name, k) => [name, doubles[k] ?? 1])),
      isTight: !!exact,
      exact: () => exact?.(),
    });
    if (!land) return centreAt([]);
    const isInside = (point: Doubles): boolean =>
      point.every((x) => Math.abs(Math.log(Math.abs(x))) < 5);
    const simple = [];
    for (const most of [FEW_POINTS, undefined]) {
      for (const one of simpleCandidates(land, most)) {
        if (!isInside(one.doubles)) continue;
        if (Math.abs(one.margin) < 1e-12) return centreAt(one.doubles, one.exact);
        if (!most && simple.length < 30) simple.push(one);
      }
    }
    for (const least of this.#minima().filter((x) => isInside(x) && land.margin(x) < NOISE)) {
      for (const one of candidatesNear(land, least))
        if (isInside(one.doubles) && Math.abs(one.margin) < 1e-14)
          return centreAt(one.doubles, one.exact);
    }
    const spread = (point: Doubles): number => Math.max(...point) - Math.min(...point);
    return centreAt(minBy(simple, ({ doubles }) => spread(doubles))?.doubles ?? []);
  }
}
