// Every critical point of a function, and its kind.

import { ifSupported, Unsupported } from "../../base/errors.ts";
import { at, zipMap } from "../../base/lists.ts";
import { add, mul, scale, sub } from "../../expr/arithmetic.ts";
import { canonical, substitute } from "../../expr/canonical.ts";
import { relate } from "../../expr/logic.ts";
import { freshName, isConstant } from "../../expr/traverse.ts";
import { type Expr, relationNode, sym, ZERO } from "../../expr/tree.ts";
import type { Ball, Theorem } from "../../kernel/index.ts";
import { differentiate, encloseReal, Misfit, realConditions } from "../../kernel/index.ts";
import { trust } from "../../kernel/trust.ts";
import { decideIdenticallyZero } from "../equality/index.ts";
import { Point, realSolutions } from "../solutions/index.ts";
import type { Question as System, SystemSolutions } from "../systems/index.ts";
import { isSmoothInside, kindAt, kindIn } from "./hessian.ts";
import { FunctionOfOneVariable, type Kind, METHOD } from "./line.ts";
import type { readObjective } from "./problem.ts";

const { proved, bounded } = trust("optimum");

type Objective = ReturnType<typeof readObjective>;

/** An exact value, or the double nearest to one with no closed form. */
export type Figure = Expr | number;

export interface CriticalPoints {
  readonly kind: "critical points";
  readonly of: Objective;
  readonly points: readonly {
    readonly at: readonly Figure[];
    readonly kind: Kind | "undetermined";
    readonly value: Figure;
  }[];
  readonly complete: boolean;
  /** If there is one, each point stands for a family, in which this takes every whole value. */
  readonly counter?: string;
}

export function figureOf(point: Point): Figure {
  return point.value ?? point.ball(80).toNumber();
}

export function criticalPoints(
  of: Objective,
  solve: (system: System) => Theorem<SystemSolutions>,
): Theorem<CriticalPoints> {
  if (
    of.constraints.some((constraint) => constraint.kind === "relation" && constraint.op === "=")
  ) {
    throw new Unsupported(
      "extrema takes only bounds as constraints; under an equation, use minimize and maximize",
    );
  }
  return of.names.length === 1 ? onALine(of) : inSpace(of, solve);
}

function onALine(of: Objective): Theorem<CriticalPoints> {
  const { objective, constraints, names } = of;
  const name = at(names, 0);
  const { period, rise } =
    (constraints.length === 0 && ifSupported(() => repetitionOf(objective, name))) || {};
  const x = sym(name);
  const window = period
    ? [relate(scale(-1, period), "<", x), relate(x, "<", scale(2, period))]
    : constraints;
  const line = new FunctionOfOneVariable(objective, name, window);
  const all = line.criticalPoints();
  const conclude = (found: Pick<CriticalPoints, "points" | "counter">) =>
    (line.isExact ? proved : bounded)(
      { kind: "critical points", of, complete: true, ...found },
      { over: "real", method: METHOD },
    );
  if (!period || !rise) {
    return conclude({
      points: all.map(({ at, kind, value }) => ({
        at: [figureOf(at)],
        kind,
        value: figureOf(value),
      })),
    });
  }

  const counter = freshName("n", objective);
  const family = ({ value }: Point, step: Expr): Expr => {
    if (value) return add(value, mul(step, sym(counter)));
    throw new Unsupported(
      "its critical points repeat without end: bound the variable in constraints",
    );
  };
  const points = all
    .filter(({ at }) => at.compare(Point.exact(ZERO)) >= 0 && at.compare(Point.exact(period)) < 0)
    .map(({ at, kind, value }) => ({ at: [family(at, period)], kind, value: family(value, rise) }));
  return conclude({ points, counter });
}

/** If the critical points repeat: a period of the domain, over which the function always rises alike. */
function repetitionOf(objective: Expr, name: string): { period: Expr; rise: Expr } | undefined {
  const needs = realConditions(objective);
  const flat = realSolutions(relate(differentiate(objective, name), "=", ZERO), name);
  const part = flat.claim.parts.find(({ repeat }) => repeat);
  const [step, place] = [part?.repeat?.step, part?.from?.at.value];
  if (!step || !place) return undefined;

  for (const period of [1, 2, 3, 4, 6, 8, 12].map((times) => scale(times, step))) {
    const change = (tree: Expr) =>
      sub(substitute(tree, name, add(sym(name), period)), canonical(tree));
    const rise = substitute(change(objective), name, place);
    const gaps = [sub(change(objective), rise), ...needs.flatMap(({ args }) => args).map(change)];
    if (gaps.every((gap) => decideIdenticallyZero(gap))) return { period, rise };
  }
  return undefined;
}

function inSpace(
  of: Objective,
  solve: (system: System) => Theorem<SystemSolutions>,
): Theorem<CriticalPoints> {
  const { objective, constraints, names } = of;
  const gradient = names.map((name) => relationNode(differentiate(objective, name), "=", ZERO));
  const system = {
    equations: [...gradient, ...constraints, ...realConditions(objective)],
    variables: names,
    domain: "real",
  } as const;
  const solutions = solve(system);
  const { rows, boxes, complete } = solutions.claim;
  if (solutions.claim.of.question !== system)
    throw new Misfit("the solutions are another system's");
  if (rows.some(({ row, required }) => required.length > 0 || !row.every(isConstant))) {
    throw new Unsupported(
      "there are infinitely many critical points; am_solve_system on the gradient describes them",
    );
  }

  const named = <T>(values: readonly T[]) => zipMap(names, values);
  const nearest = (ball: Ball): number => (ball.hasZero ? 0 : ball.toNumber());
  const points = [
    ...rows.map(({ row }) => ({
      at: row,
      kind: kindAt(objective, named(row)) ?? ("undetermined" as const),
      value: substitute(objective, named(row)),
    })),
    ...boxes.map((box) => ({
      at: box.map(nearest),
      kind: kindIn(objective, named(box)) ?? ("undetermined" as const),
      value: nearest(encloseReal(objective, named(box), 128).ball),
    })),
  ];
  const isAll = complete && isSmoothInside(objective, names, constraints);
  if (!isAll && points.length === 0)
    throw new Unsupported("no critical point was found, but there may be one, as at a kink");
  return proved(
    { kind: "critical points", of, points, complete: isAll },
    {
      over: "real",
      method: `${solutions.method}; the kinds from the signs of higher derivatives`,
      from: [solutions],
    },
  );
}
