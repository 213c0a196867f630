// Exact values: by the fundamental theorem, or else, once the integral is known to converge, by
// the classical families.
import { attempt } from "../../base/deadline.ts";
import { Unsupported } from "../../base/errors.ts";
import { addAll, scale } from "../../expr/arithmetic.ts";
import { canonical } from "../../expr/canonical.ts";
import { type Expr, sym } from "../../expr/tree.ts";
import { tested } from "../../kernel/evidence.ts";
import { type Convergent, convergenceOf } from "../../kernel/integral/convergence.ts";
import type { Divergent, Exact } from "../../kernel/integral/findings.ts";
import { byAntiderivative } from "../../kernel/integral/fundamental.ts";
import { dissect, type Integral, rangeOf } from "../../kernel/integral/pieces.ts";
import { Parameters, SignMatters } from "../../kernel/series/parameters.ts";
import { ownCandidates } from "../antiderivative/candidates.ts";
import { byFamily } from "./families/choose.ts";
import type { Problem } from "./families/problem.ts";
import { byReduction } from "./families/reductions.ts";

const MILLISECONDS = { antiderivative: 2000, convergence: 1500, families: 1500 };
const DEEPEST_REDUCTION = 2;
const MOST_PIECES = 8;

/** Undefined if not even convergence is known. Throws `SignMatters` only if nothing else serves. */
export function exactIntegral(
  integral: Integral,
  depth = 0,
): Exact | Divergent | Convergent | undefined {
  let open: SignMatters | undefined;
  const step = <T>(milliseconds: number, work: () => T): T | undefined =>
    attempt(milliseconds / 2 ** depth, () => {
      try {
        return work();
      } catch (error) {
        if (error instanceof SignMatters) open ??= error;
        throw error;
      }
    });

  const x = sym(integral.variable);
  const found = step(MILLISECONDS.antiderivative, () =>
    byAntiderivative(integral, (integrand, assume) => ownCandidates({ integrand, x, assume })),
  );
  if (found) return found;

  const behaviour = step(MILLISECONDS.convergence, () => convergenceOf(integral));
  if (behaviour?.kind === "diverges") return behaviour;
  const classical =
    behaviour && step(MILLISECONDS.families, () => byFamilies(integral, behaviour, depth));
  if (!classical && open) throw open;
  return classical ?? behaviour;
}

function byFamilies(
  integral: Integral,
  { conditions }: Convergent,
  depth: number,
): Exact | undefined {
  const { variable } = integral;
  const parameters = new Parameters([...integral.assume, ...conditions]);

  const solve = (integrand: Expr, from: Expr, to: Expr): Expr => {
    const part = { integrand, variable, from, to, assume: parameters.premises };
    const found = exactIntegral(part, depth + 1);
    if (found?.kind !== "value") throw new Unsupported("a part has no closed form");
    for (const need of found.conditions) parameters.require(need);
    return found.value;
  };
  const valueIn = (f: Expr, { from, to }: Pick<Problem, "from" | "to">): Expr | undefined => {
    const problem = { f, x: sym(variable), from, to, parameters };
    return (
      byFamily(problem) ?? (depth < DEEPEST_REDUCTION ? byReduction(problem, solve) : undefined)
    );
  };

  const { direction, pieces } = dissect(integral);
  const [first] = pieces;
  const whole = first && pieces.length === 1 ? first.integrand : canonical(integral.integrand);
  const isWorthCutting = pieces.length > 1 && pieces.length <= MOST_PIECES && depth === 0;
  const value =
    valueIn(whole, rangeOf(integral).span) ??
    (isWorthCutting
      ? addAll(pieces.map(({ integrand, span }) => solve(integrand, span.from, span.to)))
      : undefined);
  return (
    value && {
      kind: "value",
      value: scale(direction, value),
      conditions: [...conditions, ...parameters.conditions],
      evidence: tested("a classical formula or a symmetry, for an integral shown to converge"),
    }
  );
}
