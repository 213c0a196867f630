// Linear and mixed-integer programmes: HiGHS proposes, exact pivoting makes a certificate of that,
// and the kernel checks it. Where that takes too long, HiGHS's answer is only tested.
import { attempt, timeSlice } from "../../base/deadline.ts";
import { Unsupported } from "../../base/errors.ts";
import { at } from "../../base/lists.ts";
import { lcmInt } from "../../expr/integers.ts";
import { Rational } from "../../expr/rational.ts";
import { type Expr, num, sym } from "../../expr/tree.ts";
import {
  checkOptimum,
  checkUnbounded,
  dotProduct,
  isFeasible,
  type Programme,
  type Row,
  type Vector,
} from "../../kernel/certificates/linear-programme.ts";
import { realConditions } from "../../kernel/domain.ts";
import { tested } from "../../kernel/evidence.ts";
import { Ring } from "../../kernel/poly/ring.ts";
import { dot } from "../../numeric/vectors.ts";
import { check, checkWithin, type Report } from "../report.ts";
import { branchAndBound } from "./branching.ts";
import { type Proposal, proposeOptimum } from "./highs.ts";
import { solveExactly } from "./pivoting.ts";
import { dualsOf, type Problem } from "./problem.ts";
import { infeasibleReport, optimumReport, unboundedReport } from "./reports.ts";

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

const EXACT_MILLISECONDS = 5_000;
const TOLERANCE = 1e-7;

/** Undefined unless everything is linear with rational coefficients. */
export function asLinear(problem: Problem): LinearProblem | undefined {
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
    const negated = {
      coefficients: row.coefficients.map((entry) => entry.neg()),
      bound: row.bound.neg(),
    };
    return kind === "equal" ? [own, { ...own, row: negated, sign: -1 as const }] : [own];
  });
  const programme = { cost: cost.coefficients, rows: rows.map(({ row }) => row), integers };
  return { problem, programme, offset: cost.bound.neg(), origins: rows };
}

/** On whole variables, row·x > bound is row·x ≥ the next value that it can take. */
function amongIntegers({ coefficients, bound }: Row, integers: readonly number[]): Row | undefined {
  if (!coefficients.every((entry, k) => entry.isZero || integers.includes(k))) return undefined;
  const parts = coefficients.reduce((all, { den }) => lcmInt(all, den), 1n);
  return { coefficients, bound: Rational.of(bound.mul(Rational.of(parts)).floor() + 1n, parts) };
}

export async function solveLinear(linear: LinearProblem): Promise<Report> {
  const proposal = await proposeOptimum(linear.programme);
  const report = attempt(timeSlice(EXACT_MILLISECONDS, 1 / 2), () => certified(linear, proposal));
  if (report) return report;
  if (!proposal)
    throw new Unsupported("HiGHS found no optimum, and it could not be proved that there is none");
  return testedReport(linear, proposal);
}

function certified(linear: LinearProblem, proposal: Proposal | undefined): Report | undefined {
  const { programme, problem, origins } = linear;
  const relaxed = solveExactly(programme, proposal?.tight);
  if (relaxed.kind === "ray") {
    const { point, tree } = branchAndBound(
      { ...programme, cost: programme.cost.map(() => Rational.ZERO) },
      undefined,
      [],
    );
    const evidence = point
      ? checkUnbounded(programme, point, relaxed.ray)
      : checkOptimum(programme, undefined, tree);
    if (point && origins.some(({ strict }) => strict) && !isStrictlyFeasible(linear, point))
      return undefined;
    return evidence && (point ? unboundedReport(problem, evidence) : infeasibleReport(evidence));
  }

  const isWhole = programme.integers.length > 0;
  const { point, tree } = isWhole
    ? branchAndBound(programme, proposal && rounded(programme, proposal), [])
    : { point: relaxed.kind === "optimal" ? relaxed.point : undefined, tree: relaxed };
  const evidence = checkOptimum(programme, point, tree);
  if (!evidence || !point) return evidence && infeasibleReport(evidence);

  return optimumReport(problem, {
    cost: num(dotProduct(programme.cost, point).add(linear.offset)),
    point: point.map((entry) => num(entry)),
    global: true,
    duals: isWhole
      ? undefined
      : dualsFrom(
          linear,
          relaxed.multipliers.map((entry) => entry.toNumber()),
        ),
    checks: [
      check(
        "constraints",
        isStrictlyFeasible(linear, point),
        "put into each, exactly; a strict inequality must not be tight",
      ),
    ],
    evidence,
  });
}

function isStrictlyFeasible({ programme, origins }: LinearProblem, point: Vector): boolean {
  return programme.rows.every(
    ({ coefficients, bound }, k) =>
      !at(origins, k).strict || dotProduct(coefficients, point).compare(bound) > 0,
  );
}

function dualsFrom({ problem, origins }: LinearProblem, ofRows: readonly number[]): number[] {
  const ofLimits = problem.limits.map(() => 0);
  for (const [row, { limit, sign }] of origins.entries())
    ofLimits[limit] = at(ofLimits, limit) + sign * at(ofRows, row);
  return dualsOf(problem, ofLimits);
}

/** The proposal as exact decimals, if it is then feasible. */
function rounded(programme: Programme, { point }: Proposal): Vector | undefined {
  const exact = point.map((value) => Rational.fromDecimal(value.toFixed(6)) ?? Rational.ZERO);
  return isFeasible(programme, exact) ? exact : undefined;
}

export function testedReport(
  linear: LinearProblem,
  { point: found, optimal, multipliers }: Proposal,
): Report {
  const { programme, problem, origins } = linear;
  const point = found.map((value, k) =>
    programme.integers.includes(k) ? Math.round(value) : value,
  );
  const doubles = (vector: Vector): number[] => vector.map((entry) => entry.toNumber());
  const cost = dot(doubles(programme.cost), point);
  const shortfalls = programme.rows.map(({ coefficients, bound }, k) => {
    const margin = at(origins, k).strict ? 2 * TOLERANCE : 0;
    return (
      margin +
      (bound.toNumber() - dot(doubles(coefficients), point)) / (1 + Math.abs(bound.toNumber()))
    );
  });
  const isWhole = programme.integers.length > 0;
  const gap =
    (cost - dot(multipliers, doubles(programme.rows.map(({ bound }) => bound)))) /
    (1 + Math.abs(cost));

  return optimumReport(problem, {
    cost: cost + linear.offset.toNumber(),
    point,
    digits: 7,
    global: false,
    duals: isWhole ? undefined : dualsFrom(linear, multipliers),
    checks: [
      checkWithin(
        "constraints",
        "largest relative violation",
        Math.max(0, ...shortfalls),
        TOLERANCE,
      ),
      isWhole
        ? check("optimality", optimal, "HiGHS closed its search")
        : checkWithin("optimality", "relative duality gap", gap, TOLERANCE),
    ],
    evidence: tested("HiGHS in floating point, put back into the constraints"),
    note: "It is the global optimum to HiGHS's tolerances; an exact proof of that would have taken too long.",
  });
}
