// Linear and mixed-integer programmes: HiGHS proposes, exact pivoting makes a certificate of that,
// and the kernel checks it. Where that takes too long, HiGHS's answer is only tested.

import { attempt, timeSlice } from "../../base/deadline.ts";
import { Unsupported } from "../../base/errors.ts";
import { tested } from "../../base/evidence.ts";
import { at } from "../../base/lists.ts";
import { once } from "../../base/once.ts";
import { Rational } from "../../expr/rational.ts";
import type { Theorem } from "../../kernel/index.ts";
import {
  checkOptimum,
  checkUnbounded,
  isFeasible,
  type Programme,
  type Vector,
} from "../../kernel/index.ts";
import { dot } from "../../numeric/vectors.ts";
import type { Optimum, Problem } from "../../procedures/optimum/index.ts";
import {
  dualsFrom,
  type LinearProblem,
  linearForm,
  linearOptimum,
  type Solver,
} from "../../procedures/optimum/index.ts";
import { check, checkWithin, type Report } from "../report.ts";
import { branchAndBound } from "./branching.ts";
import { type Proposal, proposeOptimum } from "./highs.ts";
import { solveExactly } from "./pivoting.ts";
import { optimumReport } from "./reports.ts";

const EXACT_MILLISECONDS = 5_000;
const TOLERANCE = 1e-7;

/** Undefined unless the problem is linear, at least once its kinks are replaced. */
export async function solveLinear(
  problem: Problem,
): Promise<Theorem<Optimum> | Report | undefined> {
  const linear = linearForm(problem);
  const theorem = await linearOptimum(problem, certified);
  if (theorem || !linear) return theorem;
  const proposal = await proposalFor(linear.programme);
  if (!proposal)
    throw new Unsupported("HiGHS found no optimum, and it could not be proved that there is none");
  return testedReport(linear, proposal);
}

const proposalFor = once(proposeOptimum);

export const certified: Solver = async (programme) => {
  const proposal = await proposalFor(programme);
  return attempt(timeSlice(EXACT_MILLISECONDS, 1 / 2), () => {
    const relaxed = solveExactly(programme, proposal?.tight);
    if (relaxed.kind === "ray") {
      const anyPoint = { ...programme, cost: programme.cost.map(() => Rational.ZERO) };
      const { point, tree } = branchAndBound(anyPoint, undefined);
      return point
        ? checkUnbounded(programme, point, relaxed.ray)
        : checkOptimum(programme, undefined, tree);
    }
    const { point, tree } =
      programme.integers.length > 0
        ? branchAndBound(programme, proposal && rounded(programme, proposal))
        : { point: relaxed.kind === "optimal" ? relaxed.point : undefined, tree: relaxed };
    return checkOptimum(programme, point, tree);
  });
};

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

  const findings = optimumReport(problem, {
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
    note: "It is the global optimum to HiGHS's tolerances; an exact proof of that would have taken too long.",
  });
  return {
    ...findings,
    evidence: tested("HiGHS in floating point, put back into the constraints"),
  };
}
