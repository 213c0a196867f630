// Problems that are linear programmes. The solver is untrusted: it answers with the kernel's theorems.

import { Unsupported } from "../../base/errors.ts";
import { at } from "../../base/lists.ts";
import { once } from "../../base/once.ts";
import { commonDenominator } from "../../expr/integers.ts";
import { Rational } from "../../expr/rational.ts";
import { type Expr, sym, ZERO } from "../../expr/tree.ts";
import type { Theorem } from "../../kernel/index.ts";
import {
  dotProduct,
  Facts,
  type Least,
  type Programme,
  Ring,
  type Row,
  realConditions,
  type Unbounded,
  type Vector,
} from "../../kernel/index.ts";
import { trust } from "../../kernel/trust.ts";
import { Point } from "../solutions/index.ts";
import { withoutKinks } from "./epigraph.ts";
import { dualsOf, type Optimum, type Outcome, type Problem } from "./problem.ts";

const { proved } = trust("optimum");

export type Solver = (programme: Programme) => Promise<Theorem<Least | Unbounded> | undefined>;

export interface LinearProblem {
  readonly problem: Problem;
  readonly programme: Programme;
  /** The constant term of the cost. */
  readonly offset: Rational;
  /** The limit that each row came from. An equation gives a second row, negated. */
  readonly origins: readonly {
    readonly limit: number;
    readonly sign: 1 | -1;
    readonly strict: boolean;
  }[];
}

export const linearForm = once(
  (problem: Problem) => asProgramme(problem) ?? asProgramme(withoutKinks(problem)),
);

/** Undefined unless everything is linear with rational coefficients. */
function asProgramme(problem: Problem): LinearProblem | undefined {
  const { names, limits } = problem;
  const ring = new Ring(names.map(sym));
  const rowOf = (expr: Expr): Row | undefined => {
    const { num: poly, den } = ring.toFraction(expr);
    if (ring.atoms.length > names.length || !den.isConstant || poly.totalDegree > 1)
      return undefined;
    const coefficients = names.map(() => Rational.ZERO);
    let bound = Rational.ZERO;
    for (const { coefficient, exponents } of poly.terms) {
      const value = Rational.of(coefficient, den.leadingCoefficient);
      if (exponents.length > 0) coefficients[exponents.length - 1] = value;
      else bound = value.neg();
    }
    return { coefficients, bound };
  };

  const [cost, ...given] = [problem.cost, ...limits.map(({ slack }) => slack)].map(rowOf);
  const hasHoles = [problem.cost, ...problem.constraints].some(
    (tree) => realConditions(tree).length > 0,
  );
  if (!cost || hasHoles || !given.every((row) => row !== undefined)) return undefined;

  const integers = problem.integers.map((name) => names.indexOf(name));
  const rows = limits.flatMap(({ kind }, limit) => {
    const tightened = kind === "above" ? amongIntegers(at(given, limit), integers) : undefined;
    const row = tightened ?? at(given, limit);
    const own = { row, limit, sign: 1 as const, strict: kind === "above" && !tightened };
    return kind === "equal" ? [own, { ...own, row: negated(row), sign: -1 as const }] : [own];
  });
  const programme = { cost: cost.coefficients, rows: rows.map(({ row }) => row), integers };
  return { problem, programme, offset: cost.bound.neg(), origins: rows };
}

/** On whole variables, row·x > bound is row·x ≥ the next value that it can take. */
function amongIntegers({ coefficients, bound }: Row, integers: readonly number[]): Row | undefined {
  if (!coefficients.every((entry, k) => entry.isZero || integers.includes(k))) return undefined;
  const parts = commonDenominator(coefficients);
  return { coefficients, bound: Rational.of(bound.mul(Rational.of(parts)).floor() + 1n, parts) };
}

export function dualsFrom(
  { problem, origins }: LinearProblem,
  ofRows: readonly number[],
): number[] {
  const ofLimits = problem.limits.map(() => 0);
  for (const [row, { limit, sign }] of origins.entries())
    ofLimits[limit] = at(ofLimits, limit) + sign * at(ofRows, row);
  return dualsOf(problem, ofLimits);
}

