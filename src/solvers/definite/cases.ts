// Where the sign of a quantity in the parameters matters, each sign is followed in turn. The cases
// are then gathered into one answer with conditions, or into a piecewise one.

import { ifSupported, Unsupported } from "../../base/errors.ts";
import { at, partition, uniqueBy } from "../../base/lists.ts";
import { div, neg, sub } from "../../expr/arithmetic.ts";
import { substitute } from "../../expr/canonical.ts";
import { isZero, same } from "../../expr/inspect.ts";
import { and, or, relate } from "../../expr/logic.ts";
import { type Bindings, freeVariables, nodeCount, replaceVariables } from "../../expr/traverse.ts";
import { type Expr, FALSE, piecewiseNode, type RelationOp, TRUE, ZERO } from "../../expr/tree.ts";
import { differentiate } from "../../kernel/derivative.ts";
import { realConditions } from "../../kernel/domain.ts";
import { weakest } from "../../kernel/evidence.ts";
import { Facts } from "../../kernel/signs/facts.ts";
import { solvedForm, tidyConditions } from "../../present/conditions.ts";
import { isIdenticallyZero } from "../../procedures/equality/zero.ts";
import type { Integral } from "../../procedures/integrals/pieces.ts";
import { SignMatters } from "../../procedures/series/parameters.ts";
import { withParameters } from "./confirm.ts";
import type { Aside, Result } from "./result.ts";

interface Choice {
  readonly quantity: Expr;
  readonly op: RelationOp;
}

interface Case {
  readonly choices: readonly Choice[];
  readonly result: Result | undefined;
}

const MOST_CHOICES = 4;

const statementOf = ({ quantity, op }: Choice): Expr => relate(quantity, op, ZERO);

const isSpecial = ({ choices }: Case): boolean => choices.some(({ op }) => op === "=");

const isVacuous = (one: Case): boolean =>
  isSpecial(one) && one.result?.kind === "value" && isZero(one.result.value);

export function byCases(integral: Integral, integrate: (integral: Integral) => Result): Result {
  try {
    return integrate(integral);
  } catch (error) {
    if (!(error instanceof SignMatters)) throw error;
    return gathered(casesOf(integral, [], error.quantity, integrate), integral.assume);
  }
}

function casesOf(
  integral: Integral,
  earlier: readonly Choice[],
  quantity: Expr,
  integrate: (integral: Integral) => Result,
): Case[] {
  return ([">", "<", "="] as const).flatMap((op) => {
    const choices = [...earlier, { quantity, op }];
    const given = [...integral.assume, ...choices.map(statementOf)];
    const pins = pinsOf(choices);
    const assume = given.map((statement) => replaceVariables(statement, pins));
    if (new Facts({ given }).isEmpty || new Facts({ given: assume }).isEmpty) return [];
    if (given.length > 1 && same(solvedForm(and(...given)) ?? TRUE, FALSE)) return [];

    try {
      return { choices, result: integrate({ ...withParameters(integral, pins), assume }) };
    } catch (error) {
      if (!(error instanceof Unsupported)) throw error;
      const next = error instanceof SignMatters && choices.length < MOST_CHOICES && error.quantity;
      const isNew = next && !choices.some((choice) => same(choice.quantity, next));
      return isNew ? casesOf(integral, choices, next, integrate) : { choices, result: undefined };
    }
  });
}

/** Values for the parameters that the equations among the choices fix. */
function pinsOf(choices: readonly Choice[]): Bindings {
  let pins = new Map<string, Expr>();
  for (const choice of choices.filter(({ op }) => op === "=")) {
    const quantity = substitute(choice.quantity, pins);
    const slopeIn = (name: string) => ifSupported(() => differentiate(quantity, name));
    const name = freeVariables(quantity).find((one) => slopeIn(one)?.kind === "number");
    if (!name) continue;

    const value = neg(div(substitute(quantity, name, ZERO), differentiate(quantity, name)));
    const earlier = [...pins].map(([other, old]) => [other, substitute(old, name, value)] as const);
    pins = new Map([...earlier, [name, value]]);
  }
  return pins;
}

