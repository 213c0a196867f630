// Exact values: by the fundamental theorem, or else, once the integral is known to converge, by
// the classical families.

import { attempt, timeSlice } from "../../base/deadline.ts";
import { Unsupported } from "../../base/errors.ts";
import { apply } from "../../expr/apply.ts";
import { add, addAll, scale } from "../../expr/arithmetic.ts";
import { canonical, rewrite } from "../../expr/canonical.ts";
import { isCall } from "../../expr/inspect.ts";
import { member, notAmong } from "../../expr/logic.ts";
import { contains, nodeCount } from "../../expr/traverse.ts";
import { type Expr, ONE, sym } from "../../expr/tree.ts";
import type { Theorem } from "../../kernel/index.ts";
import { byTest } from "../../kernel/index.ts";
import { shorten } from "../../present/shorten.ts";
import { rewrite as rewriteTheorem } from "../../procedures/equality/index.ts";
import type { Convergent, Divergent, Exact, Integral } from "../../procedures/integrals/index.ts";
import {
  byAntiderivative,
  convergenceOf,
  dissect,
  groundsFor,
  nodeOf,
  parametersIn,
  rangeOf,
  withValue,
} from "../../procedures/integrals/index.ts";
import { Parameters, SignMatters } from "../../procedures/series/index.ts";
import { candidatesWithin } from "../antiderivative/candidates.ts";
import { EFFORTS } from "../antiderivative/methods/order.ts";
import { isUsuallyElementary } from "./elementary.ts";
import { byFamily } from "./families/choose.ts";
import type { Problem } from "./families/problem.ts";
import { byReduction, bySymmetry, type Solve } from "./families/reductions.ts";

type Settled = Theorem<Exact> | Theorem<Divergent>;
type Finding = Settled | Theorem<Convergent>;

const MILLISECONDS = { antiderivative: 4000, convergence: 2000, families: 3000 };
/** For the search alone, should its count of steps not end it. It is brief where a number can be had instead. */
const SEARCH_MILLISECONDS = { glance: 400, brief: 1500, patient: 3000 };
const DEEPEST_REDUCTION = 2;
const MOST_PIECES = 8;
const MOST_NODES = 60;
const CLASSICAL = "a classical formula or a symmetry, for an integral shown to converge";

/** Such a value gives way to a classical one that is far shorter. */
function isUnwieldy(value: Expr): boolean {
  return nodeCount(value) > MOST_NODES || contains(value, (part) => isCall(part, "polylog"));
}

/** Undefined if not even convergence is known. Throws `SignMatters` only if nothing else serves. */
export function exactIntegral(integral: Integral, depth = 0): Finding | undefined {
  return new ExactSearch(integral, depth).run();
}

/** With its value as a person would write it. */
export function withShortValue(found: Theorem<Exact>): Theorem<Exact> {
  const isWhole = (u: Expr) => new Parameters(found.provided).decide(member(u, "ZZ"));
  const short = shorten(found.claim.value, { assume: found.provided, over: "real" });
  const form = rewrite(short.claim.to, (part) =>
    isCall(part, "factorial") && !isWhole(part.args[0])
      ? apply("gamma", add(part.args[0], ONE))
      : undefined,
  );
  return withValue(found, rewriteTheorem(short, form, "real"));
}

class ExactSearch {
  readonly #integral: Integral;
  readonly #depth: number;
  #openSign: SignMatters | undefined;

  constructor(integral: Integral, depth: number) {
    this.#integral = integral;
    this.#depth = depth;
  }

