// Where an expression is real in every part.
import { attempt, millisecondsLeft } from "../../base/deadline.ts";
import { ifSupported, Unsupported, withinLimits } from "../../base/errors.ts";
import { uniqueBy } from "../../base/lists.ts";
import { infiniteSign, isRelation, isZero } from "../../expr/inspect.ts";
import { and, conjunctsOf, connect, member, not, or, relate } from "../../expr/logic.ts";
import {
  collect,
  contains,
  dependsOn,
  freeVariables,
  hasImaginaryUnit,
  isConstant,
} from "../../expr/traverse.ts";
import { type Expr, mulNode, ONE, relationNode, sym, ZERO } from "../../expr/tree.ts";
import type { Theorem } from "../../kernel/index.ts";
import { breaksOf, type Requirement, realConditions, requirementsOf } from "../../kernel/index.ts";
import { trust } from "../../kernel/trust.ts";
import { unfoldExactly } from "../derivatives/index.ts";
import { countersBeside, countersIn, statementOf } from "./describe.ts";
import { type Restated, type Worker, wholeEnds, withoutOperators } from "./operators.ts";
import { hasOperator } from "./problem.ts";
import { realSolutions } from "./solution-set.ts";
import { checkedConditions, follows, isImpossible, type Tidier } from "./statements/conditions.ts";

const { proved } = trust("solutions");

/** The expression is real in every part exactly where `domain` holds, and where all of `conditions` do. */
export interface Domain {
  readonly kind: "domain";
  readonly of: Expr;
  readonly domain: Expr;
  readonly conditions: readonly Expr[];
  /** Where it is not real, for some values of the integers, when those places repeat. */
  readonly excluded?: { readonly at: Expr; readonly integers: readonly string[] } | undefined;
  /** The requirements that were not shown always to hold. */
  readonly hazards: readonly Requirement[];
}

const METHOD = "what each part needs of its arguments, simplified exactly";

/** The worker is needed only for a tree with operators. */
export function domainOf(parsed: Expr, tidy: Tidier, worker?: Worker): Theorem<Domain> {
  if (hasImaginaryUnit(parsed) && !isConstant(parsed))
    throw new Unsupported(
      "it has i in it, and may be real though that part is not: write it in real terms",
    );
  const expr = unfoldExactly(parsed);
  const requirements = uniqueBy(
    [...requirementsOf(parsed), ...requirementsOf(expr)],
    ({ condition }) => condition.key,
  );
  const from = contains(expr, mayDiverge) ? [whereValued(expr, worker)] : [];
  const needs = and(
    ...(from.length > 0 ? from.map(({ claim }) => asNeeds(claim.as)) : wholeEnds(expr)),
    ...requirements
      .map(({ condition }) => unfoldExactly(condition))
      .filter((need) => from.length === 0 || !hasOperator(need)),
  );
  const conditions = checkedConditions([needs], [], "real", tidy);
  const claim = {
    kind: "domain",
    of: parsed,
    domain: and(...conditions),
    conditions,
    hazards: requirements.filter(canFail),
  } as const;

  const [variable, other] = freeVariables(needs);
  const solved = (statement: Expr) =>
    variable && !other
      ? attempt(millisecondsLeft() / 4, () =>
          withinLimits(() => realSolutions(statement, variable)),
        )
      : undefined;
  const inside = solved(needs);
  if (!variable || !inside) return proved(claim, { over: "real", method: METHOD, from });

  const counters = countersBeside(parsed);
  if (!inside.claim.parts.some(({ repeat }) => repeat)) {
    const domain = statementOf(inside.claim.parts, variable, counters);
    return proved(
      { ...claim, domain },
      { over: "real", method: inside.method, from: [inside, ...from] },
    );
  }

  // The domain stays a statement in the variable alone, such as cos(x) != 0.
  const outside = solved(not(needs));
  const parts = outside?.claim.parts ?? [];
  const { names, bounds } = countersIn(parts, counters);
  const excluded = outside && {
    at: and(statementOf(parts, variable, counters), ...bounds),
    integers: names,
  };
  return proved(
    { ...claim, excluded },
    { over: "real", method: METHOD, from: outside ? [outside, ...from] : from },
  );
}

/** A finite sum whose terms have values has one, and so has the integral of what is continuous. */
function mayDiverge(part: Expr): boolean {
  if (part.kind !== "binder" || part.name === "rootof") return false;
  const [body, from, to] = part.args;
  if (!from || !to || part.name === "limit") return part.name !== "integral";
  if (part.args.some(hasOperator) || [from, to].some(infiniteSign)) return true;
  if ([from, to].some((end) => dependsOn(end, part.variable))) return true;

  const index = sym(part.variable);
  const between = (low: Expr, high: Expr) =>
    and(relate(low, "<=", index), relate(index, "<=", high));
  const isIntegral = part.name === "integral";
  const range = isIntegral
    ? or(between(from, to), between(to, from))
    : and(between(from, to), member(index, "ZZ"));
  const mayJump =
    isIntegral && ifSupported(() => breaksOf(body, index.name, ["jump"]).length) !== 0;
  const needs = realConditions(body).filter((need) => dependsOn(need, index.name));
  return mayJump || !follows(needs, conjunctsOf(range), "real");
}

/** Zero times an expression is zero exactly where it has a value. */
function whereValued(expr: Expr, worker: Worker | undefined): Theorem<Restated> {
  const statement = relationNode(mulNode([ZERO, expr]), "=", ZERO);
  const [variable = "x"] = freeVariables(...collect(expr, mayDiverge));
  const restated = worker && withoutOperators({ statement, variable, values: "real" }, worker);
  if (restated && restated.provided.length + restated.claim.searched.length === 0) return restated;
  throw new Unsupported("it could not be told everywhere whether an operator in it has a value");
}

function asNeeds(statement: Expr): Expr {
  if (statement.kind === "logic") return connect(statement.op, statement.args.map(asNeeds));
  const [left = ONE, right = ONE] = statement.args;
  const isAsked =
    isRelation(statement, "=") && isZero(right) && left.kind === "mul" && left.args.some(isZero);
  return isAsked ? and(...realConditions(left)) : statement;
}

/** A requirement matters only where those inside it are met. */
function canFail({ part, condition }: Requirement): boolean {
  const inside = part.kind === "piecewise" ? [] : part.args.flatMap(realConditions);
  return !isImpossible([...inside, not(condition)], "real");
}
