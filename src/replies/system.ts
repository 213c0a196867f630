// The solutions of a system: in order, with their decimals and their conditions.

import { at, sharedBy, sortedBy, unique } from "../base/lists.ts";
import { and, notAmong, or } from "../expr/logic.ts";
import { freeVariables, isConstant } from "../expr/traverse.ts";
import { type Expr, relationNode, sym } from "../expr/tree.ts";
import type { Ball, Theorem } from "../kernel/index.ts";
import { approximate, ballToDecimal, ComplexBall } from "../kernel/index.ts";
import { conflictIn } from "../numeric/samples/conflict.ts";
import type { Admitted, Question, SystemSolutions } from "../procedures/systems/index.ts";
import { freeUnknowns, integersIn } from "../procedures/systems/index.ts";
import { type Discrete, rowProvided, stateDiscrete } from "./discrete.ts";
import { insist, Stated } from "./stated.ts";

interface Line {
  readonly entries: readonly (Expr | string)[];
  readonly decimals: readonly (string | null)[];
  /** None unless it is a point. */
  readonly balls: readonly ComplexBall[];
}

const DIGITS = 15;

export function state(
  asked: Question,
  theorem: Theorem<SystemSolutions> | { readonly discrete: Discrete },
): Stated {
  if ("discrete" in theorem) return stateDiscrete(asked.equations, theorem.discrete, true);
  const { of: problem, rows, boxes, complete } = theorem.claim;
  insist(keyOf(problem.question) === keyOf(asked), "it is about another system");
  const integers = integersIn(
    rows.flatMap(({ row }) => row),
    problem,
  );
  const conflict = conflictOf(theorem, integers);
  if (conflict) return new Stated([theorem], { status: "conflict", note: conflict });

  const shared = sharedBy(rows.map(({ evident, required }) => [...evident, ...required]));
  const conditions = unique([...theorem.provided, ...shared]);
  const lines = inOrder([...rows.map((row) => exactLine(row, conditions)), ...boxes.map(boxLine)]);
  const decimals = lines.map((line) => line.decimals);
  const free = rows.flatMap(({ row }) => freeUnknowns(row, problem.unknowns));
  const notes = [
    boxes.length > 0 && "decimals stand where no closed form was found",
    !complete &&
      "there may be other solutions; bounds such as 0 < x < 5 among the equations may let all be found",
    theorem.provided.length > 0 &&
      "where the conditions on the parameters fail, the solutions may differ: put those values in and solve again",
  ];
  return new Stated([theorem], {
    variable_order: problem.unknowns,
    solutions: lines.map(({ entries }) => entries),
    approximate: decimals.flat().some(Boolean) ? decimals : undefined,
    free_variables:
      free.length > 0 ? problem.unknowns.filter((name) => free.includes(name)) : undefined,
    integer_parameters: integers.length > 0 ? integers : undefined,
    domain: problem.domain,
    conditions,
    complete,
    note: notes.filter(Boolean).join("; "),
  });
}

function keyOf({ equations, variables = [], domain }: Question): string {
  return JSON.stringify([equations.map(({ key }) => key), variables, domain]);
}

/** The last gate, for an answer with names in it. */
function conflictOf({ claim, provided }: Theorem<SystemSolutions>, integers: readonly string[]) {
  const { equations, requirements, unknowns, domain } = claim.of;
  const isNumeric =
    claim.rows.every(({ row }) => row.every(isConstant)) &&
    freeVariables(...equations, ...requirements).every((name) => unknowns.includes(name));
  if (isNumeric) return undefined;
  const alternatives = claim.rows.map(({ row, required }) =>
    and(...unknowns.map((name, k) => relationNode(sym(name), "=", at(row, k))), ...required),
  );
  return conflictIn({
    constraints: and(...equations, ...requirements),
    answer: or(...alternatives),
    conditions: provided,
    unknowns,
    integers,
    complete: claim.complete,
    values: domain,
  });
}

function exactLine({ row, required }: Admitted, common: readonly Expr[]): Line {
  const values = row.map((entry) => {
    const value = isConstant(entry) ? approximate(entry, DIGITS) : undefined;
    return value?.kind === "digits" ? value : undefined;
  });
  return {
    entries: rowProvided(row, notAmong(required, common)),
    decimals: values.map((value) => value?.text ?? null),
    balls: values.every(Boolean) ? values.flatMap((value) => value?.ball ?? []) : [],
  };
}

/** On a tie between two roundings one more digit shows the 5. `0e-50` is zero to 50 places. */
function boxLine(box: readonly Ball[]): Line {
  const decimals = box.map(
    (ball) =>
      ballToDecimal(ball, DIGITS) ??
      ballToDecimal(ball, DIGITS + 1) ??
      `0e${Math.ceil(ball.top * Math.log10(2)) + 1}`,
  );
  return { entries: decimals, decimals, balls: box.map((ball) => new ComplexBall(ball)) };
}

/** Real points first, then the other points, each by their coordinates; families last. */
function inOrder(lines: readonly Line[]): Line[] {
  return sortedBy(lines, (line) => {
    const parts = line.balls
      .flatMap(({ re, im }) => [re, im])
      .map((part) => (part.hasZero ? 0 : Math.fround(part.toNumber())));
    const rank = line.balls.length === 0 ? 2 : Number(!line.balls.every(({ isReal }) => isReal));
    return [rank, ...parts];
  });
}
