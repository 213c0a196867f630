// An antiderivative is checked by differentiating it back.

import { ifSupported } from "../../base/errors.ts";
import { FUNCTIONS } from "../../expr/functions.ts";
import { isCall, isInequation, isUnworked, same } from "../../expr/inspect.ts";
import { conjunctsOf } from "../../expr/logic.ts";
import {
  type Bindings,
  collect,
  contains,
  dependsOn,
  freeVariables,
  hasImaginaryUnit,
  isConstant,
  nodeCount,
  replaceVariables,
} from "../../expr/traverse.ts";
import type { Expr } from "../../expr/tree.ts";
import type { Theorem, ZeroGoal } from "../../kernel/index.ts";
import {
  allowedBy,
  byTest,
  conditionsOf,
  differenceOf,
  differentiate,
  entailmentBy,
  examine,
  Facts,
  hasIsolatedZeros,
  isFormallyZero,
  Misfit,
  prove,
  rawDifference,
  VANISHING,
  type Values,
  within,
} from "../../kernel/index.ts";
import { trust } from "../../kernel/trust.ts";
import { guardsOf } from "../../numeric/samples/breakpoints.ts";
import { genericPoints, interiorPoints, type Space } from "../../numeric/samples/points.ts";
import {
  constantAt,
  decideIdenticallyZero,
  meets,
  probe,
  searchingBits,
  stage,
  valuedAt,
} from "../equality/index.ts";
import type { WorkedOut } from "../operators/index.ts";
import { withConjugatesSummed } from "../roots/index.ts";
import type { Antiderivative } from "./claims.ts";

const { proved } = trust("integrals");

const PROOF = "its derivative minus the integrand reduces to zero in exact arithmetic";
/** A larger residual is sampled first, since a wrong one may be slow to normalise. */
const LARGEST_UNSAMPLED = 400;
const FEWEST_POINTS = 6;
const MOST_POINTS = 48;

/** The theorem leaves out any special values of the parameters at which the candidate has no value. */
export function checkAntiderivative(
  candidate: Expr,
  integrand: Expr,
  variable: string,
  assume: readonly Expr[] = [],
): Theorem<Antiderivative> | "refuted" | "unknown" {
  const { put, given } = pinsIn(assume, variable);
  const [formula, f] = [put(candidate), put(integrand)];
  const slope = contains(formula, isUnworked)
    ? undefined
    : ifSupported(() => differentiate(formula, variable));
  if (!slope) return "unknown";

  const verdict = new AntiderivativeCheck(formula, slope, f, variable, given).verdict();
  if (typeof verdict === "string") return verdict;
  const provided = [...assume, ...needsOfParameters(formula, f, variable, given)];
  return verdict.vouch(
    { kind: "antiderivative", of: integrand, variable, is: candidate },
    { over: "real", method: verdict.method, provided },
  );
}

/** An antiderivative of what an integrand comes to is one of the integrand. */
export function ofOriginal(
  step: Theorem<WorkedOut>,
  theorem: Theorem<Antiderivative>,
): Theorem<Antiderivative> {
  if (step.claim.enclosures.size > 0 || !same(step.claim.to, theorem.claim.of))
    throw new Misfit("it is of another integrand");
  return proved(
    { ...theorem.claim, of: step.claim.from },
    { over: "real", method: theorem.method, from: [step, theorem] },
  );
}

/** A way to put assumptions such as `n = -1` into a tree, and what is given besides. */
export function pinsIn(assume: readonly Expr[], variable: string) {
  const values = new Map<string, Expr>();
  const others = assume.flatMap(conjunctsOf).filter((statement) => {
    if (statement.kind !== "relation" || statement.op !== "=") return true;
    const [left, right] = statement.args;
    if (left.kind !== "symbol" || left.name === variable || !isConstant(right)) return true;
    values.set(left.name, right);
    return false;
  });
  const put = (expr: Expr): Expr => replaceVariables(expr, values);
  return { put, given: others.map(put) };
}

