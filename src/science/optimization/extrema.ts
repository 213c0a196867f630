// Every critical point of a function, and its kind.
import { Matrix } from "ml-matrix";
import { InputError, ifSupported, Unsupported } from "../../base/errors.ts";
import { at } from "../../base/lists.ts";
import { add, mul, scale, sub } from "../../expr/arithmetic.ts";
import { canonical, substitute } from "../../expr/canonical.ts";
import { isStatement } from "../../expr/inspect.ts";
import { member, relate } from "../../expr/logic.ts";
import { freeVariables, freshName, isConstant } from "../../expr/traverse.ts";
import { type Expr, sym, ZERO } from "../../expr/tree.ts";
import { differentiate } from "../../kernel/derivative.ts";
import { realConditions } from "../../kernel/domain.ts";
import { type Evidence, tested, weakest } from "../../kernel/evidence.ts";
import { maxNorm } from "../../numeric/vectors.ts";
import { simplify } from "../../present/simplify.ts";
import { isIdenticallyZero } from "../../procedures/equality/zero.ts";
import { classifyCriticalPoint, isSmoothInside } from "../../procedures/optimum/hessian.ts";
import { FunctionOfOneVariable, type Kind } from "../../procedures/optimum/line.ts";
import { Point } from "../../procedures/solutions/point.ts";
import { solutionSet } from "../../procedures/solutions/solution-set.ts";
import { readProblem as readSystem } from "../../solvers/systems/problem.ts";
import { solveSystem } from "../../solvers/systems/solve-system.ts";
import type { Report } from "../report.ts";
import { leastCurvature } from "./optimality.ts";
import { figureOf } from "./optimize.ts";
import { type Figure, toNumber } from "./reports.ts";
import { smoothOf } from "./smooth.ts";

interface CriticalPoint {
  readonly at: ReadonlyMap<string, Figure>;
  readonly kind: Kind | "undetermined";
  readonly value: Figure;
}

interface Found {
  readonly points: readonly CriticalPoint[];
  readonly complete: boolean;
  readonly evidence: Evidence;
  readonly integer_parameters?: readonly string[];
}

export function extrema(objective: Expr, constraints: readonly Expr[]): Report {
  const names = freeVariables(objective, ...constraints);
  if (isStatement(objective) || names.length === 0)
    throw new InputError("the objective must be an expression with a variable in it");
  if (constraints.some((constraint) => constraint.kind === "relation" && constraint.op === "=")) {
    throw new Unsupported(
      "extrema takes only bounds as constraints; under an equation, use minimize and maximize",
    );
  }

  const { points, ...found } =
    names.length === 1
      ? onALine(objective, at(names, 0), constraints)
      : inSpace(objective, names, constraints);
  const counts = [...new Set(points.map(({ kind }) => kind))].map(
    (kind) => `${kind}: ${points.filter((point) => point.kind === kind).length}`,
  );
  return {
    critical_points: points,
    summary: counts.join(", ") || "no critical point",
    checks: [],
    note:
      constraints.length > 0 || realConditions(objective).some(isClosedBound)
        ? "The edges of the domain and of the constraints are not listed; minimize and maximize include them."
        : undefined,
    ...found,
  };
}

function isClosedBound(condition: Expr): boolean {
  return condition.kind === "relation" && (condition.op === "<=" || condition.op === ">=");
}

function onALine(objective: Expr, name: string, constraints: readonly Expr[]): Found {
  const period =
    constraints.length === 0 ? ifSupported(() => periodOf(objective, name)) : undefined;
  const x = sym(name);
  const window = period
    ? [relate(scale(-1, period), "<", x), relate(x, "<", scale(2, period))]
    : constraints;
  const line = new FunctionOfOneVariable(objective, name, window);
  const all = line.criticalPoints();
  if (!period) {
    const points = all.map(({ at, kind, value }) => ({
      at: new Map([[name, figureOf(at)]]),
      kind,
      value: figureOf(value),
    }));
    return { points, complete: true, evidence: line.evidence };
  }

  const count = freshName("n", objective);
  const points = all
    .filter(({ at }) => at.compare(Point.exact(ZERO)) >= 0 && at.compare(Point.exact(period)) < 0)
    .map(({ at, kind }) => {
      if (!at.value)
        throw new Unsupported(
          "its critical points repeat without end: bound the variable in constraints",
        );
      const family = add(at.value, mul(period, sym(count)));
      const assume = [member(sym(count), "ZZ")];
      return {
        at: new Map([[name, family]]),
        kind,
        value: simplify(substitute(objective, name, family), { assume }).result,
      };
    });
  return { points, complete: true, evidence: line.evidence, integer_parameters: [count] };
}

/** A period of the derivative and of the domain, if the critical points repeat. */
function periodOf(objective: Expr, name: string): Expr | undefined {
  const slope = differentiate(objective, name);
  const step = solutionSet(relate(slope, "=", ZERO), name).parts.find(({ repeat }) => repeat)
    ?.repeat?.step;
  const needs = realConditions(objective).flatMap((condition) => condition.args);
  const repeatsAfter = (period: Expr): boolean =>
    [slope, ...needs].every((part) =>
      isIdenticallyZero(sub(substitute(part, name, add(sym(name), period)), canonical(part))),
    );
  return step && [1, 2, 3, 4, 6, 8, 12].map((times) => scale(times, step)).find(repeatsAfter);
}

function inSpace(objective: Expr, names: readonly string[], constraints: readonly Expr[]): Found {
  const gradient = names.map((name) => relate(differentiate(objective, name), "=", ZERO));
  const answer = solveSystem(
    readSystem([...gradient, ...constraints, ...realConditions(objective)], names, "real"),
  );
  if (answer.rows.flat().some((entry) => typeof entry !== "string" && !isConstant(entry))) {
    throw new Unsupported(
      "there are infinitely many critical points; am_solve_system on the gradient describes them",
    );
  }

  const classified = answer.rows.map((row) => classify(objective, names, row));
  return {
    points: classified.map(({ point }) => point),
    complete: answer.complete && isSmoothInside(objective, names, constraints),
    evidence: weakest(answer.evidence, ...classified.flatMap(({ evidence }) => evidence ?? [])),
  };
}

function classify(objective: Expr, names: readonly string[], row: readonly (Expr | string)[]) {
  if (row.every((entry) => typeof entry !== "string")) {
    const place = new Map(names.map((name, k) => [name, at(row, k)]));
    const { kind = "undetermined" as const, evidence } =
      classifyCriticalPoint(objective, place) ?? {};
    return {
      point: { at: place, kind, value: simplify(substitute(objective, place)).result },
      evidence,
    };
  }

  const x = row.map((entry) => (typeof entry === "string" ? Number(entry) : toNumber(entry)));
  const smooth = smoothOf(objective, names);
  const hessian = new Matrix(smooth.hessian(x));
  const noise = 1e-8 * maxNorm(hessian.to1DArray());
  const [least, greatest] = [leastCurvature(hessian), -leastCurvature(Matrix.mul(hessian, -1))];
  const kinds = {
    minimum: least > noise,
    maximum: greatest < -noise,
    saddle: least < -noise && greatest > noise,
  };
  const kind =
    (["minimum", "maximum", "saddle"] as const).find((name) => kinds[name]) ??
    ("undetermined" as const);
  const place = new Map(names.map((name, k) => [name, at(x, k)]));
  return {
    point: { at: place, kind, value: smooth.value(x) },
    evidence: tested("the Hessian's eigenvalues in floating point"),
  };
}