/** Undefined if the problem has no linear form, or the solver gives up. */
export async function linearOptimum(
  problem: Problem,
  solve: Solver,
): Promise<Theorem<Optimum> | undefined> {
  const linear = linearForm(problem);
  const closed = linear && (await solve(linear.programme));
  if (!linear || closed?.claim.of !== linear.programme) return undefined;
  const { programme, offset, origins } = linear;
  const conclude = (outcome: Outcome) =>
    proved(
      { kind: "optimum", of: problem, ...outcome },
      { over: "real", method: closed.method, from: [closed] },
    );

  // That was the problem with its strict inequalities closed.
  const isEmpty = async () =>
    origins.some(({ strict }) => strict) && !(await strictPoint(linear, [], solve));
  if (closed.claim.kind === "unbounded")
    return conclude({ outcome: (await isEmpty()) ? "infeasible" : "unbounded" });
  const { point: corner, multipliers } = closed.claim;
  if (!corner) return conclude({ outcome: "infeasible" });

  const least = dotProduct(programme.cost, corner);
  const isInside = programme.rows.every(
    ({ coefficients, bound }, k) =>
      !at(origins, k).strict || dotProduct(coefficients, corner).compare(bound) > 0,
  );
  const asGood = negated({ coefficients: programme.cost, bound: least });
  const point = isInside ? corner : await strictPoint(linear, [asGood], solve);
  const cost = Point.rational(least.add(offset));
  const isWhole = programme.integers.length > 0;
  if (point) {
    const duals = isWhole
      ? undefined
      : multipliers &&
        dualsFrom(
          linear,
          multipliers.map((entry) => entry.toNumber()),
        );
    return conclude({
      outcome: "attained",
      cost,
      point: problem.names.map((_, k) => Point.rational(at(point, k))),
      duals,
    });
  }
  if (await isEmpty()) return conclude({ outcome: "infeasible" });
  if (isWhole)
    throw new Unsupported("the best point is on the edge of a strict inequality; use <= or >=");
  return conclude({ outcome: "approached", cost });
}

/** One that meets the strict rows with room to spare, and some more rows, if there is any. */
async function strictPoint(
  { programme, origins }: LinearProblem,
  more: readonly Row[],
  solve: Solver,
): Promise<Vector | undefined> {
  const room = [...programme.cost.map(() => Rational.ZERO), Rational.MINUS_ONE];
  const rows = [...programme.rows, ...more].map(({ coefficients, bound }, k) => ({
    coefficients: [...coefficients, origins[k]?.strict ? Rational.MINUS_ONE : Rational.ZERO],
    bound,
  }));
  const widest = {
    ...programme,
    cost: room,
    rows: [...rows, { coefficients: room, bound: Rational.MINUS_ONE }],
  };
  const claim = (await solve(widest))?.claim;
  if (claim?.of !== widest || claim.kind !== "least")
    throw new Unsupported("whether its strict inequalities can all hold was not settled");
  return claim.point && at(claim.point, -1).sign > 0 ? claim.point : undefined;
}

function negated({ coefficients, bound }: Row): Row {
  return { coefficients: coefficients.map((entry) => entry.neg()), bound: bound.neg() };
}

/** The problem of meeting only the linear limits. */
export function linearPart(problem: Problem): Problem {
  const bare = { ...problem, cost: ZERO, constraints: [] };
  return {
    ...bare,
    limits: problem.limits.filter((limit) => linearForm({ ...bare, limits: [limit] })),
  };
}

/** That no point is feasible, if the signs of the constraints, or the linear ones alone, show it. */
export async function contradictionIn(
  problem: Problem,
  solve: Solver,
): Promise<Theorem<Optimum> | undefined> {
  const claim = { kind: "optimum", of: problem, outcome: "infeasible" } as const;
  const part = await linearOptimum(linearPart(problem), solve);
  if (part?.claim.outcome === "infeasible")
    return proved(claim, { over: "real", method: part.method, from: [part] });
  return new Facts({ given: problem.constraints }).isEmpty
    ? proved(claim, {
        over: "real",
        method: "the signs that the constraints demand contradict each other",
      })
    : undefined;
}