function needsOfParameters(
  formula: Expr,
  f: Expr,
  variable: string,
  given: readonly Expr[],
): Expr[] {
  const needs = conditionsOf(formula, "complex").filter(
    (need) => !dependsOn(need, variable) && !isConstant(need),
  );
  if (needs.length === 0) return [];
  const entails = entailmentBy(
    hasImaginaryUnit(f)
      ? { given: [...given, ...conditionsOf(f, "complex")] }
      : { given, real: [f] },
  );
  return needs.filter((need) => !given.some((one) => same(one, need)) && !entails(need));
}

type Verdict = { readonly vouch: typeof proved; readonly method: string } | "refuted" | "unknown";

/** Roughly how hard conditions are to show: that something is seldom zero is easier than its sign. */
function effortFor(conditions: readonly Expr[]): number {
  const effortOf = (part: Expr) => (isInequation(part) ? 1 : 3);
  return conditions.reduce((sum, part) => sum + (isConstant(part) ? 0 : effortOf(part)), 0);
}

class AntiderivativeCheck {
  readonly #candidate: Expr;
  readonly #slope: Expr;
  readonly #integrand: Expr;
  readonly #variable: string;
  readonly #space: Space;
  /** The kind of value that the integrand has at the points that count. */
  #values: Values;
  #facts: Facts | undefined;

