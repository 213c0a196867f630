// Where the sign of a quantity in the parameters matters, each sign is followed in turn. The cases
// are then gathered into one answer with conditions, or into a piecewise one.

import { ifSupported, Unsupported } from "../../base/errors.ts";
import { at, partition, unique, uniqueBy } from "../../base/lists.ts";
import { sub } from "../../expr/arithmetic.ts";
import { substitute } from "../../expr/canonical.ts";
import { isZero, same } from "../../expr/inspect.ts";
import { lineIn, zeroOfLine } from "../../expr/linear.ts";
import { and, notAmong, or, relate } from "../../expr/logic.ts";
import { type Bindings, freeVariables, nodeCount, replaceVariables } from "../../expr/traverse.ts";
import { type Expr, piecewiseNode, type RelationOp, ZERO } from "../../expr/tree.ts";
import { expand, Facts, realConditions } from "../../kernel/index.ts";
import { trust } from "../../kernel/trust.ts";
import { decideIdenticallyZero } from "../equality/index.ts";
import { SignMatters } from "../series/index.ts";
import { checkedConditions, isImpossible, type Tidier } from "../solutions/index.ts";
import type { Finding, Integrator } from "./claims.ts";
import type { Integral } from "./integral.ts";
import { foundBy, groundsFor, leastSure, nodeOf, withParameters } from "./integral.ts";

interface Choice {
  readonly quantity: Expr;
  readonly op: RelationOp;
}

interface Case {
  readonly choices: readonly Choice[];
  readonly found?: Finding;
  /** What the finding needs beyond the choices. */
  readonly needs: readonly Expr[];
}

const { proved } = trust("integrals");

const MOST_CHOICES = 4;

const statementOf = ({ quantity, op }: Choice): Expr => relate(quantity, op, ZERO);

const isSpecial = ({ choices }: Case): boolean => choices.some(({ op }) => op === "=");

const valueIn = ({ found }: Case): Expr => (found?.kind === "value" ? found.claim.value : ZERO);

const isVacuous = (one: Case): boolean => isSpecial(one) && isZero(valueIn(one));

/** Begins with the three signs of a quantity. */
export function byCases(
  integral: Integral,
  quantity: Expr,
  integrate: Integrator,
  tidy: Tidier,
): Finding {
  return gathered(casesOf(integral, [], quantity, integrate), integral, tidy);
}

function casesOf(
  integral: Integral,
  earlier: readonly Choice[],
  quantity: Expr,
  integrate: Integrator,
): Case[] {
  return ([">", "<", "="] as const).flatMap((op) => {
    const choices = [...earlier, { quantity, op }];
    const given = [...integral.assume, ...choices.map(statementOf)];
    const pins = pinsOf(choices);
    const assume = given.map((statement) => replaceVariables(statement, pins));
    if (isImpossible(given, "real") || new Facts({ given: assume }).isEmpty) return [];

    try {
      const found = foundBy(integrate, { ...withParameters(integral, pins), assume });
      return { choices, found, needs: notAmong(found.provided, assume) };
    } catch (error) {
      if (!(error instanceof Unsupported)) throw error;
      const next = error instanceof SignMatters && choices.length < MOST_CHOICES && error.quantity;
      const isNew = next && !choices.some((choice) => same(choice.quantity, next));
      return isNew ? casesOf(integral, choices, next, integrate) : { choices, needs: [] };
    }
  });
}

/** Values for the parameters that the equations among the choices fix. */
function pinsOf(choices: readonly Choice[]): Bindings {
  let pins = new Map<string, Expr>();
  for (const choice of choices.filter(({ op }) => op === "=")) {
    const quantity = expand(substitute(choice.quantity, pins));
    const name = freeVariables(quantity).find(
      (one) => lineIn(quantity, one)?.slope.kind === "number",
    );
    const value = name && zeroOfLine(quantity, name);
    if (!name || !value) continue;
    const earlier = [...pins].map(([other, old]) => [other, substitute(old, name, value)] as const);
    pins = new Map([...earlier, [name, value]]);
  }
  return pins;
}

function gathered(cases: readonly Case[], integral: Integral, tidy: Tidier): Finding {
  const { assume } = integral;
  const ofKind = (kind: string) => cases.filter(({ found }) => found?.kind === kind);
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

  const region = (chosen: readonly Case[]): Expr => regionOf(chosen, cases, assume, tidy);
  const needsIn = (chosen: readonly Case[]) => [
    region(chosen),
    ...chosen.flatMap(({ needs }) => needs),
  ];
  // A quantity that is not real has none of the three signs.
  const real = answered.flatMap(({ choices }) =>
    choices.flatMap(({ quantity }, k) => {
      const known = new Facts({ given: [...assume, ...choices.slice(0, k).map(statementOf)] });
      return realConditions(quantity).filter((need) => !known.decide(need));
    }),
  );
  const findings = answered.flatMap(({ found }) => found ?? []);
  const grounds = groundsFor(
    integral,
    leastSure(findings).method,
    [...real, ...needsIn(answered)],
    findings,
  );
  const common = { of: nodeOf(integral), isComplex: findings.some(({ claim }) => claim.isComplex) };
  if (valued.length === 0) return proved({ kind: "diverges", places: [], ...common }, grounds);

  const pieces = groupsOf(valued, assume).map(({ value, members }) => ({
    value,
    condition: region(members),
  }));
  return proved(
    {
      kind: "value",
      value: pieces.length === 1 ? at(pieces, 0).value : piecewiseNode(pieces),
      divergesIf: divergent.length > 0 ? and(...needsIn(divergent)) : undefined,
      openIf: lost.length > 0 ? region(lost) : undefined,
      ...common,
    },
    grounds,
  );
}

/** The cases that one formula serves, the widest first. */
function groupsOf(
  cases: readonly Case[],
  assume: readonly Expr[],
): { value: Expr; members: Case[] }[] {
  const serves = (value: Expr, one: Case): boolean => {
    if (same(value, valueIn(one))) return true;
    const given = [...assume, ...one.choices.map(statementOf), ...one.needs];
    const [pins, facts] = [pinsOf(one.choices), new Facts({ given })];
    const there = ifSupported(() => substitute(value, pins));
    const isReal = realConditions(value).every((need) =>
      facts.decide(replaceVariables(need, pins)),
    );
    return !!there && isReal && !!decideIdenticallyZero(sub(there, valueIn(one)), given);
  };

  const [best] = unique(cases.map(valueIn))
    .map((value) => ({ value, split: partition(cases, (one) => serves(value, one)) }))
    .sort(
      (a, b) => b.split[0].length - a.split[0].length || nodeCount(a.value) - nodeCount(b.value),
    );
  return best
    ? [{ value: best.value, members: best.split[0] }, ...groupsOf(best.split[1], assume)]
    : [];
}

/** A short statement that holds in the chosen cases and in no others. */
function regionOf(
  chosen: readonly Case[],
  cases: readonly Case[],
  assume: readonly Expr[],
  propose: Tidier,
): Expr {
  const factsIn = (one: Case, more: readonly Expr[] = []) =>
    new Facts({ given: [...assume, ...one.choices.map(statementOf), ...more] });
  const others = cases.filter((one) => !chosen.includes(one));
  const shutsOut = (statements: readonly Expr[]) =>
    others.every((one) => factsIn(one, statements).isEmpty);
  const tidy = (statements: readonly Expr[]): Expr =>
    and(...checkedConditions(statements, assume, "real", propose));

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
