import { and, conjunctsOf, member, notAmong, or } from "../expr/logic.ts";
import { dependsOn, freeVariables, replaceVariables } from "../expr/traverse.ts";
import { type Expr, FALSE, relationNode, sym } from "../expr/tree.ts";
import type { Theorem, Values } from "../kernel/index.ts";
import { conflictIn } from "../numeric/samples/conflict.ts";
import type { InAtoms } from "../procedures/functions/index.ts";
import { symbolToSolveFor } from "../procedures/functions/index.ts";
import type { RealSolutions, Restated } from "../procedures/solutions/index.ts";
import {
  alongside,
  type Counters,
  countersBeside,
  countersIn,
  decimalOf,
  decimalOfConstant,
  type Found,
  isEmpty,
  onlyPoint,
  placeIn,
  problemOf,
  type Roots,
  statementOf,
  staysTrueOverComplex,
  turnsIn,
  withValuesPutIn,
} from "../procedures/solutions/index.ts";
import { shownConditions } from "./conditions.ts";
import { type Discrete, stateDiscrete } from "./discrete.ts";
import { insist, insistAbout, Stated } from "./stated.ts";
import { throughAtoms } from "./unknowns.ts";

interface Asked {
  readonly constraints: readonly Expr[];
  readonly variable?: string | undefined;
  readonly domain?: Values | undefined;
}

export interface Proof {
  readonly atoms?: Theorem<InAtoms> | undefined;
  readonly restated?: Theorem<Restated> | undefined;
  readonly found: Found;
}

interface Written {
  readonly result: Expr;
  /** Present when the solutions are points or families of points. */
  readonly solutions?: readonly Expr[] | undefined;
  readonly decimals?: readonly (string | undefined)[] | undefined;
  readonly integers?: readonly string[];
  readonly bounds?: readonly Expr[];
  readonly notes?: readonly (string | false | undefined)[];
}

const NOTES = {
  assumed:
    "Where the conditions fail, the solutions may differ: substitute those values and solve again.",
  own: "Some solutions hold only under a condition of their own, which `result` shows.",
  digits: "A root shown in decimals has no closed form that was found; every digit of it is right.",
  real: "Only the real solutions were found.",
};

export function state(asked: Asked, proof: Proof | { readonly discrete: Discrete }): Stated {
  if ("discrete" in proof) return stateDiscrete(asked.constraints, proof.discrete, false);
  if (!proof.atoms) return ofNumbers(asked, proof);
  return throughAtoms({ trees: asked.constraints }, proof.atoms, (claim) =>
    ofNumbers(
      { ...asked, constraints: claim.as, variable: symbolToSolveFor(claim, asked.variable) },
      proof,
    ),
  );
}