  constructor(
    candidate: Expr,
    slope: Expr,
    integrand: Expr,
    variable: string,
    given: readonly Expr[],
  ) {
    this.#candidate = candidate;
    this.#slope = slope;
    this.#integrand = integrand;
    this.#variable = variable;
    this.#space = {
      names: freeVariables(candidate, integrand, ...given),
      variables: "real",
      given,
    };
    this.#values = hasImaginaryUnit(integrand) ? "complex" : "real";
  }

  verdict(): Verdict {
    const summed = stage(() => withConjugatesSummed(this.#slope)) ?? this.#slope;
    const residual = rawDifference(summed, this.#integrand);
    const isSmall = nodeCount(residual) <= LARGEST_UNSAMPLED;
    const vanishes = (): boolean => !!stage(() => isFormallyZero(residual));
    const isZero = isSmall && vanishes();
    if (isZero && this.#plainlyHasValue()) return { vouch: proved, method: PROOF };

    const first = this.#firstPoint();
    if (!first) return "unknown";
    if (this.#at(first, 64) === "refuted") return "refuted";

    const rulesApply = this.#rulesApply();
    const formal = rulesApply && (isSmall ? isZero : vanishes());

    const bits = formal ? 64 : searchingBits(residual);
    const agreeing = this.#countAgreeing(bits, formal ? MOST_POINTS / 4 : MOST_POINTS);
    if (typeof agreeing !== "number") return agreeing;
    if (formal || (rulesApply && stage(() => prove(this.#claim(residual)))))
      return { vouch: proved, method: PROOF };
    if (agreeing < FEWEST_POINTS) return "unknown";
    const method = `its derivative and the integrand agree to ${bits} bits at ${agreeing} points across the domain`;
    return { vouch: byTest, method };
  }

  /** The rules of differentiation apply, and the candidate is seen to have a value without sampling. */
  #plainlyHasValue(): boolean {
    if (!this.#rulesApply()) return false;
    const kinds = this.#values === "real" ? (["real", "complex"] as const) : (["complex"] as const);
    const hasValue = kinds
      .map((kind) => conditionsOf(this.#candidate, kind))
      .sort((a, b) => effortFor(a) - effortFor(b))
      .some((conditions) => this.#holdAlmostEverywhere(conditions));
    return hasValue && !this.#facts?.isEmpty;
  }

  #rulesApply(): boolean {
    return this.#realArguments().every((arg) => this.#isRealAlmostEverywhere(arg));
  }

  /** A point that counts. An integrand that is nowhere real is checked on its complex values. */
  #firstPoint(): Bindings | undefined {
    for (const points of [() => genericPoints(this.#space), () => this.#interiorPoints()]) {
      for (const point of points())
        if (valuedAt(this.#integrand, point, this.#values) && meets(this.#space, point))
          return point;
    }
    if (this.#values === "complex") return undefined;
    this.#values = "complex";
    this.#facts = undefined;
    return this.#firstPoint();
  }

  #interiorPoints(): Iterable<Bindings> {
    const trees = [this.#integrand, this.#candidate];
    const conditions = trees.flatMap((tree) => conditionsOf(tree, "real"));
    return interiorPoints(this.#space, guardsOf([...trees, ...conditions, ...this.#space.given]));
  }

  #countAgreeing(bits: number, most: number): number | "refuted" | "unknown" {
    let [agreeing, unclear] = [0, 0];
    for (const point of this.#interiorPoints()) {
      if (!valuedAt(this.#integrand, point, this.#values)) continue;
      const outcome = this.#at(point, bits);
      if (outcome === "refuted" || outcome === "unknown") return outcome;
      if (outcome === "unclear") unclear++;
      else if (++agreeing === most) break;
    }
    return unclear > agreeing / 8 ? "unknown" : agreeing;
  }

  #at(point: Bindings, bits: number): "agrees" | "unclear" | "refuted" | "unknown" {
    const value = constantAt(this.#candidate, point);
    if (!value || examine(value).defined === "nowhere") return "refuted";
    if (!this.#realArguments().every((arg) => valuedAt(arg, point, "real"))) return "unknown";

    const pair = {
      left: this.#slope,
      right: this.#integrand,
      values: "complex" as const,
      residuals: [],
    };
    const finding = probe(pair, point, bits);
    if (finding.kind === "different") return "refuted";
    return finding.kind === "close" && finding.ball.isFinite ? "agrees" : "unclear";
  }

  /** The arguments that differentiation took to be real. */
  #realArguments(): Expr[] {
    const assumesReal = (part: Expr): boolean =>
      part.kind === "call" &&
      dependsOn(part, this.#variable) &&
      (FUNCTIONS[part.name].realOnly || (isCall(part, "abs", "sign") && !hasImaginaryUnit(part)));
    return collect(this.#candidate, assumesReal).flatMap(({ args }) => args);
  }

  #claim(residual: Expr): ZeroGoal {
    const real = this.#values === "real" ? [this.#integrand] : [];
    const allReal = real.length > 0 && this.#isRealAlmostEverywhere(this.#slope);
    const { given } = this.#space;
    return {
      expr: residual,
      given,
      real,
      variables: "real",
      values: allReal ? "real" : "complex",
      exceptIsolated: this.#variable,
    };
  }

  #isRealAlmostEverywhere(expr: Expr): boolean {
    return this.#holdAlmostEverywhere(conditionsOf(expr, "real"));
  }

  #isRarelyZero(quantity: Expr): boolean {
    if (dependsOn(quantity, this.#variable)) return hasIsolatedZeros(quantity, this.#variable);
    return decideIdenticallyZero(quantity, this.#space.given) === false;
  }

  /** Taken innermost first, so that the sides of each are real wherever the earlier ones hold. */
  #holdAlmostEverywhere(conditions: readonly Expr[]): boolean {
    return conditions.flatMap(conjunctsOf).every((condition) => {
      const quantity = condition.kind === "relation" ? differenceOf(condition) : undefined;
      const rarelyZero = !!quantity && this.#isRarelyZero(quantity);
      if (isInequation(condition) && rarelyZero) return true;

      this.#facts ??= new Facts({
        given: this.#space.given,
        real: this.#values === "real" ? [this.#integrand] : [],
      });
      if (condition.kind !== "relation" || !quantity) return this.#facts.decide(condition) === true;
      return within(
        this.#facts.signsOf(quantity),
        allowedBy(condition.op) | (rarelyZero ? VANISHING : 0),
      );
    });
  }
}