  /** A search for an antiderivative that does not exist is slow, so a family may go before it. */
  run(): Finding | undefined {
    const { integrand, variable } = this.#integral;
    const isPatient = isUsuallyElementary(canonical(integrand), sym(variable));
    const first = this.#byAntiderivative(isPatient ? "patient" : "glance");
    if (first) return first;

    const behaviour = this.#convergence();
    if (behaviour?.kind === "diverges") return behaviour;
    const hasNumber = parametersIn(this.#integral).length === 0;
    const found =
      (behaviour && this.#classical(behaviour, byFamily)) ??
      (isPatient ? undefined : this.#byAntiderivative(hasNumber ? "brief" : "patient")) ??
      (behaviour && this.#classical(behaviour, (problem, solve) => this.#reduced(problem, solve)));
    if (!found && this.#openSign) throw this.#openSign;
    return found ?? behaviour;
  }

  #step<T>(milliseconds: number, work: () => T): T | undefined {
    return attempt(timeSlice(milliseconds / 2 ** this.#depth), () => {
      try {
        return work();
      } catch (error) {
        if (error instanceof SignMatters) this.#openSign ??= error;
        throw error;
      }
    });
  }

  #byAntiderivative(effort: keyof typeof SEARCH_MILLISECONDS): Settled | undefined {
    const x = sym(this.#integral.variable);
    const milliseconds = SEARCH_MILLISECONDS[effort] / 2 ** this.#depth;
    const found = this.#step(MILLISECONDS.antiderivative, () =>
      byAntiderivative(this.#integral, (integrand, assume) =>
        candidatesWithin(milliseconds, { integrand, x, assume }, EFFORTS[effort]),
      ),
    );
    return found && (found.kind === "value" ? this.#orShorter(withShortValue(found)) : found);
  }

  #convergence(): Theorem<Convergent> | Theorem<Divergent> | undefined {
    return this.#step(MILLISECONDS.convergence, () => convergenceOf(this.#integral));
  }

  #orShorter(found: Theorem<Exact>): Theorem<Exact> {
    if (!isUnwieldy(found.claim.value)) return found;
    const behaviour = this.#convergence();
    if (behaviour?.kind !== "converges") return found;
    const other =
      this.#classical(behaviour, byFamily) ??
      (this.#depth === 0 ? this.#classical(behaviour, bySymmetry) : undefined);
    const isBetter =
      other &&
      2 * nodeCount(other.claim.value) < Math.min(MOST_NODES, nodeCount(found.claim.value)) &&
      notAmong(other.provided, this.#integral.assume).length === 0;
    return isBetter ? other : found;
  }

  #classical(
    { provided }: Theorem<Convergent>,
    method: (problem: Problem, solve: Solve) => Expr | undefined,
  ): Theorem<Exact> | undefined {
    const { integrand, variable } = this.#integral;
    const parameters = new Parameters(provided);
    const solve: Solve = (f, from, to) => {
      const part = { integrand: f, variable, from, to, assume: parameters.premises };
      const found = exactIntegral(part, this.#depth + 1);
      if (found?.kind !== "value") throw new Unsupported("a part has no closed form");
      for (const need of notAmong(found.provided, part.assume)) parameters.require(need);
      return found.claim.value;
    };

    const { direction, pieces } = dissect(this.#integral);
    const { from, to } = rangeOf(this.#integral).span;
    const f = pieces.length === 1 && pieces[0] ? pieces[0].integrand : canonical(integrand);
    const value = this.#step(MILLISECONDS.families, () => {
      const formula = method({ f, x: sym(variable), from, to, parameters }, solve);
      if (formula) parameters.requireValue(formula);
      return formula;
    });
    if (!value) return undefined;
    const claim = {
      kind: "value",
      of: nodeOf(this.#integral),
      value: scale(direction, value),
    } as const;
    return withShortValue(
      byTest(claim, groundsFor(this.#integral, CLASSICAL, parameters.premises)),
    );
  }

  #reduced(problem: Problem, solve: Solve): Expr | undefined {
    if (this.#depth >= DEEPEST_REDUCTION) return undefined;
    const whole = byReduction(problem, solve);
    const { pieces } = dissect(this.#integral);
    if (whole || pieces.length < 2 || pieces.length > MOST_PIECES) return whole;
    return addAll(pieces.map(({ integrand, span }) => solve(integrand, span.from, span.to)));
  }
}