function ofNumbers(asked: Asked, { restated, found }: Proof): Stated {
  const problem = problemOf(asked.constraints, asked.variable, asked.domain);
  const { variable, values } = problem;
  if (restated) {
    insistAbout(restated.claim.statement, problem.statement);
    insist(
      restated.claim.values === values && restated.claim.variable === variable,
      "it is of another problem",
    );
  }
  const statement = restated ? withValuesPutIn(restated.claim.as, variable) : problem.statement;

  // The solutions of the constraints and more besides are some of the solutions.
  const { claim } = found;
  const subject =
    claim.kind === "roots"
      ? claim.statement
      : claim.kind === "real solutions"
        ? claim.of
        : claim.left;
  insist(notAmong(conjunctsOf(statement), [subject]).length === 0, "it leaves out a constraint");
  insist(
    claim.kind === "same solutions" || claim.variable === variable,
    "it is for another unknown",
  );
  const isRealOnly = (claim.kind === "real solutions" ? "real" : claim.values) !== values;
  insist(
    !isRealOnly || (values === "complex" && staysTrueOverComplex(statement)),
    "it is over other numbers",
  );

  const searched = restated?.claim.searched ?? [];
  // A name that was given a value has left the statement, but is no name for a counter.
  const counters = countersBeside(subject, sym(variable), ...asked.constraints);
  const turns = new Map(claim.kind === "roots" ? [[turnsIn(claim), sym(counters.whole)]] : []);
  const renamed = (tree: Expr): Expr => replaceVariables(tree, turns);
  const provided = notAmong(found.provided, [statement]).map(renamed);
  const complete =
    !isRealOnly &&
    (claim.kind !== "roots" || claim.complete) &&
    [...searched, ...notAmong(conjunctsOf(subject), [statement])].length === 0 &&
    !provided.some((condition) => dependsOn(condition, variable));
  insist(complete || !isEmpty(found), "it lists no solution, yet there may be some");

  const written: Written =
    claim.kind === "same solutions"
      ? {
          result: claim.right,
          ...(isEmpty(found) && { result: FALSE, solutions: [], decimals: [] }),
        }
      : claim.kind === "roots"
        ? ofRoots(claim, renamed)
        : ofParts(claim, counters);
  const { solutions, decimals, integers = [], bounds = [], notes = [] } = written;
  const real = isRealOnly ? freeVariables(statement).map((name) => member(sym(name), "RR")) : [];
  const isOfUnknown = (condition: Expr) => dependsOn(condition, variable);
  const result = solutions ? written.result : and(written.result, ...real.filter(isOfUnknown));
  const conditions = [
    ...shownConditions([...(restated?.provided ?? []), ...searched], [], values),
    ...provided,
    ...real.filter((condition) => !isOfUnknown(condition)),
    ...bounds,
  ];

  const theorems = restated ? [found, restated] : [found];
  const isConditional =
    conditions.length + integers.length > 0 || freeVariables(statement).length > 1;
  const conflict =
    isConditional &&
    found.level === "proved" &&
    conflictIn({
      constraints: problem.statement,
      answer: result,
      conditions: [...conditions, ...conjunctsOf(statement).filter((part) => !isOfUnknown(part))],
      unknowns: [variable],
      integers,
      complete,
      values,
    });
  if (conflict) return new Stated(theorems, { status: "conflict", note: conflict });

  return new Stated(theorems, {
    result,
    domain: asked.domain ?? values,
    solutions,
    approximate: decimals?.every((text) => text !== undefined) ? decimals : undefined,
    conditions,
    complete,
    integer_parameters: integers.length > 0 ? integers : undefined,
    note: [...notes, found.level !== "proved" && NOTES.digits, isRealOnly && NOTES.real]
      .filter(Boolean)
      .join(" "),
  });
}

function ofParts({ variable, parts }: RealSolutions, counters: Counters): Written {
  const { names, bounds } = countersIn(parts, counters);
  const points = parts.flatMap((part) => {
    const point = onlyPoint(part);
    return point ? { point, value: placeIn(part, point, counters) } : [];
  });
  const arePoints = points.length === parts.length;
  return {
    result: statementOf(parts, variable, counters),
    solutions: arePoints ? points.map(({ value }) => value) : undefined,
    decimals:
      arePoints && names.length === 0 ? points.map(({ point }) => decimalOf(point)) : undefined,
    integers: names,
    bounds,
  };
}

function ofRoots(claim: Roots, renamed: (tree: Expr) => Expr): Written {
  const { variable, isGeneric } = claim;
  const roots = claim.roots.map(({ value, conditions }) => ({
    value: renamed(value),
    conditions: conditions.map(renamed),
  }));
  const result = or(
    ...roots.map(({ value, conditions }) =>
      alongside(relationNode(sym(variable), "=", value), ...conditions),
    ),
  );
  const hasOwn = roots.some(({ conditions }) => conditions.length > 0);
  return {
    result,
    solutions: roots.map(({ value }) => value),
    decimals: hasOwn ? undefined : roots.map(({ value }) => decimalOfConstant(value)),
    integers: freeVariables(renamed(sym(turnsIn(claim)))).filter((name) => dependsOn(result, name)),
    notes: [isGeneric && NOTES.assumed, hasOwn && NOTES.own],
  };
}