function gathered(cases: readonly Case[], assume: readonly Expr[]): Result {
  const results = cases.flatMap(({ result }) => result ?? []);
  const conflict = results.find((result) => result.kind === "doubted" && result.disagreement);
  if (conflict) return conflict;

  const ofKind = (kind: string) => cases.filter(({ result }) => result?.kind === kind);
  const [found, divergent] = [ofKind("value"), ofKind("diverges")];
  const lost = cases.filter((one) => !found.includes(one) && !divergent.includes(one));
  // Where it only fails to diverge by being empty, the divergence is the answer.
  const valued = divergent.length > 0 && found.every(isVacuous) ? [] : found;
  const answered = valued.length > 0 || lost.length > 0 ? valued : divergent;
  // What holds only at special values of the parameters is no answer while the rest is open.
  if (answered.every(isSpecial) && (lost.length > 0 || answered.length === 0)) {
    throw new Unsupported(
      "no closed form was found; narrow the parameters with `assume`, or give them values",
    );
  }

  const region = (chosen: readonly Case[]): Expr => regionOf(chosen, cases, assume);
  const outcomes = answered.flatMap(({ result }) => (result && "evidence" in result ? result : []));
  const checks = outcomes.map(({ evidence }) => evidence);
  const grounds = {
    evidence: weakest(at(checks, 0), ...checks),
    conditions: [region(answered), ...outcomes.flatMap(({ conditions }) => conditions)],
    isComplex: outcomes.some(({ isComplex }) => isComplex),
  };
  if (valued.length === 0) return { kind: "diverges", places: [], ...grounds };

  const aside = (chosen: readonly Case[], verdict: Aside["verdict"]): Aside[] => {
    const needs = chosen.flatMap(
      ({ result }) => (verdict === "diverges" && result?.conditions) || [],
    );
    return chosen.length > 0 ? [{ when: and(region(chosen), ...needs), verdict }] : [];
  };
  const pieces = groupsOf(valued, assume).map(({ value, members }) => ({
    value,
    condition: region(members),
  }));
  return {
    kind: "value",
    value: pieces.length === 1 ? at(pieces, 0).value : piecewiseNode(pieces),
    asides: [...aside(divergent, "diverges"), ...aside(lost, "was not found")],
    ...grounds,
  };
}

/** The cases that one formula serves, the widest first. */
function groupsOf(
  cases: readonly Case[],
  assume: readonly Expr[],
): { value: Expr; members: Case[] }[] {
  const valueIn = ({ result }: Case): Expr => (result?.kind === "value" ? result.value : ZERO);
  const serves = (value: Expr, one: Case): boolean => {
    if (same(value, valueIn(one))) return true;
    const given = [...assume, ...one.choices.map(statementOf), ...(one.result?.conditions ?? [])];
    const [pins, facts] = [pinsOf(one.choices), new Facts({ given })];
    const there = ifSupported(() => substitute(value, pins));
    const isReal = realConditions(value).every((need) =>
      facts.decide(replaceVariables(need, pins)),
    );
    return !!there && isReal && !!isIdenticallyZero(sub(there, valueIn(one)), given);
  };

  const [best] = uniqueBy(cases.map(valueIn), ({ key }) => key)
    .map((value) => ({ value, split: partition(cases, (one) => serves(value, one)) }))
    .sort(
      (a, b) => b.split[0].length - a.split[0].length || nodeCount(a.value) - nodeCount(b.value),
    );
  return best
    ? [{ value: best.value, members: best.split[0] }, ...groupsOf(best.split[1], assume)]
    : [];
}

/** A short statement that holds in the chosen cases and in no others. */
function regionOf(chosen: readonly Case[], cases: readonly Case[], assume: readonly Expr[]): Expr {
  const factsIn = (one: Case, more: readonly Expr[] = []) =>
    new Facts({ given: [...assume, ...one.choices.map(statementOf), ...more] });
  const others = cases.filter((one) => !chosen.includes(one));
  const shutsOut = (statements: readonly Expr[]) =>
    others.every((one) => factsIn(one, statements).isEmpty);
  const tidy = (statements: readonly Expr[]): Expr => and(...tidyConditions(statements, assume));

  const known = chosen.map((one) => factsIn(one));
  const common = uniqueBy(
    cases.flatMap(({ choices }) => choices),
    ({ quantity }) => quantity.key,
  ).flatMap(
    ({ quantity }) =>
      ([">", "<", "=", ">=", "<=", "!="] as const)
        .map((op) => statementOf({ quantity, op }))
        .find((statement) => known.every((facts) => facts.decide(statement))) ?? [],
  );
  if (shutsOut(common)) return tidy(common);
  return tidy([or(...chosen.map(({ choices }) => tidy(choices.map(statementOf))))]);
}
